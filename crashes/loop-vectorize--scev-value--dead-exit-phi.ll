; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-vectorize/scev-value/dead-exit-phi
; grade: wrong
; finding: ConstantEvolutionLoopExitValue has an entry for a deleted phi.
; versions: 22 23
; note: Cause (model-analysed): forgetMemoizedResultsImpl drops a phi's value handle but not its ConstantEvolutionLoopExitValue entry. Later invalidation and deletion erase that entry only through the handle's map entry, so it outlives the phi.
; note: Cure: SE.forgetValue(%iv2) before the pass clears it.
; note: Impact: None found.
; note: No report found.
; passes: loop-vectorize
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'loop-vectorize/scev-value/dead-exit-phi' %s

target triple = "x86_64-unknown-linux-gnu"

define void @f() {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 0, %entry ], [ %iv.next, %loop ]
  %iv2 = phi i32 [ 0, %entry ], [ %iv2.next, %loop ]
  %iv2.next = mul i32 %iv2, 1
  %iv.next = add i32 %iv, 1
  %cmp = icmp slt i32 %iv.next, 2
  br i1 %cmp, label %loop, label %exit

exit:
  %lcssa = phi i32 [ %iv2.next, %loop ]
  ret void
}
