; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: stalefuzz-simplify/block-disposition/dead-block
; grade: mismatch
; finding: A disposition of %cmp is still cached for a deleted block.
; versions: 19 20 21 22 23
; note: Cure: SE.forgetBlockAndLoopDispositions(%cmp) after the pass clears it.
; passes: stalefuzz-simplify
; warm-up: block-dispositions@start
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'stalefuzz-simplify/block-disposition/dead-block' %s

define void @f(i1 %c) {
entry:
  br label %loop

loop:
  %cmp = icmp ult i32 0, 2
  br i1 %c, label %exit, label %latch

latch:
  %cmp2 = icmp eq i32 0, 0
  br i1 %cmp2, label %exit, label %loop

exit:
  ret void
}
