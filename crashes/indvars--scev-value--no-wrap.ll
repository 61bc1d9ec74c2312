; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: indvars/scev-value/no-wrap
; grade: wrong
; finding: For %iv2 the cache says that {125,+,1}<nuw><nsw><%loop> is nsw, but with %c = 0, %n = 8 it wraps to -128 in iteration 3.
; versions: 19 20 21 22 23
; upstream: https://github.com/llvm/llvm-project/issues/222490
; note: Cause (model-analysed): createSimpleAffineAddRec gave the recurrence the nsw of an increment that may be poison. linearFunctionTestReplace drops the flag from the increment and tests the counter, but the recurrence keeps it.
; note: Cure: SE.forgetLoop(%loop) after the pass clears it.
; note: Impact: With -passes='loop-mssa(indvars),loop-mssa(indvars)' on a variant, indvars miscompiles.
; passes: loop-mssa(indvars)
; runs: 2
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-mssa(indvars),print<scalar-evolution>' %s -disable-output 2>&1 | FileCheck %s
; CHECK: Classifying expressions for
; CHECK: %iv2 = 
; CHECK-NOT: -->  {125,+,1}<nuw><nsw><%loop>
; CHECK: {{^  %|^Determining}}

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"

define void @f(i1 %c, i8 %n) {
entry:
  br label %loop

loop:
  %iv = phi i8 [ %n, %entry ], [ %iv.next, %latch ]
  %iv2 = phi i8 [ 125, %entry ], [ %iv2.next, %latch ]
  %cmp = icmp sgt i8 %iv, 0
  br i1 %cmp, label %body, label %exit2

body:
  br i1 %c, label %exit, label %latch

exit:
  ret void

latch:
  %iv2.next = add nsw i8 %iv2, 1
  %iv.next = add i8 %iv, -1
  br label %loop

exit2:
  ret void
}
