; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: indvars/trip-count/count-differs
; grade: mismatch
; finding: The cached count of the loop %loop2 is 2; recomputed, it is 0.
; versions: 19 20 21 22 23
; passes: loop-mssa(indvars)
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-mssa(indvars),print<scalar-evolution>' %s -disable-output 2>&1 | FileCheck %s
; CHECK: Classifying expressions for
; CHECK-NOT: Loop %loop2: backedge-taken count is i32 2

target datalayout = "e-i64:64-n8:16:32:64-S128"

@b = external global [512 x i32], align 16

define void @f(i32 %n) {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 0, %entry ], [ %n, %loop2 ]
  br label %loop2

loop2:
  %iv2 = phi i32 [ -1, %loop ], [ %iv2.next, %loop2 ]
  %cast = zext i32 %iv2 to i64
  %addr = getelementptr i32, ptr @b, i64 %cast
  %iv2.next = add nuw nsw i32 %iv2, 1
  %cmp = icmp slt i32 %iv2.next, 2
  br i1 %cmp, label %loop2, label %loop
}
