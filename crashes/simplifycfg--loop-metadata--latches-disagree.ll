; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: simplifycfg/loop-metadata/latches-disagree
; grade: mismatch
; finding: The latch %latch2 carries an !llvm.loop that another latch of its loop lacks.
; versions: 19 20 21 22 23
; passes: simplifycfg<no-keep-loops;hoist-common-insts>
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='simplifycfg<no-keep-loops;hoist-common-insts>' %s -S | FileCheck %s
; CHECK: {{^}}latch2:
; CHECK-NOT: !llvm.loop
; CHECK: {{^[^ ]}}

define void @f(i1 %c) {
entry:
  br label %loop

loop:
  br label %loop2

loop2:
  br i1 %c, label %loop2, label %latch, !llvm.loop !0

latch:
  br i1 true, label %latch2, label %loop2

latch2:
  br label %loop, !llvm.loop !3
}

!0 = distinct !{!0, !1, !2}
!1 = !{!"loop3"}
!2 = !{!"llvm.loop.mustprogress"}
!3 = distinct !{!3, !4}
!4 = !{!"loop1"}
