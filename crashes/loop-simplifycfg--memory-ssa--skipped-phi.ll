; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-simplifycfg/memory-ssa/skipped-phi
; grade: mismatch
; finding: In MemorySSA, the MemoryPhi of %loop.backedge takes the store in %entry from %latch2.split, but the nearest access is the MemoryPhi of %loop.
; versions: 19 20 21 22 23
; note: Cure: No invalidation call clears it; only rebuilding the analysis does.
; passes: loop-mssa(simple-loop-unswitch<nontrivial;no-trivial>,loop-simplifycfg)
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-mssa(simple-loop-unswitch<nontrivial;no-trivial>,loop-simplifycfg),print<memoryssa><no-ensure-optimized-uses>' %s -disable-output 2>&1 | FileCheck %s
; CHECK: MemorySSA for function
; CHECK-NOT: 6 = MemoryPhi({loop,7},{latch2.split,1},{loop2.preheader.split.us,7})

@g = external global i64, align 8

define void @f(i32 %n) {
entry:
  store i32 0, ptr @g, align 4
  br label %loop

loop:
  %cmp = icmp slt i64 0, 2
  br i1 %cmp, label %loop2, label %loop

loop2:
  switch i32 %n, label %exit [
    i32 2, label %loop
    i32 3, label %latch
    i32 4, label %latch2
  ]

exit:
  ret void

latch:
  br i1 false, label %loop2, label %latch2

latch2:
  br label %loop
}
