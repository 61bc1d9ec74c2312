; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-simplifycfg/loop-disposition/under-claim
; grade: mismatch
; finding: {0,+,1}<%loop2> is cached as Variant in %loop; recomputed, it is Invariant.
; versions: 19 20 21 22 23
; note: Cure: SE.forgetBlockAndLoopDispositions(%iv2) after the pass clears it.
; passes: loop-mssa(loop-simplifycfg)
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop-mssa(loop-simplifycfg),verify<scalar-evolution>' %s -disable-output

define void @f() {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 0, %entry ], [ %iv.next, %loop ]
  %iv.next = add i32 %iv, 1
  br i1 false, label %body, label %loop

body:
  br label %loop2

loop2:
  %iv2 = phi i16 [ 0, %body ], [ %iv2.next, %loop2 ]
  %cast = zext i16 %iv2 to i32
  %val = add i32 %iv, %cast
  %iv2.next = add i16 %iv2, 1
  br label %loop2
}
