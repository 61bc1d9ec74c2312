; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: irce/loop-metadata/non-latch
; grade: mismatch
; finding: %loop2 carries !llvm.loop but is the latch of no loop.
; versions: 19 20 21 22 23
; passes: irce
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes=irce %s -S | FileCheck %s
; CHECK: {{^}}loop2:
; CHECK-NOT: !llvm.loop
; CHECK: {{^[^ ]}}

define void @f(i1 %c) {
entry:
  br label %loop

loop:
  br i1 %c, label %loop2, label %loop, !llvm.loop !0

loop2:
  br i1 %c, label %latch, label %loop, !llvm.loop !0

latch:
  br label %loop2
}

!0 = distinct !{!0, !1}
!1 = !{!"loop8"}
