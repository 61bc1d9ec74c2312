; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-unroll-full/loop-metadata/non-latch
; grade: mismatch
; finding: %loop2 carries !llvm.loop but is the latch of no loop.
; versions: 19 20 21 22
; passes: loop(loop-unroll-full)
; option: -unroll-count=2
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop(loop-unroll-full)' -unroll-count=2 %s -S | FileCheck %s
; CHECK: {{^}}loop2:
; CHECK-NOT: !llvm.loop
; CHECK: {{^[^ ]}}

define void @f() {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 2, %entry ], [ 1, %loop2 ]
  %cast = zext i32 %iv to i64
  br label %loop2

loop2:
  %iv2 = phi i64 [ 0, %loop ], [ %iv2.next, %loop2 ]
  %iv2.next = add i64 %iv2, 2
  %cmp = icmp ult i64 %iv2, %cast
  br i1 %cmp, label %loop2, label %loop, !llvm.loop !0
}

!0 = distinct !{!0, !1, !2}
!1 = !{!"loop3"}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
