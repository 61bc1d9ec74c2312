; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: simple-loop-unswitch/trip-count/not-invariant
; grade: wrong
; finding: The cached count of the loop %loop3 is (0 smax (sext i32 (2 + %loaded) to i64)), which is not available before the loop.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): unswitchNontrivialInvariants calls forgetTopmostLoop first, which drops the exit phi's expression. forgetLcssaPhiWithNewPredecessor then has nothing to start from, so a later loop's count keeps a value of the original loop.
; note: Cure: SE.forgetValue(%loaded) after the pass clears it.
; note: Impact: With -passes='loop-mssa(simple-loop-unswitch<nontrivial;trivial>),loop-vectorize' -force-vector-width=2, loop-vectorize fails.
; note: No report found.
; passes: loop-mssa(simple-loop-unswitch<nontrivial>)
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop-mssa(simple-loop-unswitch<nontrivial>),print<scalar-evolution>' %s -disable-output 2>&1 | FileCheck %s
; CHECK-COUNT-2: Classifying expressions for
; CHECK-NOT: Loop %loop3: backedge-taken count is (0 smax (sext i32 (2 + %loaded) to i64))

@g = external global i64, align 8

define void @f(i1 %c) {
entry:
  br label %loop

loop:
  %loaded = load i32, ptr @g, align 1
  br label %loop2

loop2:
  %iv = phi i32 [ %loaded, %loop ], [ %iv.next, %loop2 ]
  %iv.next = add i32 %iv, 2
  br i1 false, label %loop2, label %latch

latch:
  br i1 %c, label %body, label %loop

body:
  %cast = sext i32 %iv.next to i64
  br label %loop3

loop3:
  %iv2 = phi i64 [ 0, %body ], [ %iv2.next, %latch2 ]
  %cmp = icmp slt i64 %iv2, %cast
  br i1 %cmp, label %latch2, label %exit

latch2:
  %iv2.next = add i64 %iv2, 1
  br label %loop3

exit:
  ret void
}
