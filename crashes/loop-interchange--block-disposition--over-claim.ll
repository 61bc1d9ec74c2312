; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-interchange/block-disposition/over-claim
; grade: wrong
; finding: %val is cached as ProperlyDominates for %loop2; recomputed, it is DoesNotDominate.
; versions: 19 20 21 22
; upstream: https://github.com/llvm/llvm-project/issues/221571
; note: Cause (model-analysed): LoopInterchangeTransform::restructureLoops moves blocks between the loops, and forgetLoop does not reach the dispositions of opaque values in the old outer header. A later count is then built on a value still cached as invariant.
; note: Cure: SE.forgetBlockAndLoopDispositions(%val) after the pass clears it.
; note: Impact: With -passes='loop(loop-interchange),loop-mssa(indvars)' on a variant, indvars fails.
; passes: loop(loop-interchange)
; warm-up: block-dispositions@start
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'loop-interchange/block-disposition/over-claim' %s

@grid = external global [8 x [8 x [16 x i32]]], align 16

define void @f() {
entry:
  br label %loop

loop:
  %iv = phi i64 [ %iv.next, %latch ], [ 0, %entry ]
  %val = xor i64 5, 1
  br label %loop2

loop2:
  %iv2 = phi i64 [ 0, %loop ], [ %iv2.next, %loop2 ]
  %addr = getelementptr [8 x [8 x [16 x i32]]], ptr @grid, i64 0, i64 %iv2, i64 %iv
  %iv2.next = add i64 %iv2, 1
  %cmp = icmp slt i64 %iv2.next, %val
  br i1 %cmp, label %loop2, label %latch

latch:
  %iv.next = add i64 %iv, 1
  %cmp2 = icmp slt i64 %iv.next, 2
  br i1 %cmp2, label %loop, label %exit

exit:
  ret void
}
