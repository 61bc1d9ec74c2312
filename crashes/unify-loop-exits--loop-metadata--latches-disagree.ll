; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: unify-loop-exits/loop-metadata/latches-disagree
; grade: mismatch
; finding: The latch %latch2 carries an !llvm.loop that another latch of its loop lacks.
; versions: 19 20 21 22 23
; passes: unify-loop-exits
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes=unify-loop-exits %s -S | FileCheck %s
; CHECK: {{^}}loop.exit.guard:
; CHECK-NOT: {{^  br [^!]*$}}
; CHECK: {{^[^ ]}}

define void @f(i1 %c, i1 %c2) {
entry:
  br label %loop

loop:
  br label %loop2

loop2:
  br i1 %c2, label %latch, label %loop, !llvm.loop !0

latch:
  br i1 %c, label %latch2, label %loop2

latch2:
  br label %loop, !llvm.loop !0
}

!0 = distinct !{!0, !1, !2}
!1 = !{!"loop1"}
!2 = !{!"llvm.loop.mustprogress"}
