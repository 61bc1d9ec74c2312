; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: licm/scev-value/expression
; grade: wrong
; finding: For %val the cache says that (1 + ((1 + %c) umin_seq (1 + %cmp))) is 1, but with %n = 1, %c = 1, %c2 = 0 it is 0 in iteration 0.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): Trivial unswitching's replaceLoopInvariantUses puts a constant in place of the condition without forgetting the users. The old expression stays true inside the loop, and turns false once LICM hoists the user above the unswitched branch.
; note: Caveat: The entry is false only on runs that never use the value.
; note: Cure: SE.forgetValue(%cmp) after the pass clears it.
; note: Impact: None found.
; note: No report found.
; passes: loop-mssa(licm,indvars,simple-loop-unswitch)
; warm-up: printer@start
; runs: 2
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop-mssa(licm,indvars,simple-loop-unswitch),print<scalar-evolution>' %s -disable-output 2>&1 | FileCheck %s
; CHECK-COUNT-2: Classifying expressions for
; CHECK: %val = 
; CHECK-NOT: -->  (true + ((true + %c) umin_seq (true + %cmp)))
; CHECK: {{^  %|^Determining}}

define void @f(i64 %n, i1 %c, i1 %c2) {
entry:
  br label %loop

loop:
  br i1 %c2, label %body, label %exit

body:
  br label %loop2

loop2:
  %iv = phi i64 [ 1, %body ], [ %iv.next, %latch ]
  %cmp = icmp sgt i64 %iv, %n
  %val = select i1 %c, i1 true, i1 %cmp
  br i1 %val, label %latch2, label %body2

body2:
  br i1 true, label %latch2, label %latch

latch:
  %iv.next = add i64 %iv, 1
  br label %loop2

latch2:
  br label %loop

exit:
  ret void
}
