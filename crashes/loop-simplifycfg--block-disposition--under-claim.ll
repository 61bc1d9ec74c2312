; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-simplifycfg/block-disposition/under-claim
; grade: mismatch
; finding: %cmp is cached as DoesNotDominate for %exit; recomputed, it is ProperlyDominates.
; versions: 19 20 21 22 23
; note: Cure: SE.forgetBlockAndLoopDispositions(%cmp) after the pass clears it.
; passes: loop-mssa(loop-simplifycfg)
; warm-up: block-dispositions@start
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'loop-simplifycfg/block-disposition/under-claim' %s

define void @f(i1 %c) {
entry:
  br label %loop

loop:
  br i1 %c, label %latch, label %body

body:
  br i1 true, label %latch, label %exit

latch:
  %cmp = icmp ult i32 0, 2
  br i1 %cmp, label %loop, label %exit

exit:
  ret void
}
