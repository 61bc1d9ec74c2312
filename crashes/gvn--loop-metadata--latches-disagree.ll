; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: gvn/loop-metadata/latches-disagree
; grade: mismatch
; finding: The latch %loop3.loop2_crit_edge carries an !llvm.loop that another latch of its loop lacks.
; versions: 21 22 23
; passes: gvn
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'gvn/loop-metadata/latches-disagree' %s

define void @f(i1 %c, i1 %c2, i1 %c3) {
entry:
  br label %loop

loop:
  br i1 %c3, label %loop2, label %exit

loop2:
  br i1 %c3, label %loop, label %latch

latch:
  br i1 %c2, label %loop3, label %loop2

loop3:
  br i1 %c, label %loop3, label %loop2, !llvm.loop !0

exit:
  ret void
}

!0 = distinct !{!0, !1, !2}
!1 = !{!"loop13"}
!2 = !{!"llvm.loop.unroll.count", i32 2}
