; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: simplifycfg/loop-metadata/latches-disagree
; grade: mismatch
; finding: The latch %latch carries an !llvm.loop that another latch of its loop lacks.
; versions: 19 20 21 22 23
; passes: simplifycfg
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'simplifycfg/loop-metadata/latches-disagree' %s

define void @f(i1 %c, i1 %c2, i1 %c3) {
entry:
  br i1 %c3, label %loop, label %exit2

loop:
  br i1 %c2, label %exit, label %loop2

loop2:
  br i1 %c, label %loop, label %latch, !llvm.loop !0

latch:
  br label %loop2, !llvm.loop !2

exit:
  ret void

exit2:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"loop1"}
!2 = distinct !{!2, !3, !4}
!3 = !{!"loop8"}
!4 = !{!"llvm.loop.mustprogress"}
