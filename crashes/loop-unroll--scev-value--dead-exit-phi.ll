; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-unroll/scev-value/dead-exit-phi
; grade: wrong
; finding: ConstantEvolutionLoopExitValue has an entry for a deleted phi.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): forgetMemoizedResultsImpl drops a phi's value handle but not its ConstantEvolutionLoopExitValue entry. Later invalidation and deletion erase that entry only through the handle's map entry, so it outlives the phi.
; note: Cure: SE.forgetValue(%iv2) before the pass clears it.
; note: Impact: None found.
; note: No report found.
; passes: loop-unroll
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'loop-unroll/scev-value/dead-exit-phi' %s

define void @f(i1 %c) {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 1, %entry ], [ %iv.next, %latch ]
  %iv2 = phi i32 [ 0, %entry ], [ %lcssa, %latch ]
  br label %latch

latch:
  %lcssa = phi i32 [ %iv2, %loop ]
  %iv.next = add i32 %iv, 2
  %cmp = icmp ult i32 %iv.next, 4
  br i1 %cmp, label %loop, label %body

body:
  %cast = zext i32 %lcssa to i64
  br label %loop2

loop2:
  %iv3 = phi i64 [ %cast, %body ], [ %iv3, %loop2 ]
  br i1 %c, label %loop2, label %exit

exit:
  %cast2 = trunc i64 %iv3 to i32
  ret void
}
