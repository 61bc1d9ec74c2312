; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: irce/block-disposition/dead-block
; grade: wrong
; finding: A disposition of %cmp is still cached for a deleted block.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): simplifyOneLoop folds an exiting block into its predecessor and erases it, and forgetTopmostLoop leaves that block's dispositions. Every pass that calls simplifyLoop shows this.
; note: Cure: SE.forgetBlockAndLoopDispositions(%cmp) after the pass clears it.
; note: Impact: None found.
; note: No report found.
; passes: irce
; warm-up: block-dispositions@start
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'irce/block-disposition/dead-block' %s

define void @f() {
entry:
  br label %loop

loop:
  %cmp = icmp ult i32 0, 0
  br i1 %cmp, label %exit, label %latch

latch:
  %cmp2 = icmp uge i32 0, 2
  br i1 %cmp2, label %exit, label %loop

exit:
  ret void
}
