; stalefuzz-reproducer: 1
; llvm: 23.1.4
; signature: loop-vectorize/loop-info/loops-differ
; grade: wrong
; finding: The cached loop %loop is no loop, or has other blocks or another parent when recomputed.
; versions: 23
; note: Cause (model-analysed): In LLVM 23 the vectorizer folds away an early exit that was the only way to the outer loop's latch, and removes the scalar loop, but leaves the outer loop in LoopInfo. Stock opt-23 shows it with print<loops>; LLVM 22 leaves this nest alone.
; note: Cure: No invalidation call clears it; only rebuilding the analysis does.
; note: Impact: With -passes='loop-vectorize<no-interleave-forced-only;no-vectorize-forced-only;>,loop-mssa(simple-loop-unswitch<nontrivial>)', simple-loop-unswitch fails.
; note: No report found.
; passes: loop-vectorize
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-vectorize,print<loops>' %s -disable-output 2>&1 | FileCheck %s
; CHECK: Loop info for function
; CHECK-NOT: Loop at depth 1 containing: %loop<header><exiting>,%loop.loopexit<latch>

define void @f(i32 %n, i32 %n2) {
entry:
  br label %loop

loop:
  %val = add nuw nsw i32 %n2, 2
  br label %loop2

loop2:
  %iv = phi i32 [ %iv.next, %latch2 ], [ 0, %loop ]
  %cmp = icmp sle i32 %n2, %val
  br i1 %cmp, label %exit, label %latch

exit:
  ret void

latch:
  %cmp2 = icmp ne i32 %iv, %n
  br i1 %cmp2, label %loop, label %latch2

latch2:
  %iv.next = add i32 %iv, 1
  %cmp3 = icmp sle i32 %iv, 2
  br i1 %cmp3, label %loop2, label %exit2

exit2:
  ret void
}
