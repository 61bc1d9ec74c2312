; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-fusion/loop-disposition/under-claim
; grade: mismatch
; finding: %call is cached as Variant in %loop; recomputed, it is Invariant.
; versions: 19 20 21 22 23
; note: Cure: SE.forgetBlockAndLoopDispositions(%call) after the pass clears it.
; passes: loop-fusion
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop-fusion,verify<scalar-evolution>' %s -disable-output

define void @f(i32 %n, i1 %c) {
entry:
  br label %loop

loop:
  %iv = phi i32 [ %n, %entry ], [ 0, %latch ], [ %iv, %loop ]
  br i1 %c, label %loop, label %latch

latch:
  %call = call i32 @pure(i32 0)
  br label %loop
}

declare i32 @pure(i32)
