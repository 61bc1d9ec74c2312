; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-reduce/block-disposition/over-claim
; grade: wrong
; finding: %cmp is cached as ProperlyDominates for %loop2; recomputed, it is DoesNotDominate.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): LSRInstance::OptimizeLoopTermCond moves an exit's comparison down to its branch and does not forget its dispositions.
; note: Cure: SE.forgetBlockAndLoopDispositions(%cmp) after the pass clears it.
; note: Impact: None found.
; note: No report found.
; passes: loop(loop-instsimplify),loop(loop-reduce)
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop(loop-instsimplify),loop(loop-reduce),verify<scalar-evolution>' %s -disable-output

target datalayout = "e-i64:64-n8:16:32:64-S128"

define void @f(i1 %c, i1 %c2) {
entry:
  br label %loop

loop:
  %iv = phi i8 [ %iv.next, %latch ], [ 0, %entry ]
  %cast = sext i8 %iv to i64
  %cmp = icmp ne i64 0, %cast
  br label %loop2

loop2:
  %iv2 = phi i1 [ false, %loop ], [ %iv2.next, %loop2 ]
  %iv2.next = add i1 %iv2, true
  %val = add i1 %iv2, %cmp
  br i1 %c2, label %loop2, label %body

body:
  br i1 %cmp, label %exit, label %latch

latch:
  %iv.next = add nsw i8 %iv, 1
  br i1 %c, label %exit2, label %loop

exit:
  ret void

exit2:
  ret void
}
