; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-rotate/loop-metadata/non-latch
; grade: mismatch
; finding: %latch carries !llvm.loop but is the latch of no loop.
; versions: 19 20 21 22 23
; passes: loop(loop-rotate)
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop(loop-rotate)' %s -S | FileCheck %s
; CHECK: {{^}}latch:
; CHECK-NOT: !llvm.loop
; CHECK: {{^[^ ]}}

define void @f(i32 %n, i1 %c, i1 %c2) {
entry:
  br label %loop

loop:
  %iv = phi i32 [ %n, %entry ], [ 0, %latch ]
  br i1 %c2, label %exit, label %latch

latch:
  br i1 %c, label %exit, label %loop, !llvm.loop !0

exit:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"loop4"}
