; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: licm/scev-value/value-at-scope
; grade: wrong
; finding: For %cmp the cache says that 1 is 1 once the loop ends, but with %c = 0 it is 0 in iteration 0.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): LICM's hoistAdd rewrites a comparison in place and does not forget it. The cached exit value was folded from an add nsw that overflows, so the old comparison was poison and the new one is not.
; note: Caveat: The entry is false only where the value was poison before the pass.
; note: Cure: SE.forgetValue(%iv) after the pass clears it.
; note: Impact: None found.
; note: No report found.
; passes: loop-mssa(licm)
; warm-up: printer@start
; runs: 2
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop-mssa(licm),print<scalar-evolution>' %s -disable-output 2>&1 | FileCheck %s
; CHECK-COUNT-2: Classifying expressions for
; CHECK: %cast = 
; CHECK-NOT: Exits: 1
; CHECK: {{^  %|^Determining}}

define void @f(i1 %c) {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 2147483646, %entry ], [ 0, %latch ]
  %val = add nsw i32 %iv, 3
  %cmp = icmp slt i32 %val, 2
  %cast = zext i1 %cmp to i32
  br i1 %c, label %body, label %latch

body:
  br label %loop2

loop2:
  %cmp2 = icmp slt i32 0, %cast
  br i1 %cmp2, label %loop2, label %body2

body2:
  br label %latch

latch:
  %cmp3 = icmp eq i32 0, 0
  br i1 %cmp3, label %exit, label %loop

exit:
  ret void
}
