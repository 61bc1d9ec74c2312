; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: stalefuzz-simplify/block-disposition/dead-block
; grade: mismatch
; finding: A disposition of %loaded is still cached for a deleted block.
; versions: 19 20 21 22 23
; note: Cure: SE.forgetBlockAndLoopDispositions(%loaded) after the pass clears it.
; passes: stalefuzz-simplify
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop-simplify,verify<scalar-evolution>' %s -disable-output

define void @f(i1 %c, ptr %p, i32 %n, i32 %n2) {
entry:
  br label %loop

loop:
  %iv = phi i32 [ %n, %entry ], [ 0, %latch ]
  br i1 %c, label %body, label %latch

latch:
  %cmp = icmp eq i32 0, 0
  br i1 %cmp, label %body, label %loop

body:
  %merged = phi i32 [ %iv, %latch ], [ %iv, %loop ]
  %loaded = load i32, ptr %p, align 4
  %cmp2 = icmp slt i32 %n2, 0
  br i1 %cmp2, label %body2, label %exit2

body2:
  br label %loop2

loop2:
  %iv2 = phi i32 [ %merged, %body2 ], [ %iv2.next, %loop2 ]
  %iv2.next = add i32 %iv2, 1
  %cmp3 = icmp slt i32 %iv2.next, %loaded
  br i1 %cmp3, label %loop2, label %exit

exit:
  ret void

exit2:
  ret void
}
