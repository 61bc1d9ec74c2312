; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: stalefuzz-prune/loop-metadata/non-latch
; grade: mismatch
; finding: %latch carries !llvm.loop but is the latch of no loop.
; versions: 19 20 21 22 23
; passes: stalefuzz-prune
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes=simplifycfg %s -S | FileCheck %s
; CHECK: {{^}}body:
; CHECK-NOT: !llvm.loop
; CHECK: {{^[^ ]}}

define void @f(i1 %c, i1 %c2) {
entry:
  br label %loop

loop:
  br i1 %c, label %exit2, label %body

body:
  br i1 %c2, label %exit, label %latch

exit:
  unreachable

latch:
  br i1 false, label %loop, label %exit2, !llvm.loop !0

exit2:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"loop5"}
