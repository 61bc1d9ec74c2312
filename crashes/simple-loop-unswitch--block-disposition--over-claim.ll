; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: simple-loop-unswitch/block-disposition/over-claim
; grade: wrong
; finding: %val is cached as Dominates for %exit3; recomputed, it is DoesNotDominate.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): unswitchTrivialSwitch splits an exit block and makes it reachable from before the loop. Unlike unswitchTrivialBranch, it does not call forgetBlockAndLoopDispositions.
; note: Cure: SE.forgetBlockAndLoopDispositions(%val) after the pass clears it.
; note: Impact: None found.
; note: No report found.
; passes: loop-mssa(simple-loop-unswitch)
; warm-up: block-dispositions@start
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'simple-loop-unswitch/block-disposition/over-claim' %s

define void @f(i32 %n, i1 %c, i1 %c2) {
entry:
  br label %loop

loop:
  switch i32 %n, label %exit2 [
    i32 2, label %exit
    i32 3, label %exit3
    i32 4, label %body
  ]

exit:
  ret void

exit2:
  ret void

body:
  br label %latch

latch:
  br i1 %c2, label %loop, label %exit3

exit3:
  %val = select i1 %c, i32 0, i32 0
  ret void
}
