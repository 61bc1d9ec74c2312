; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: simple-loop-unswitch/trip-count/count-differs
; grade: mismatch
; finding: The cached count of the loop %loop is 6; recomputed, it is 0.
; versions: 19 20 21 22 23
; note: Cure: SE.forgetLoop(%loop) after the pass clears it.
; passes: loop-mssa(simple-loop-unswitch<nontrivial>)
; warm-up: printer@simple-loop-unswitch
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'simple-loop-unswitch/trip-count/count-differs' %s

define void @f(i1 %c) {
entry:
  br label %loop

loop:
  %iv = phi i8 [ 2, %entry ], [ %iv.next, %latch3 ]
  %cmp = icmp ult i8 %iv, 8
  br i1 %cmp, label %loop2, label %exit

loop2:
  br label %loop3

loop3:
  %cmp2 = icmp ne i128 1, 0
  br i1 %cmp2, label %latch, label %latch2

latch:
  br label %loop3

latch2:
  br i1 %c, label %loop2, label %latch3

latch3:
  %iv.next = add i8 %iv, 1
  br label %loop

exit:
  ret void
}
