; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: gvn/loop-metadata/latches-disagree
; grade: mismatch
; finding: The latch %loop2.loop_crit_edge carries an !llvm.loop that another latch of its loop lacks.
; versions: 21 22 23
; passes: gvn
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes=gvn %s -S | FileCheck %s
; CHECK: {{^}}loop2.loop_crit_edge:
; CHECK-NOT: !llvm.loop
; CHECK: {{^[^ ]}}

define void @f(i1 %c) {
entry:
  br label %loop

loop:
  br i1 false, label %loop2, label %loop

loop2:
  br i1 %c, label %loop2, label %loop, !llvm.loop !0
}

!0 = distinct !{!0, !1, !2}
!1 = !{!"loop6"}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
