; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: stalefuzz-rotate/scev-value/dead-exit-phi
; grade: mismatch
; finding: ConstantEvolutionLoopExitValue has an entry for a deleted phi.
; versions: 19 20 21 22 23
; note: Cure: SE.forgetAllLoops() after the pass clears it.
; passes: lcssa,stalefuzz-peel,stalefuzz-rotate
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'stalefuzz-rotate/scev-value/dead-exit-phi' %s

define void @f() {
entry:
  br label %loop

loop:
  %iv = phi i16 [ 0, %entry ], [ %iv.next, %latch ]
  %iv2 = phi i16 [ 0, %entry ], [ %val, %latch ]
  %iv.next = add i16 %iv, 1
  %cmp = icmp slt i16 %iv, 2
  br i1 %cmp, label %latch, label %exit

latch:
  %val = add i16 0, 1
  br label %loop

exit:
  %val2 = xor i16 0, %iv2
  ret void
}
