; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: irce/block-disposition/over-claim
; grade: wrong
; finding: %cmp is cached as ProperlyDominates for %exit; recomputed, it is DoesNotDominate.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): LoopConstrainer::run adds pre- and post-loops that reach the exits without passing the original blocks, and neither it nor IRCE forgets block dispositions.
; note: Cure: SE.forgetBlockAndLoopDispositions(%cmp) after the pass clears it.
; note: Impact: None found.
; note: No report found.
; passes: irce
; warm-up: block-dispositions@start
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'irce/block-disposition/over-claim' %s

define void @f() {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 5, %entry ], [ %iv.next, %latch ]
  %cmp = icmp sle i32 0, 2
  %cmp2 = icmp sgt i32 %iv, 0
  br i1 %cmp2, label %exit, label %latch

latch:
  %iv.next = add i32 %iv, -1
  %cmp3 = icmp sgt i32 %iv.next, 1
  br i1 %cmp3, label %loop, label %exit

exit:
  ret void
}
