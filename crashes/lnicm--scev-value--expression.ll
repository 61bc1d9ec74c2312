; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: lnicm/scev-value/expression
; grade: wrong
; finding: For %val the cache says that %c is 1, but with %c = 1 it is 0 in iteration 0.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): Unswitching, here unswitchNontrivialInvariants, puts a constant in place of the condition without forgetting the users. The old expression turns false once LICM hoists the user above the unswitched branch.
; note: Caveat: The entry is false only on runs that never use the value.
; note: Cure: SE.forgetValue(%val) after the pass clears it.
; note: Impact: None found.
; note: No report found.
; passes: loop-mssa(simple-loop-unswitch<nontrivial>,lnicm)
; warm-up: printer@start
; runs: 2
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop-mssa(simple-loop-unswitch<nontrivial>,lnicm),print<scalar-evolution>' %s -disable-output 2>&1 | FileCheck %s
; CHECK-COUNT-2: Classifying expressions for
; CHECK: %val = 
; CHECK-NOT: -->  %c
; CHECK: {{^  %|^Determining}}

define void @f(i1 %c) {
entry:
  br label %loop

loop:
  br i1 false, label %loop2, label %exit2

loop2:
  br i1 false, label %latch, label %loop

latch:
  %val = or i1 false, %c
  br i1 %val, label %exit, label %loop2

exit:
  ret void

exit2:
  ret void
}
