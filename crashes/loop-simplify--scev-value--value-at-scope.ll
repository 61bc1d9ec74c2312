; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-simplify/scev-value/value-at-scope
; grade: wrong
; finding: For %cmp the cache says that 1 is 1 once the loop ends, but when run it is 0 in iteration 0.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): simplifyOneLoop calls foldBranchToCommonDest, whose InvertBranch flips the predecessor's comparison in place. forgetTopmostLoop reaches it only if it depends on a header phi of the nest. IRCE has the same fault with the same helper, at another call site.
; note: Cure: SE.forgetValue(%iv) after the pass clears it.
; note: Impact: None found.
; note: No report found.
; passes: loop-simplify
; warm-up: scopes@start
; runs: 2
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'loop-simplify/scev-value/value-at-scope' %s

define void @f() {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 0, %entry ], [ %iv.next, %loop ]
  %iv.next = add i32 %iv, 1
  br i1 false, label %loop, label %loop2

loop2:
  %cmp = icmp sle i32 %iv.next, 2
  br i1 %cmp, label %latch, label %exit

latch:
  %cmp2 = icmp sle i32 0, 2
  br i1 %cmp2, label %exit, label %loop2

exit:
  ret void
}
