; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: simple-loop-unswitch/block-disposition/under-claim
; grade: mismatch
; finding: %cmp is cached as DoesNotDominate for %exit2; recomputed, it is ProperlyDominates.
; versions: 19 20 21 22 23
; passes: loop-mssa(simple-loop-unswitch)
; warm-up: block-dispositions@start
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'simple-loop-unswitch/block-disposition/under-claim' %s

define void @f(i32 %n, i1 %c) {
entry:
  br label %loop

loop:
  switch i32 %n, label %exit [
    i32 2, label %body
    i32 3, label %exit2
    i32 4, label %exit2
  ]

exit:
  ret void

body:
  %cmp = icmp sgt i64 0, 2
  br label %latch

latch:
  br i1 %c, label %loop, label %exit2

exit2:
  ret void
}
