; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: licm/scev-value/value-at-scope
; grade: wrong
; finding: For %cmp the cache says that 1 is 1 once the loop ends, but with %p = buffer 0 + 0 it is 0 in iteration 0.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): LICM's hoistAdd rewrites a comparison in place and does not forget it. The cached exit value was folded from an add nsw that overflows, so the old comparison was poison and the new one is not.
; note: Caveat: The entry is false only where the value was poison before the pass.
; note: Cure: SE.forgetValue(%iv) after the pass clears it.
; note: Impact: None found.
; note: No report found.
; passes: loop-mssa(licm)
; warm-up: scopes@start
; runs: 2
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'licm/scev-value/value-at-scope' %s

define void @f(ptr %p) {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 2147483646, %entry ], [ 0, %loop ]
  %val = add nsw i32 %iv, 3
  %cmp = icmp slt i32 %val, 2
  store i1 %cmp, ptr %p, align 1
  %cmp2 = icmp eq i32 0, 0
  br i1 %cmp2, label %exit, label %loop

exit:
  ret void
}
