; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-simplify/loop-disposition/under-claim
; grade: mismatch
; finding: %loaded is cached as Variant in %loop; recomputed, it is Invariant.
; versions: 19 20 21 22 23
; note: Cure: SE.forgetBlockAndLoopDispositions(%loaded) after the pass clears it.
; passes: loop-simplify
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop-simplify,verify<scalar-evolution>' %s -disable-output

define void @f(ptr %p, i64 %n, i1 %c) {
entry:
  br label %loop

loop:
  %iv = phi i64 [ %n, %latch ], [ 0, %entry ], [ %iv, %loop ]
  br i1 %c, label %loop, label %latch

latch:
  %loaded = load i16, ptr %p, align 1
  br label %loop
}
