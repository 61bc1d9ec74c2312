; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: simple-loop-unswitch/trip-count/count-differs
; grade: mismatch
; finding: The cached count of the loop %loop is 1; recomputed, it is 0.
; versions: 19 20 21 22 23
; note: Cure: SE.forgetLoop(%loop) after the pass clears it.
; passes: loop(simple-loop-unswitch)
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop(simple-loop-unswitch),print<scalar-evolution>' %s -disable-output 2>&1 | FileCheck %s
; CHECK-COUNT-2: Classifying expressions for
; CHECK-NOT: Loop %loop: <multiple exits> backedge-taken count is i32 1

define void @f(i1 %c, ptr %p) {
entry:
  %cmp = icmp slt i64 1, 2
  br label %loop

loop:
  %iv = phi i32 [ 0, %entry ], [ %iv.next, %latch2 ]
  br label %loop2

loop2:
  %loaded = load volatile i32, ptr %p, align 4
  br label %loop3

loop3:
  br i1 %cmp, label %loop3, label %latch

latch:
  br i1 %c, label %loop2, label %latch2

latch2:
  %iv.next = add i32 %iv, 1
  %cmp2 = icmp uge i32 %iv.next, 2
  br i1 %cmp2, label %exit, label %loop

exit:
  ret void
}
