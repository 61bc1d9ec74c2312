; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-unroll/trip-count/count-differs
; grade: mismatch
; finding: The cached count of the loop %loop2 is 1; recomputed, it is 0.
; versions: 19 20 21 22 23
; note: Cure: SE.forgetLoop(%loop2) after the pass clears it.
; passes: loop-unroll
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-unroll,print<scalar-evolution>' %s -disable-output 2>&1 | FileCheck %s
; CHECK: Classifying expressions for
; CHECK-NOT: Loop %loop2: backedge-taken count is i32 1

define void @f() {
entry:
  br label %loop

loop:
  %cmp = icmp ult i64 0, 2
  br i1 %cmp, label %loop, label %loop2

loop2:
  %iv = phi i32 [ %iv.next, %latch ], [ 0, %loop ]
  %cmp2 = icmp sgt i32 %iv, 1
  br i1 %cmp2, label %exit, label %latch

latch:
  %iv.next = add i32 %iv, 1
  br label %loop2, !llvm.loop !0

exit:
  ret void
}

!0 = distinct !{!0, !1, !2}
!1 = !{!"loop7"}
!2 = !{!"llvm.loop.unroll.count", i32 2}
