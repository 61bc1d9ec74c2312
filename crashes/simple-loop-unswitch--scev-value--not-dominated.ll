; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: simple-loop-unswitch/scev-value/not-dominated
; grade: wrong
; finding: %merged is cached as %cmp, which does not dominate it.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): createNodeFromSelectLikePHI read a phi after the loop as the condition of a branch in the loop. unswitchNontrivialInvariants adds a path around that condition, and forgets only the phis of the exit blocks and what depends on header phis.
; note: Cure: SE.forgetValue(%cmp) after the pass clears it.
; note: Impact: None found.
; note: No report found.
; passes: loop-mssa(simple-loop-unswitch<nontrivial>)
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop-mssa(simple-loop-unswitch<nontrivial>),print<scalar-evolution>' %s -disable-output 2>&1 | FileCheck %s
; CHECK-COUNT-2: Classifying expressions for
; CHECK: %merged = 
; CHECK-NOT: -->  %cmp
; CHECK: {{^  %|^Determining}}

define void @f(i1 %c) {
entry:
  br label %loop

loop:
  %cmp = icmp sgt i64 0, 2
  br i1 %cmp, label %body, label %latch

body:
  br label %exit

latch:
  br i1 %c, label %loop, label %exit

exit:
  %merged = phi i1 [ true, %body ], [ false, %latch ]
  ret void
}
