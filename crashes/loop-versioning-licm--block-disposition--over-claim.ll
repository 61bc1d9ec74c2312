; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-versioning-licm/block-disposition/over-claim
; grade: wrong
; finding: %loaded is cached as ProperlyDominates for %exit; recomputed, it is DoesNotDominate.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): LoopVersioning::versionLoop adds a second path to the exit, and neither it nor loop-versioning-licm forgets block dispositions.
; note: Cure: SE.forgetBlockAndLoopDispositions(%loaded) after the pass clears it.
; note: Impact: None found.
; note: No report found.
; passes: loop(loop-versioning-licm)
; warm-up: block-dispositions@start
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'loop-versioning-licm/block-disposition/over-claim' %s

define void @f(ptr %p, ptr %p2) {
entry:
  br label %loop

loop:
  %loaded = load i32, ptr %p, align 4
  store i32 0, ptr %p2, align 4
  br i1 false, label %loop, label %exit

exit:
  ret void
}
