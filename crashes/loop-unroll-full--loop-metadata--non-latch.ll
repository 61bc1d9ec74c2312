; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-unroll-full/loop-metadata/non-latch
; grade: mismatch
; finding: %loop carries !llvm.loop but is the latch of no loop.
; versions: 19 20 21 22
; passes: loop(loop-unroll-full)
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop(loop-unroll-full)' %s -S | FileCheck %s
; CHECK: {{^}}loop:
; CHECK-NOT: !llvm.loop
; CHECK: {{^[^ ]}}

define void @f() {
entry:
  %val = xor i32 5, 1
  br label %loop

loop:
  %iv = phi i32 [ %iv.next, %loop ], [ 1, %entry ]
  %iv.next = add i32 %iv, 2
  %cmp = icmp sge i32 %iv.next, %val
  br i1 %cmp, label %exit, label %loop, !llvm.loop !0

exit:
  ret void
}

!0 = distinct !{!0, !1, !2}
!1 = !{!"loop1"}
!2 = !{!"llvm.loop.unroll.count", i32 2}
