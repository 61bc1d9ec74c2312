; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-interchange/loop-disposition/over-claim
; grade: wrong
; finding: %val is cached as Invariant in %loop2; recomputed, it is Variant.
; versions: 19 20 21 22
; upstream: https://github.com/llvm/llvm-project/issues/221571
; note: Cause (model-analysed): Interchange moves instructions between the loops, and forgetLoop does not reach the dispositions of opaque values.
; note: Cure: SE.forgetBlockAndLoopDispositions(%val) after the pass clears it.
; note: Impact: With loop(loop-interchange),loop-mssa(indvars), a later pass fails or miscompiles; see stalefuzz explain.
; passes: loop(loop-interchange)
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop(loop-interchange),verify<scalar-evolution>' %s -disable-output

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
