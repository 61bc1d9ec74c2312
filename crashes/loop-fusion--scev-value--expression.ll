; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-fusion/scev-value/expression
; grade: wrong
; finding: For %merged the cache says that 0 is 0, but with %n = 8, %c = 1 it is 8 in iteration 0.
; versions: 19 20 21 22
; upstream: https://github.com/llvm/llvm-project/pull/199724
; note: Cause (model-analysed): haveIdenticalGuards compares guard conditions only when both are instructions, so loops with different guards are fused. The cached value was right; the miscompile changed the phi.
; note: Cure: SE.forgetValue(%merged) after the pass clears it.
; note: Impact: None found.
; passes: loop-fusion
; warm-up: printer@start
; runs: 2
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop-fusion,print<scalar-evolution>' %s -disable-output 2>&1 | FileCheck %s
; CHECK-COUNT-2: Classifying expressions for
; CHECK: %merged = 
; CHECK-NOT: -->  0
; CHECK: {{^  %|^Determining}}

define void @f(i32 %n, i1 %c) {
entry:
  br i1 %c, label %loop, label %body

loop:
  br i1 false, label %loop, label %body

body:
  br i1 false, label %loop2, label %exit

loop2:
  br i1 false, label %loop2, label %exit

exit:
  %merged = phi i32 [ 0, %body ], [ %n, %loop2 ]
  ret void
}
