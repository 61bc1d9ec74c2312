; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-vectorize/trip-count/exit-skipped
; grade: wrong
; finding: The cached count of the loop %loop names the exit %loop2, which no longer dominates the latch.
; versions: 21 22 23
; note: Cause (model-analysed): LoopVectorizationPlanner::executePlan forgets only the vectorized loop. If its early exit also leaves an enclosing loop, that loop's count still names the block, now deleted or bypassed.
; note: Cure: SE.forgetLoop(%loop) after the pass clears it.
; note: Impact: None found.
; note: No report found.
; passes: loop-vectorize
; option: -force-vector-width=2
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-vectorize,print<scalar-evolution>' -force-vector-width=2 %s -disable-output 2>&1 | FileCheck %s
; CHECK: Classifying expressions for
; CHECK-NOT: Loop %loop: <multiple exits> backedge-taken count is i32 2

define void @f(i64 %n) {
entry:
  br label %loop

loop:
  %iv = phi i32 [ %iv.next, %latch2 ], [ 0, %entry ]
  br label %loop2

loop2:
  %iv2 = phi i64 [ 0, %loop ], [ %iv2.next, %latch ]
  %cmp = icmp eq i32 %iv, 2
  br i1 %cmp, label %exit, label %latch

latch:
  %iv2.next = add i64 %iv2, 1
  %cmp2 = icmp ult i64 %iv2.next, %n
  br i1 %cmp2, label %loop2, label %latch2

latch2:
  %iv.next = add i32 %iv, 1
  br label %loop

exit:
  ret void
}
