; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: irce/block-disposition/over-claim
; grade: wrong
; finding: %loaded is cached as ProperlyDominates for %exit; recomputed, it is DoesNotDominate.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): LoopConstrainer::run adds pre- and post-loops that reach the exits without passing the original blocks, and neither it nor IRCE forgets block dispositions.
; note: Cure: SE.forgetBlockAndLoopDispositions(%loaded) after the pass clears it.
; note: Impact: None found.
; note: No report found.
; passes: irce
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,irce,verify<scalar-evolution>' %s -disable-output

define void @f(ptr %p) {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 5, %entry ], [ %iv.next, %latch ]
  %cmp = icmp sgt i32 %iv, 0
  %loaded = load i32, ptr %p, align 4
  br i1 %cmp, label %exit, label %latch

latch:
  %iv.next = add i32 %iv, -1
  %cmp2 = icmp sgt i32 %iv.next, 1
  br i1 %cmp2, label %loop, label %exit

exit:
  %merged = phi i32 [ 0, %loop ], [ %loaded, %latch ]
  ret void
}
