; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: stalefuzz-unroll/loop-metadata/non-latch
; grade: mismatch
; finding: %loop carries !llvm.loop but is the latch of no loop.
; versions: 19 20 21 22
; passes: stalefuzz-unroll<2;0>
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes=loop-unroll -unroll-count=2 %s -S | FileCheck %s
; CHECK: {{^}}loop:
; CHECK-NOT: !llvm.loop
; CHECK: {{^[^ ]}}

define void @f(i1 %c) {
entry:
  br label %loop

loop:
  br i1 %c, label %loop, label %exit, !llvm.loop !0

exit:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"loop1"}
