; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: simplifycfg/loop-metadata/non-latch
; grade: mismatch
; finding: %loop carries !llvm.loop but is the latch of no loop.
; versions: 19 20 21 22 23
; passes: simplifycfg
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes=simplifycfg %s -S | FileCheck %s
; CHECK: {{^}}loop:
; CHECK-NOT: !llvm.loop
; CHECK: {{^[^ ]}}

define void @f(i1 %c) {
entry:
  br i1 %c, label %loop, label %exit

loop:
  %cast = trunc i128 0 to i8
  br i1 false, label %loop, label %exit, !llvm.loop !0

exit:
  ret void
}

!0 = distinct !{!0, !1, !2}
!1 = !{!"loop1"}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
