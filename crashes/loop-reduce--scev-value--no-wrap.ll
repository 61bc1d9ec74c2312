; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-reduce/scev-value/no-wrap
; grade: wrong
; finding: For %iv the cache says that {2147483647,+,1}<nuw><nsw><%loop> is nsw, but when run it wraps to -2147483648 in iteration 1.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): createSimpleAffineAddRec gave the recurrence the nsw of an increment that may be poison. LSR replaces that counter by flag-free code, which maps to the same node and so gets the flag.
; note: Cure: SE.forgetLoop(%loop) after the pass clears it.
; note: Impact: With -passes='loop(loop-reduce),loop-mssa(indvars)', indvars miscompiles.
; note: No report found.
; passes: loop(loop-reduce)
; runs: 2
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop(loop-reduce),print<scalar-evolution>' %s -disable-output 2>&1 | FileCheck %s
; CHECK: Classifying expressions for
; CHECK: %iv = 
; CHECK-NOT: -->  {2147483647,+,1}<nuw><nsw><%loop>
; CHECK: {{^  %|^Determining}}

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"

@t = external global i64, align 8

define void @f() {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 2147483647, %entry ], [ %iv.next, %loop ]
  %iv2 = phi i32 [ 1, %entry ], [ %iv2.next, %loop ]
  store i32 %iv, ptr @t, align 4
  %iv2.next = add i32 %iv2, 1
  %iv.next = add nsw i32 %iv, 1
  %cmp = icmp sge i32 %iv2, 2
  br i1 %cmp, label %exit, label %loop

exit:
  ret void
}
