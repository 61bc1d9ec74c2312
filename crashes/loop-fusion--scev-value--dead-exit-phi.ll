; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-fusion/scev-value/dead-exit-phi
; grade: wrong
; finding: ConstantEvolutionLoopExitValue has an entry for a deleted phi.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): forgetMemoizedResultsImpl drops a phi's value handle but not its ConstantEvolutionLoopExitValue entry, so the entry outlives the phi. Here the simplifyLoop that loop-fusion calls deletes the phi.
; note: Cure: SE.forgetValue(%iv2) before the pass clears it.
; note: Impact: None found.
; note: No report found.
; passes: loop-fusion
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'loop-fusion/scev-value/dead-exit-phi' %s

define void @f(i1 %c) {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 1, %entry ], [ %iv.next, %latch ]
  %iv2 = phi i64 [ 1, %entry ], [ %iv3, %latch ]
  br label %loop2

loop2:
  %iv3 = phi i64 [ %iv2, %loop ], [ %iv3, %loop2 ]
  br i1 %c, label %loop2, label %latch

latch:
  %iv.next = add i32 %iv, 2
  %cmp = icmp sge i32 %iv.next, 6
  br i1 %cmp, label %loop3, label %loop

loop3:
  %iv4 = phi i64 [ %iv4, %loop3 ], [ %iv3, %latch ]
  br label %loop3
}
