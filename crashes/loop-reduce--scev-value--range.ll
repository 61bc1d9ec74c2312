; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-reduce/scev-value/range
; grade: wrong
; finding: For %val the cache says that %val lies in [0,-2147483648), but with %n = 8 it is -2147483647 in iteration 1.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): An xor is opaque to ScalarEvolution, and its range came from known bits that rested on its operand's nsw. LSRInstance::Rewrite gives it an operand without the flag, and nothing forgets the xor.
; note: Caveat: The entry is false only where the value was poison before the pass.
; note: Cure: SE.forgetValue(%iv) after the pass clears it.
; note: Impact: None found.
; note: No report found.
; passes: loop-mssa(loop-reduce)
; warm-up: printer@start
; runs: 2
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop-mssa(loop-reduce),print<scalar-evolution>' %s -disable-output 2>&1 | FileCheck %s
; CHECK-COUNT-2: Classifying expressions for
; CHECK: %val = 
; CHECK-NOT: U: [0,-2147483648) S: [0,-2147483648)
; CHECK: {{^  %|^Determining}}

target datalayout = "e-i64:64-n8:16:32:64-S128"

define void @f(i32 %n) {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 1, %entry ], [ %iv.next, %latch ]
  %iv2 = phi i32 [ 2147483646, %entry ], [ %iv2.next, %latch ]
  %iv.next = add i32 %iv, 1
  %iv2.next = add nsw i32 %iv2, 1
  %cmp = icmp sle i32 %iv, %n
  br i1 %cmp, label %latch, label %exit

latch:
  %val = xor i32 %iv2.next, 1
  br label %loop

exit:
  ret void
}
