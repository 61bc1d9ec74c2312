; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-reduce/block-disposition/over-claim
; grade: wrong
; finding: %cmp is cached as Dominates for %loop; recomputed, it is DoesNotDominate.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): LSRInstance::OptimizeLoopTermCond moves an exit's comparison down to its branch and does not forget its dispositions.
; note: Cure: SE.forgetBlockAndLoopDispositions(%cmp) after the pass clears it.
; note: Impact: None found.
; note: No report found.
; passes: loop(loop-reduce)
; warm-up: block-dispositions@start
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'loop-reduce/block-disposition/over-claim' %s

target datalayout = "e-i64:64-n8:16:32:64-S128"

define void @f(i1 %c) {
entry:
  br label %loop

loop:
  %iv = phi i8 [ %iv.next, %latch ], [ 0, %entry ]
  %cast = sext i8 %iv to i64
  %cmp = icmp ne i64 0, %cast
  br label %body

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
