; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: simple-loop-unswitch/block-disposition/under-claim
; grade: mismatch
; finding: %loaded is cached as DoesNotDominate for %body; recomputed, it is ProperlyDominates.
; versions: 19 20 21 22 23
; note: Cure: SE.forgetBlockAndLoopDispositions(%loaded) after the pass clears it.
; passes: loop(simple-loop-unswitch)
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop(simple-loop-unswitch),verify<scalar-evolution>' %s -disable-output

define void @f(i32 %n, ptr %p, i32 %n2, i1 %c) {
entry:
  br label %loop

loop:
  switch i32 %n, label %body [
    i32 2, label %exit
    i32 3, label %latch
  ]

exit:
  unreachable

latch:
  %loaded = load volatile i32, ptr %p, align 4
  br i1 %c, label %body, label %loop

body:
  %merged = phi i32 [ 0, %loop ], [ %loaded, %latch ]
  %cmp = icmp slt i32 1, %n2
  br i1 %cmp, label %loop2, label %exit3

loop2:
  %iv = phi i32 [ %iv.next, %loop2 ], [ %merged, %body ]
  %iv.next = add i32 %iv, 1
  %cmp2 = icmp slt i32 %iv.next, 0
  br i1 %cmp2, label %loop2, label %exit2

exit2:
  ret void

exit3:
  ret void
}
