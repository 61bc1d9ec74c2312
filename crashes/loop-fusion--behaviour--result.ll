; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-fusion/behaviour/result
; grade: wrong
; finding: Before the pass, with %c = 1, the result is 3; after it, the result is 0.
; versions: 19 20 21 22
; note: Cause (model-analysed): haveIdenticalGuards compares guard conditions only when both are instructions, so loops with different guards are fused.
; note: Cure: No invalidation applies: the fault is not in a stale cache.
; note: Impact: The finding is itself a crash or a change of behaviour.
; passes: loop-fusion
; runs: 2
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'loop-fusion/behaviour/result' %s

define i32 @f(i1 %c) {
entry:
  br i1 %c, label %loop, label %body

loop:
  br i1 false, label %loop, label %body

body:
  br i1 false, label %loop2, label %exit

loop2:
  br i1 false, label %loop2, label %exit

exit:
  %merged = phi i32 [ 3, %body ], [ 0, %loop2 ]
  ret i32 %merged
}
