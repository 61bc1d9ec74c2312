; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-interchange/trip-count/not-invariant
; grade: wrong
; finding: The cached count of the loop %loop3 is (-1 + %val)<nsw>, which is not available before the loop.
; versions: 22
; upstream: https://github.com/llvm/llvm-project/issues/221571
; note: Cause (model-analysed): LoopInterchangeTransform::restructureLoops moves blocks between the loops, and forgetLoop does not reach the dispositions of opaque values in the old outer header. A later count is then built on a value still cached as invariant.
; note: Cure: SE.forgetValue(%val) after the pass clears it.
; note: Impact: None found.
; passes: loop(loop-interchange)
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop(loop-interchange),print<scalar-evolution>' %s -disable-output 2>&1 | FileCheck %s
; CHECK-COUNT-2: Classifying expressions for
; CHECK-NOT: Loop %loop3: backedge-taken count is (-1 + %val)<nsw>

@grid = external global [8 x [8 x [16 x i32]]], align 16

define void @f() {
entry:
  br label %loop

loop:
  br i1 false, label %loop2, label %exit

loop2:
  %iv = phi i64 [ %iv.next, %latch2 ], [ 0, %loop ]
  %val = xor i64 5, 1
  br label %loop3

loop3:
  %iv2 = phi i64 [ 0, %loop2 ], [ %iv2.next, %latch ]
  br label %loop4

loop4:
  %iv3 = phi i64 [ 0, %loop3 ], [ %iv3.next, %loop4 ]
  %addr = getelementptr [8 x [8 x [16 x i32]]], ptr @grid, i64 0, i64 %iv3, i64 %iv2, i64 %iv
  %iv3.next = add i64 %iv3, 1
  %cmp = icmp slt i64 %iv3.next, 2
  br i1 %cmp, label %loop4, label %latch

latch:
  %iv2.next = add i64 %iv2, 1
  %cmp2 = icmp ne i64 %iv2.next, %val
  br i1 %cmp2, label %loop3, label %latch2

latch2:
  %iv.next = add i64 %iv, 1
  %cmp3 = icmp ne i64 %iv.next, 0
  br i1 %cmp3, label %loop2, label %loop

exit:
  ret void
}
