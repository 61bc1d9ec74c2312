; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-vectorize/loop-access/safety-differs
; grade: mismatch
; finding: The accesses of the loop %loop are cached as safe to vectorize; recomputed, they are not.
; versions: 19 20 21 22 23
; passes: loop-mssa(indvars),loop-vectorize
; option: -force-vector-interleave=2
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'loop-vectorize/loop-access/safety-differs' %s

@g = external global i64, align 8

define void @f(i16 %n) {
entry:
  br i1 false, label %loop, label %exit2

loop:
  %iv = phi i16 [ %iv.next, %latch ], [ %n, %entry ]
  %iv2 = phi i16 [ %iv2.next, %latch ], [ 0, %entry ]
  %cmp = icmp sgt i16 %iv, 0
  br i1 %cmp, label %latch, label %exit

latch:
  store i16 %iv2, ptr @g, align 2
  %iv2.next = add i16 %iv2, 1
  %iv.next = add i16 %iv, -1
  br label %loop

exit:
  ret void

exit2:
  ret void
}
