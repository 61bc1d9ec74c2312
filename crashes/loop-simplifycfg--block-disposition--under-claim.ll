; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-simplifycfg/block-disposition/under-claim
; grade: mismatch
; finding: %loaded is cached as DoesNotDominate for %body2; recomputed, it is ProperlyDominates.
; versions: 19 20 21 22 23
; note: Cure: SE.forgetBlockAndLoopDispositions(%loaded) after the pass clears it.
; passes: loop-mssa(loop-simplifycfg)
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop-mssa(loop-simplifycfg),verify<scalar-evolution>' %s -disable-output

define void @f(i1 %c, ptr %p, i32 %n, i1 %c2) {
entry:
  br label %loop

loop:
  br i1 %c, label %latch, label %body

body:
  br i1 true, label %latch, label %body2

latch:
  %loaded = load volatile i32, ptr %p, align 4
  br i1 %c2, label %loop, label %body2

body2:
  %merged = phi i32 [ 0, %body ], [ %loaded, %latch ]
  %cmp = icmp slt i32 %n, 0
  br i1 %cmp, label %loop2, label %exit2

loop2:
  %iv = phi i32 [ %iv.next, %loop2 ], [ %merged, %body2 ]
  %iv.next = add i32 %iv, 1
  %cmp2 = icmp slt i32 %iv.next, 0
  br i1 %cmp2, label %loop2, label %exit

exit:
  ret void

exit2:
  ret void
}
