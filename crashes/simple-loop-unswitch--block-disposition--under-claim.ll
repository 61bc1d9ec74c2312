; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: simple-loop-unswitch/block-disposition/under-claim
; grade: mismatch
; finding: %cmp is cached as DoesNotDominate for %exit2; recomputed, it is ProperlyDominates.
; versions: 19 20 21 22 23
; note: Cure: SE.forgetBlockAndLoopDispositions(%cmp) after the pass clears it.
; passes: loop(simple-loop-unswitch)
; warm-up: block-dispositions@start
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'simple-loop-unswitch/block-disposition/under-claim' %s

define void @f(i32 %n) {
entry:
  br label %loop

loop:
  switch i32 %n, label %exit2 [
    i32 2, label %exit
    i32 3, label %latch
  ]

exit:
  unreachable

latch:
  %cmp = icmp ugt i16 0, 0
  br i1 %cmp, label %exit2, label %loop

exit2:
  ret void
}
