; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-interchange/block-disposition/under-claim
; grade: mismatch
; finding: %val is cached as Dominates for %body; recomputed, it is ProperlyDominates.
; versions: 19 20 21 22
; note: Cure: SE.forgetBlockAndLoopDispositions(%val) after the pass clears it.
; passes: loop(loop-interchange)
; warm-up: block-dispositions@start
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'loop-interchange/block-disposition/under-claim' %s

@grid = external global [8 x [8 x [16 x i32]]], align 16

define void @f() {
entry:
  br label %body

body:
  %val = xor i64 0, 1
  br label %loop

loop:
  %iv = phi i64 [ 0, %body ], [ %iv.next, %latch ]
  br label %loop2

loop2:
  %iv2 = phi i64 [ 0, %loop ], [ %iv2.next, %loop2 ]
  %addr = getelementptr [8 x [8 x [16 x i32]]], ptr @grid, i64 0, i64 0, i64 %iv2, i64 %iv
  %iv2.next = add i64 %iv2, 1
  %cmp = icmp slt i64 %iv2.next, 2
  br i1 %cmp, label %loop2, label %latch

latch:
  %iv.next = add i64 %iv, 1
  %cmp2 = icmp ne i64 %iv.next, 0
  br i1 %cmp2, label %loop, label %exit

exit:
  ret void
}
