; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-reduce/loop-disposition/over-claim
; grade: wrong
; finding: %cmp is cached as Invariant in %loop2; recomputed, it is Variant.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): LSRInstance::OptimizeLoopTermCond moves an exit's comparison down to its branch and does not forget its dispositions. Here it moves into an inner loop.
; note: Cure: SE.forgetBlockAndLoopDispositions(%cmp) after the pass clears it.
; note: Impact: None found.
; note: No report found.
; passes: loop(loop-instsimplify),loop-mssa(loop-reduce)
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop(loop-instsimplify),loop-mssa(loop-reduce),verify<scalar-evolution>' %s -disable-output

target datalayout = "e-i64:64-n8:16:32:64-S128"

define void @f(i1 %c, i1 %c2) {
entry:
  br label %loop

loop:
  %iv = phi i64 [ %iv.next, %latch2 ], [ 0, %entry ]
  %cmp = icmp ugt i64 %iv, 2
  br label %loop2

loop2:
  br i1 %cmp, label %exit, label %latch

latch:
  br i1 %c2, label %loop2, label %latch2

latch2:
  %iv.next = add i64 %iv, 1
  %cast = zext i1 %cmp to i32
  br i1 %c, label %loop, label %exit2

exit:
  ret void

exit2:
  ret void
}
