; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-unroll/block-disposition/dead-block
; grade: wrong
; finding: A disposition of 1 is still cached for a deleted block.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): simplifyOneLoop folds an exiting block into its predecessor and erases it, and forgetTopmostLoop leaves that block's dispositions. Every pass that calls simplifyLoop shows this.
; note: Cure: SE.forgetBlockAndLoopDispositions(%val) after the pass clears it.
; note: Impact: None found.
; note: No report found.
; passes: loop-unroll
; warm-up: block-dispositions@start
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'loop-unroll/block-disposition/dead-block' %s

define void @f(i1 %c) {
entry:
  br label %loop

loop:
  br i1 %c, label %body, label %exit

body:
  %cmp = icmp ugt i8 0, 0
  br i1 %cmp, label %exit, label %latch

latch:
  %val = add i8 0, 1
  br label %loop

exit:
  unreachable
}
