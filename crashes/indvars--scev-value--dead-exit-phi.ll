; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: indvars/scev-value/dead-exit-phi
; grade: wrong
; finding: ConstantEvolutionLoopExitValue has an entry for a deleted phi.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): forgetMemoizedResultsImpl drops a phi's value handle but not its ConstantEvolutionLoopExitValue entry, so the entry outlives the phi. Here indvars deletes the phi.
; note: Cure: SE.forgetValue(%iv) before the pass clears it.
; note: Impact: None found.
; note: No report found.
; passes: loop-mssa(indvars)
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'indvars/scev-value/dead-exit-phi' %s

define void @f() {
entry:
  br i1 false, label %body, label %exit2

body:
  br label %loop

loop:
  %iv = phi i64 [ 1, %body ], [ %iv.next, %loop ]
  %iv.next = shl i64 %iv, 1
  %cmp = icmp ult i64 %iv, 2
  br i1 %cmp, label %loop, label %exit

exit:
  %lcssa = phi i64 [ %iv, %loop ]
  unreachable

exit2:
  ret void
}
