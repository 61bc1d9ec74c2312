; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: lcssa/loop-disposition/under-claim
; grade: mismatch
; finding: (%cmp umax %cmp2) is cached as Variant in %loop2; recomputed, it is Invariant.
; versions: 19 20 21 22 23
; passes: loop-simplify,lcssa
; warm-up: loop-dispositions@every
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'lcssa/loop-disposition/under-claim' %s

define void @f(i64 %n) {
entry:
  br label %loop

loop:
  %val = shl i32 0, 1
  br i1 false, label %loop, label %loop2

loop2:
  %iv = phi i64 [ %iv, %loop2 ], [ 0, %loop ], [ %n, %latch2 ], [ %n, %latch ]
  br i1 true, label %latch, label %loop2

latch:
  %cmp = icmp ult i32 0, 2
  br i1 %cmp, label %loop2, label %latch2

latch2:
  %cmp2 = icmp ne i32 0, 2
  br i1 %cmp2, label %loop2, label %exit

exit:
  %cast = sext i32 %val to i64
  ret void
}
