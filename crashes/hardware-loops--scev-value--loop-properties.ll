; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: hardware-loops/scev-value/loop-properties
; grade: mismatch
; finding: The loop %loop is cached as free of side effects or abnormal exits; recomputed, it is not.
; versions: 19 20 21 22 23
; note: Cure: SE.forgetLoop(%loop) after the pass clears it.
; passes: hardware-loops<force-hardware-loops;force-hardware-loop-phi;hardware-loop-decrement=1;hardware-loop-counter-bitwidth=64>
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'hardware-loops/scev-value/loop-properties' %s

define void @f() {
entry:
  br label %loop

loop:
  %iv = phi i64 [ 6, %entry ], [ 0, %loop ]
  %cmp = icmp sle i64 %iv, 1
  br i1 %cmp, label %exit, label %loop

exit:
  ret void
}
