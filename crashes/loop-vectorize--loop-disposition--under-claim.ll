; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-vectorize/loop-disposition/under-claim
; grade: mismatch
; finding: %loaded is cached as Variant in %loop; recomputed, it is Invariant.
; versions: 19 20 21 22 23
; note: Cure: SE.forgetBlockAndLoopDispositions(%loaded) after the pass clears it.
; passes: loop-vectorize
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop-vectorize,verify<scalar-evolution>' %s -disable-output

define void @f(i32 %n, ptr %p) {
entry:
  br label %loop

loop:
  %iv = phi i32 [ %n, %entry ], [ 0, %latch ], [ %iv, %loop ]
  br i1 true, label %latch, label %loop

latch:
  %loaded = load i32, ptr %p, align 4
  br label %loop
}
