; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: stalefuzz-unroll/loop-form/shared-exit
; grade: mismatch
; finding: The exit %latch of the loop %loop is also reached from outside the loop.
; versions: 19 20 21 22 23
; passes: stalefuzz-unroll
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'stalefuzz-unroll/loop-form/shared-exit' %s

define void @f(i1 %c) {
entry:
  br label %loop

body:
  br label %loop

loop:
  br label %loop2

body2:
  br label %loop2

loop2:
  br label %loop3

loop3:
  br i1 %c, label %body3, label %body2

body3:
  switch i32 4, label %body4 [
    i32 2, label %latch
    i32 3, label %latch
    i32 4, label %body
  ]

latch:
  br label %loop3

body4:
  br label %latch
}
