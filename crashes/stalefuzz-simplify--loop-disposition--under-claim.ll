; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: stalefuzz-simplify/loop-disposition/under-claim
; grade: mismatch
; finding: %cmp is cached as Variant in %loop; recomputed, it is Invariant.
; versions: 19 20 21 22 23
; passes: stalefuzz-simplify
; warm-up: loop-dispositions@start
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'stalefuzz-simplify/loop-disposition/under-claim' %s

define void @f(i1 %c) {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 1, %entry ], [ %iv, %loop ], [ 0, %latch ]
  br i1 %c, label %loop, label %latch

latch:
  %cmp = icmp ugt i32 0, 2
  br label %loop
}
