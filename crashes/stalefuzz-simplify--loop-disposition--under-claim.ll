; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: stalefuzz-simplify/loop-disposition/under-claim
; grade: mismatch
; finding: %cmp is cached as Variant in %loop; recomputed, it is Invariant.
; versions: 19 20 21 22 23
; note: Cure: SE.forgetBlockAndLoopDispositions(%cmp) after the pass clears it.
; passes: stalefuzz-simplify
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop-simplify,verify<scalar-evolution>' %s -disable-output

define void @f(i1 %c) {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 1, %entry ], [ %iv, %loop ], [ 0, %latch ]
  br i1 %c, label %loop, label %latch

latch:
  %cmp = icmp ugt i32 0, 2
  %cast = zext i1 %cmp to i8
  br label %loop
}
