; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: stalefuzz-peel/loop-form/shared-exit
; grade: mismatch
; finding: The exit %exit of the loop %loop2.peel is also reached from outside the loop.
; versions: 19 20 21 22 23
; passes: stalefuzz-peel<1;2>
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'stalefuzz-peel/loop-form/shared-exit' %s

define void @f(i1 %c, i1 %c2) {
entry:
  br label %loop

loop:
  br label %loop2

loop2:
  br label %loop3

loop3:
  br i1 %c2, label %exit, label %latch

latch:
  br i1 %c2, label %loop3, label %latch2

latch2:
  br i1 %c, label %loop2, label %latch3

latch3:
  br label %loop

exit:
  ret void
}
