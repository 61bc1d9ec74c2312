; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: simple-loop-unswitch/loop-disposition/under-claim
; grade: mismatch
; finding: {1,+,1}<%loop2> is cached as Variant in %loop; recomputed, it is Invariant.
; versions: 19 20 21 22 23
; note: Cure: SE.forgetBlockAndLoopDispositions(%cast) after the pass clears it.
; passes: loop-mssa(indvars,simple-loop-unswitch)
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop-mssa(indvars,simple-loop-unswitch),verify<scalar-evolution>' %s -disable-output

define void @f(i32 %n, i1 %c) {
entry:
  br label %loop

loop:
  %iv = phi i64 [ 0, %entry ], [ %iv.next, %latch ]
  switch i32 %n, label %body [
    i32 2, label %latch
    i32 3, label %body
    i32 4, label %body
  ]

latch:
  %iv.next = add i64 %iv, 1
  br label %loop

body:
  br label %loop2

loop2:
  %iv2 = phi i64 [ 0, %body ], [ %iv2.next, %loop2 ]
  %iv2.next = add i64 %iv2, 1
  br i1 %c, label %exit, label %loop2

exit:
  %cast = trunc i64 %iv2.next to i32
  %cast2 = zext i32 %cast to i64
  %val = add i64 %iv, %cast2
  ret void
}
