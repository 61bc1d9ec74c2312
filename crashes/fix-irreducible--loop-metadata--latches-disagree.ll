; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: fix-irreducible/loop-metadata/latches-disagree
; grade: mismatch
; finding: The latch %loop carries an !llvm.loop that another latch of its loop lacks.
; versions: 19 20 21 22 23
; passes: fix-irreducible
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes=fix-irreducible %s -S | FileCheck %s
; CHECK: {{^}}loop:
; CHECK-NOT: !llvm.loop
; CHECK: {{^[^ ]}}

define void @f(i1 %c) {
entry:
  br i1 %c, label %body, label %loop

body:
  br label %loop

loop:
  br i1 %c, label %loop, label %latch, !llvm.loop !0

latch:
  br i1 true, label %loop, label %body, !llvm.loop !0
}

!0 = distinct !{!0, !1}
!1 = !{!"loop11"}
