; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-deletion/loop-disposition/under-claim
; grade: mismatch
; finding: %0 is cached as Variant in %loop; recomputed, it is Invariant.
; versions: 19 20 21 22 23
; note: Cure: SE.forgetLoopDispositions() after the pass clears it.
; passes: loop-mssa(loop-reduce),loop-mssa(indvars,loop-deletion)
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-mssa(loop-reduce),loop-mssa(indvars,loop-deletion),verify<scalar-evolution>' %s -disable-output

target datalayout = "e-i64:64-n8:16:32:64-S128"

define void @f(i8 %n) {
entry:
  %cmp = icmp sgt i8 0, 0
  br i1 %cmp, label %loop, label %exit2

loop:
  %iv = phi i8 [ %iv.next, %loop ], [ 0, %entry ]
  %iv2 = phi i8 [ %iv2.next, %loop ], [ %n, %entry ]
  %iv.next = add i8 %iv, 1
  %iv2.next = add i8 %iv2, 1
  %cmp2 = icmp sle i8 %iv.next, %n
  br i1 %cmp2, label %exit, label %loop

exit:
  %lcssa = phi i8 [ %iv2.next, %loop ]
  ret void

exit2:
  ret void
}
