; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: indvars/loop-disposition/under-claim
; grade: mismatch
; finding: (%cmp umax %cmp2) is cached as Variant in %loop2; recomputed, it is Invariant.
; versions: 19 20 21 22 23
; passes: lcssa,loop-mssa(indvars)
; warm-up: loop-dispositions@every
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,lcssa,loop-mssa(indvars),verify<scalar-evolution>' %s -disable-output

define void @f(i1 %c, i1 %c2) {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 0, %entry ], [ 0, %loop2 ]
  br label %loop2

loop2:
  %iv2 = phi i64 [ 2, %loop ], [ %iv2, %latch ], [ 0, %latch2 ]
  br i1 %c, label %latch, label %loop

latch:
  br i1 %c2, label %loop2, label %latch2

latch2:
  %cmp = icmp sgt i32 0, 2
  %cmp2 = icmp eq i32 %iv, 1
  %val = or i1 %cmp, %cmp2
  br label %loop2
}
