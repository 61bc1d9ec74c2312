; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: irce/scev-value/expression
; grade: wrong
; finding: For %merged the cache says that %cmp is 1, but with %c = 0 it is 0 in iteration 0.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): IRCE's extractRangeChecksFromBranch calls InvertBranch, which flips a one-use comparison in place, and does not forget the comparison.
; note: Cure: SE.forgetValue(%cmp) after the pass clears it.
; note: Impact: None found.
; note: No report found.
; passes: irce
; warm-up: printer@start
; runs: 2
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,irce,print<scalar-evolution>' %s -disable-output 2>&1 | FileCheck %s
; CHECK-COUNT-2: Classifying expressions for
; CHECK: %merged = 
; CHECK-NOT: -->  %cmp
; CHECK: {{^  %|^Determining}}

define void @f(i1 %c) {
entry:
  br label %loop

loop:
  %cmp = icmp ugt i64 0, 2
  br i1 %cmp, label %exit, label %latch

latch:
  br i1 %c, label %loop, label %exit

exit:
  %merged = phi i1 [ true, %loop ], [ false, %latch ]
  ret void
}
