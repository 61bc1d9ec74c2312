; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-simplifycfg/loop-disposition/over-claim
; grade: wrong
; finding: {0,+,2}<%loop3> is cached as Invariant in %loop2; recomputed, it is Variant.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): ConstantTerminatorFoldingImpl::handleDeadExits hangs dead exits on the preheader, which changes dominance. run forgets dispositions only if loop blocks die too, and handleDeadExits only if the loop leaves its parent.
; note: Cure: SE.forgetValue(%iv) after the pass clears it.
; note: Impact: None found.
; note: No report found.
; passes: loop-mssa(loop-simplifycfg)
; warm-up: loop-dispositions@start
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'loop-simplifycfg/loop-disposition/over-claim' %s

define void @f(i1 %c, i1 %c2, i1 %c3) {
entry:
  br label %loop

loop:
  br i1 %c3, label %latch, label %loop2

latch:
  br i1 true, label %loop, label %body

loop2:
  br i1 %c2, label %loop2, label %latch2

latch2:
  br i1 %c, label %body, label %loop

body:
  br label %loop3

loop3:
  %iv = phi i64 [ 0, %body ], [ %iv.next, %loop3 ]
  %iv.next = add i64 %iv, 2
  br label %loop3
}
