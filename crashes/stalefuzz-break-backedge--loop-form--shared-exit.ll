; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: stalefuzz-break-backedge/loop-form/shared-exit
; grade: mismatch
; finding: The exit %latch of the loop %loop is also reached from outside the loop.
; versions: 19 20 21 22 23
; passes: stalefuzz-break-backedge
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'stalefuzz-break-backedge/loop-form/shared-exit' %s

define void @f(i1 %c, i1 %c2) {
entry:
  br label %loop

body:
  br label %loop

loop:
  br label %loop2

loop2:
  br i1 false, label %body2, label %exit

body2:
  br i1 %c, label %body3, label %latch

latch:
  br label %loop2

body3:
  br i1 %c2, label %body4, label %body

body4:
  br label %latch

exit:
  ret void
}
