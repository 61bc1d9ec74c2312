; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: stalefuzz-simplify/loop-metadata/non-latch
; grade: mismatch
; finding: %loop2 carries !llvm.loop but is the latch of no loop.
; versions: 19 20 21 22 23
; passes: stalefuzz-simplify
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes=loop-simplify %s -S | FileCheck %s
; CHECK: {{^}}loop2:
; CHECK-NOT: !llvm.loop
; CHECK: {{^[^ ]}}

define void @f(i1 %c) {
entry:
  br label %loop

loop:
  br label %loop2

loop2:
  br i1 %c, label %loop, label %latch, !llvm.loop !0

latch:
  br i1 true, label %loop, label %loop2, !llvm.loop !0
}

!0 = distinct !{!0, !1}
!1 = !{!"loop1"}
