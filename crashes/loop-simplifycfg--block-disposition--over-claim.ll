; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-simplifycfg/block-disposition/over-claim
; grade: wrong
; finding: %cmp is cached as ProperlyDominates for %loop.backedge; recomputed, it is DoesNotDominate.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): ConstantTerminatorFoldingImpl::handleDeadExits hangs dead exits on the preheader, which changes dominance. run forgets dispositions only if loop blocks die too, and handleDeadExits only if the loop leaves its parent.
; note: Cure: SE.forgetBlockAndLoopDispositions(%cmp) after the pass clears it.
; note: Impact: None found.
; note: No report found.
; passes: loop-mssa(loop-simplifycfg)
; warm-up: block-dispositions@every
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'loop-simplifycfg/block-disposition/over-claim' %s

define void @f() {
entry:
  br label %loop

loop:
  br label %loop2

loop2:
  %cmp = icmp slt i32 1, 0
  br i1 %cmp, label %latch, label %latch2

latch:
  br i1 true, label %loop2, label %loop

latch2:
  br label %loop
}
