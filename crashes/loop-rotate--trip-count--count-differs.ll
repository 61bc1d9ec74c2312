; stalefuzz-reproducer: 1
; llvm: 23.1.4
; signature: loop-rotate/trip-count/count-differs
; grade: mismatch
; finding: The cached count of the loop %loop2 is 5; recomputed, it is 9.
; versions: 19 20 21 22 23
; passes: loop(loop-rotate)
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop(loop-rotate),print<scalar-evolution>' %s -disable-output 2>&1 | FileCheck %s
; CHECK-COUNT-2: Classifying expressions for
; CHECK-NOT: Loop %loop2: backedge-taken count is i64 5

define void @f(i128 %n) {
entry:
  br label %loop

loop:
  %iv = phi i128 [ 0, %entry ], [ %iv.next, %latch ]
  %iv2 = phi i128 [ 5, %entry ], [ %iv2.next, %latch ]
  %cmp = icmp slt i128 %iv, 4
  br i1 %cmp, label %body, label %body3

body:
  switch i128 %n, label %body2 [
    i128 2, label %body2
  ]

body2:
  %cmp2 = icmp ult i128 0, 5
  br i1 %cmp2, label %exit, label %latch

exit:
  ret void

latch:
  %iv.next = add i128 %iv, 1
  %iv2.next = add i128 %iv2, 4
  br label %loop

body3:
  %cast = trunc i128 %iv2 to i64
  br label %loop2

loop2:
  %iv3 = phi i64 [ 0, %body3 ], [ %iv3.next, %loop2 ]
  %iv3.next = add i64 %iv3, 1
  %cmp3 = icmp ult i64 %iv3, %cast
  br i1 %cmp3, label %loop2, label %exit2

exit2:
  ret void
}
