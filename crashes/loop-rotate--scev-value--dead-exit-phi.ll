; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-rotate/scev-value/dead-exit-phi
; grade: wrong
; finding: ConstantEvolutionLoopExitValue has an entry for a deleted phi.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): forgetMemoizedResultsImpl drops a phi's value handle but not its ConstantEvolutionLoopExitValue entry. Later invalidation and deletion erase that entry only through the handle's map entry, so it outlives the phi.
; note: Cure: SE.forgetAllLoops() after the pass clears it.
; note: Impact: None found.
; note: No report found.
; passes: loop-mssa(loop-rotate)
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'loop-rotate/scev-value/dead-exit-phi' %s

define void @f(i1 %c) {
entry:
  br label %loop

loop:
  %iv = phi i64 [ 1, %entry ], [ %iv.next, %latch ]
  %cmp = icmp uge i64 %iv, 2
  br i1 %cmp, label %exit, label %body

body:
  br label %latch

body2:
  br i1 %c, label %latch, label %exit

latch:
  %iv.next = shl i64 %iv, 1
  br label %loop

exit:
  %merged = phi i64 [ %iv, %loop ], [ %iv, %body2 ]
  ret void
}
