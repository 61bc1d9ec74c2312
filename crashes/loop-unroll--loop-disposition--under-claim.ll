; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-unroll/loop-disposition/under-claim
; grade: mismatch
; finding: %loaded is cached as Variant in %loop; recomputed, it is Invariant.
; versions: 19 20 21 22 23
; note: Cure: SE.forgetBlockAndLoopDispositions(%loaded) after the pass clears it.
; passes: loop-unroll
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop-unroll,verify<scalar-evolution>' %s -disable-output

@g = external global i64, align 8

define void @f(i1 %c) {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 1, %entry ], [ %iv, %loop ], [ 0, %latch ]
  br i1 %c, label %loop, label %latch

latch:
  %loaded = load i32, ptr @g, align 4
  br label %loop
}
