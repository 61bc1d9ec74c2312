; stalefuzz-reproducer: 1
; llvm: 23.1.4
; signature: loop-bound-split/scev-value/expression
; grade: wrong
; finding: For %lcssa the cache says that %merged is 8, but with %n = 8 it is 0 in iteration 0.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): splitLoopBound enters the second loop whenever the counter is not equal to the original bound, so a loop that ends past its bound gets an extra iteration. The cached fact was right.
; note: Cure: SE.forgetValue(%merged) after the pass clears it.
; note: Impact: None found.
; note: No report found.
; passes: loop(loop-bound-split)
; warm-up: printer@start
; runs: 2
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop(loop-bound-split),print<scalar-evolution>' %s -disable-output 2>&1 | FileCheck %s
; CHECK-COUNT-2: Classifying expressions for
; CHECK: %lcssa = 
; CHECK-NOT: -->  %merged
; CHECK: {{^  %|^Determining}}

define void @f(i32 %n) {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 0, %entry ], [ %iv.next, %latch ]
  %cmp = icmp slt i32 %iv, 1
  br i1 %cmp, label %body, label %body2

body:
  br label %latch

body2:
  br label %latch

latch:
  %merged = phi i32 [ %n, %body ], [ 0, %body2 ]
  %iv.next = add i32 %iv, 1
  %cmp2 = icmp slt i32 %iv.next, 0
  br i1 %cmp2, label %loop, label %exit

exit:
  %lcssa = phi i32 [ %merged, %latch ]
  ret void
}
