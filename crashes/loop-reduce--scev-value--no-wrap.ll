; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-reduce/scev-value/no-wrap
; grade: wrong
; finding: For %0 the cache says that {32765,+,1}<nuw><nsw><%loop2> is nsw, but with %n = 5, %c = 0 it wraps to -32768 in iteration 3.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): Strength reduction computes a recurrence with flag-free code, but its node keeps the flag of the increment that was deleted.
; note: Cure: No invalidation call clears it; only rebuilding the analysis does.
; note: Impact: None found.
; passes: loop-mssa(loop-reduce),loop(indvars)
; warm-up: ranges@indvars
; runs: 2
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-mssa(loop-reduce),loop(indvars),print<scalar-evolution>' %s -disable-output 2>&1 | FileCheck %s
; CHECK: Classifying expressions for
; CHECK: %0 = 
; CHECK-NOT: -->  {32765,+,1}<nuw><nsw><%loop2>
; CHECK: {{^  %|^Determining}}

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"

@g = external global i64, align 8

define void @f(i16 %n, i1 %c) {
entry:
  %cast = zext i16 0 to i128
  br label %loop

loop:
  br i1 false, label %loop, label %loop2

loop2:
  %iv = phi i16 [ %iv.next, %latch ], [ 0, %loop ]
  %iv2 = phi i16 [ %iv2.next, %latch ], [ 32765, %loop ]
  br i1 %c, label %exit, label %latch

exit:
  store i16 %iv2, ptr @g, align 2
  ret void

latch:
  %iv2.next = add nsw i16 %iv2, 1
  %iv.next = add i16 %iv, 1
  %cmp = icmp slt i16 %iv.next, %n
  br i1 %cmp, label %loop2, label %exit2

exit2:
  ret void
}
