; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: gvn/memory-ssa/def-chain
; grade: wrong
; finding: In MemorySSA, %loaded takes the MemoryPhi of %loop, which is not the latest def on every path.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): While MemorySSAUpdater::insertDef fills a new phi's inputs, it makes further phis in an irreducible cycle and leaves them off its fix-up list. fixupDefs stops at them, so the loop header's phi misses the new store, which GVN made from assume(false). Without the irreducible cycle the phi is right.
; note: Cure: No invalidation call clears it; only rebuilding the analysis does.
; note: Impact: None found.
; note: No report found.
; passes: gvn
; warm-up: memory-ssa@start
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='require<memoryssa>,gvn,print<memoryssa><no-ensure-optimized-uses>' %s -disable-output 2>&1 | FileCheck %s
; CHECK: MemorySSA for function
; CHECK-NOT: 2 = MemoryPhi({entry,liveOnEntry},{latch,1})

define void @f(i1 %c, ptr %p, i1 %c2) {
entry:
  br label %loop

loop:
  %loaded = load volatile i32, ptr %p, align 1
  br i1 %c2, label %body, label %exit

body:
  call void @llvm.assume(i1 false)
  br i1 %c, label %latch, label %loop2

loop2:
  br i1 %c, label %exit, label %latch

latch:
  br i1 true, label %loop, label %loop2

exit:
  ret void
}

declare void @llvm.assume(i1 noundef) #0

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
