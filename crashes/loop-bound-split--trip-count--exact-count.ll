; stalefuzz-reproducer: 1
; llvm: 23.1.4
; signature: loop-bound-split/trip-count/exact-count
; grade: wrong
; finding: For the backedge-taken count of %loop2 the cache says that 4 is 4, but when run it is 3 in iteration 3.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): splitLoopBound enters the second loop whenever the counter is not equal to the original bound, so a loop that ends past its bound gets an extra iteration. The cached fact was right.
; note: Cure: SE.forgetLoop(%loop2) after the pass clears it.
; note: Impact: None found.
; note: No report found.
; passes: loop(loop-bound-split)
; warm-up: printer@start
; runs: 2
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop(loop-bound-split),print<scalar-evolution>' %s -disable-output 2>&1 | FileCheck %s
; CHECK-COUNT-2: Classifying expressions for
; CHECK-NOT: Loop %loop2: backedge-taken count is i64 4

define void @f() {
entry:
  br label %loop

loop:
  %iv = phi i64 [ 1, %entry ], [ %iv.next, %latch ]
  %cmp = icmp slt i64 %iv, 2
  br i1 %cmp, label %body, label %body2

body:
  br label %latch

body2:
  br label %latch

latch:
  %iv.next = add i64 %iv, 3
  %cmp2 = icmp ult i64 %iv.next, 2
  br i1 %cmp2, label %loop, label %body3

body3:
  br label %loop2

loop2:
  %iv2 = phi i64 [ %iv.next, %body3 ], [ %iv2.next, %loop2 ]
  %iv2.next = add i64 %iv2, 2
  %cmp3 = icmp ult i64 %iv2.next, 14
  br i1 %cmp3, label %loop2, label %exit

exit:
  ret void
}
