; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-vectorize/trip-count/dead-exit
; grade: wrong
; finding: The cached count of the loop %loop names a deleted exiting block.
; versions: 22 23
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
; CHECK-NOT: Loop %loop: backedge-taken count is i16 0

define void @f() {
entry:
  br label %loop

loop:
  %iv = phi i16 [ 1, %entry ], [ %iv.next, %latch2 ]
  br label %loop2

loop2:
  %iv2 = phi i128 [ 0, %loop ], [ %iv2.next, %latch ]
  %cmp = icmp slt i16 %iv, 2
  br i1 %cmp, label %exit, label %latch

exit:
  ret void

latch:
  %iv2.next = add i128 %iv2, 1
  %cmp2 = icmp sle i128 %iv2.next, 5
  br i1 %cmp2, label %loop2, label %latch2

latch2:
  %iv.next = add i16 %iv, -1
  br label %loop
}
