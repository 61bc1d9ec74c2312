; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: irce/scev-value/value-at-scope
; grade: wrong
; finding: For %cmp the cache says that 1 is 1 once the loop ends, but when run it is 0 in iteration 0.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): IRCE's extractRangeChecksFromBranch calls InvertBranch, which flips a one-use comparison in place, and does not forget the comparison.
; note: Cure: SE.forgetValue(%iv) after the pass clears it.
; note: Impact: None found.
; note: No report found.
; passes: irce
; warm-up: scopes@start
; runs: 2
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'irce/scev-value/value-at-scope' %s

define void @f() {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 1, %entry ], [ 0, %latch ]
  %cmp = icmp ult i32 %iv, 2
  br i1 %cmp, label %exit, label %latch

latch:
  br label %loop

exit:
  ret void
}
