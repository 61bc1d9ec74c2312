; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: stalefuzz-simplify/loop-metadata/latches-disagree
; grade: mismatch
; finding: The latch %loop carries an !llvm.loop that another latch of its loop lacks.
; versions: 19 20 21 22 23
; passes: stalefuzz-simplify
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'stalefuzz-simplify/loop-metadata/latches-disagree' %s

define void @f(i1 %c, i1 %c2) {
entry:
  br label %loop

loop:
  br i1 %c2, label %loop, label %loop2, !llvm.loop !0

loop2:
  br i1 %c, label %loop, label %loop2, !llvm.loop !0
}

!0 = distinct !{!0, !1}
!1 = !{!"loop1"}
