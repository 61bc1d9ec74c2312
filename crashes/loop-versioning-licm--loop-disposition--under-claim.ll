; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-versioning-licm/loop-disposition/under-claim
; grade: mismatch
; finding: {1,+,1}<%loop2> is cached as Variant in %loop; recomputed, it is Invariant.
; versions: 19 20 21 22 23
; note: Cure: SE.forgetBlockAndLoopDispositions(%iv2) after the pass clears it.
; passes: loop(loop-versioning-licm)
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop(loop-versioning-licm),verify<scalar-evolution>' %s -disable-output

define void @f(ptr %p, ptr %p2) {
entry:
  br label %loop

loop:
  %iv = phi i64 [ 0, %entry ], [ %iv.next, %loop ]
  %loaded = load i32, ptr %p, align 4
  store i32 0, ptr %p2, align 4
  %iv.next = add i64 %iv, 1
  br i1 false, label %loop, label %body

body:
  br label %loop2

loop2:
  %iv2 = phi i16 [ 1, %body ], [ %iv2.next, %loop2 ]
  %iv2.next = add i16 %iv2, 1
  %cast = zext i16 %iv2 to i64
  %val = add i64 %iv, %cast
  br label %loop2
}
