; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-fusion/loop-disposition/under-claim
; grade: mismatch
; finding: %merged is cached as Variant in %loop; recomputed, it is Invariant.
; versions: 19 20 21 22 23
; passes: loop-fusion
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop-fusion,verify<scalar-evolution>' %s -disable-output

define void @f(i32 %n, i1 %c, i1 %c2) {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 2147483644, %entry ], [ %iv, %loop ], [ 0, %latch ]
  br i1 %c2, label %loop, label %body

body:
  br i1 %c, label %body2, label %latch

body2:
  br label %latch

latch:
  %merged = phi i32 [ 0, %body ], [ %n, %body2 ]
  br label %loop
}
