; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: simple-loop-unswitch/loop-disposition/under-claim
; grade: mismatch
; finding: {1,+,2}<%loop2> is cached as Variant in %loop; recomputed, it is Invariant.
; versions: 19 20 21 22 23
; passes: loop-mssa(simple-loop-unswitch)
; warm-up: loop-dispositions@start
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'simple-loop-unswitch/loop-disposition/under-claim' %s

define void @f(i32 %n) {
entry:
  br label %loop

loop:
  switch i32 %n, label %loop [
    i32 2, label %loop
    i32 3, label %body
  ]

body:
  br label %loop2

loop2:
  %iv = phi i16 [ 1, %body ], [ %iv.next, %loop2 ]
  %iv.next = add i16 %iv, 2
  br label %loop2
}
