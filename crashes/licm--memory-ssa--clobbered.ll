; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: licm/memory-ssa/clobbered
; grade: wrong
; finding: The cache says that the memory of the store in %exit is unwritten since its MemorySSA target, but with %p = buffer 0 + 8, %p2 = buffer 0 + 8, %n = 5 it is written in between in iteration 0.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): LICM's promotion adds a store to an exit block with MemorySSAUpdater::insertDef. That gives the next store a new defining access but leaves its optimized link, which now reaches past the new store.
; note: Cure: No invalidation call clears it; only rebuilding the analysis does.
; note: Impact: None found.
; note: No report found.
; passes: loop-mssa(licm)
; warm-up: clobbers@start
; runs: 2
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<memoryssa-walker>,loop-mssa(licm),print<memoryssa-walker>' %s -disable-output 2>&1 | FileCheck %s
; CHECK-COUNT-2: MemorySSA (walker) for function
; CHECK-NOT: MemoryDef(3)->liveOnEntry

define void @f(ptr %p, ptr %p2, i64 %n) {
entry:
  br label %loop

loop:
  %iv = phi i64 [ %n, %latch ], [ 0, %entry ]
  %cmp = icmp ule i64 %iv, 2
  br i1 %cmp, label %latch, label %exit

latch:
  %lcssa = phi i32 [ 0, %loop ]
  store i32 %lcssa, ptr %p2, align 4
  br label %loop

exit:
  store i16 0, ptr %p, align 1
  ret void
}
