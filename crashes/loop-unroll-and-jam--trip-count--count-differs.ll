; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-unroll-and-jam/trip-count/count-differs
; grade: mismatch
; finding: The cached count of the loop %loop4 is 256; recomputed, it is at most 253.
; versions: 19 20 21 22 23
; note: Cure: SE.forgetLoop(%loop4) after the pass clears it.
; passes: loop(loop-unroll-and-jam)
; option: -allow-unroll-and-jam
; option: -unroll-and-jam-count=4
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop(loop-unroll-and-jam),print<scalar-evolution>' -allow-unroll-and-jam -unroll-and-jam-count=4 %s -disable-output 2>&1 | FileCheck %s
; CHECK-COUNT-2: Classifying expressions for
; CHECK-NOT: Loop %loop4: backedge-taken count is i32 256

define void @f() {
entry:
  br label %loop

loop:
  %iv = phi i8 [ 3, %entry ], [ %iv.next, %latch2 ]
  %iv2 = phi i8 [ 3, %entry ], [ %iv2.next, %latch2 ]
  br label %loop2

loop2:
  %iv3 = phi i64 [ 0, %loop ], [ %iv3.next, %latch ]
  br label %loop3

loop3:
  %iv4 = phi i64 [ 0, %loop2 ], [ %iv4.next, %loop3 ]
  %iv4.next = add i64 %iv4, 1
  %cmp = icmp ne i64 %iv4.next, 4
  br i1 %cmp, label %loop3, label %body

body:
  br label %latch

latch:
  %iv3.next = add i64 %iv3, 1
  %cmp2 = icmp slt i64 %iv3.next, 2
  br i1 %cmp2, label %loop2, label %latch2

latch2:
  %iv.next = add i8 %iv, -1
  %iv2.next = add nsw i8 %iv2, 1
  %cmp3 = icmp eq i8 %iv.next, 4
  br i1 %cmp3, label %body2, label %loop

body2:
  %cast = zext i8 %iv2.next to i32
  br label %loop4

loop4:
  %iv5 = phi i32 [ 1, %body2 ], [ %iv5.next, %loop4 ]
  %iv5.next = add i32 %iv5, 1
  %cmp4 = icmp uge i32 %iv5.next, %cast
  br i1 %cmp4, label %exit, label %loop4

exit:
  ret void
}
