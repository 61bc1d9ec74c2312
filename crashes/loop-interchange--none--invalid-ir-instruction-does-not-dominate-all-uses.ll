; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-interchange/none/invalid-ir-instruction-does-not-dominate-all-uses
; grade: crash
; finding: The IR is invalid afterwards: Instruction does not dominate all uses! | %iv2.next.lcssa = phi i32 [ %iv2.next, %latch ] | %iv2 = phi i32 [ %iv2.next.lcssa, %latch ], [ 0, %loop.preheader ]
; versions: 19 20 21 22
; note: Cause (model-analysed): An outer counter is incremented inside the inner loop, and the legality check accepts it. moveLCSSAPhis moves its exit phi to the new outer latch, where it no longer dominates the header phi that uses it. LLVM 23 rejects the nest.
; note: Impact: The finding is itself a crash or a change of behaviour.
; note: No report found.
; passes: loop(loop-interchange)
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop(loop-interchange)' %s -disable-output

@grid = external global [8 x [8 x [16 x i32]]], align 16

define void @f(i64 %n) {
entry:
  br label %loop

loop:
  %iv = phi i64 [ 0, %entry ], [ %iv.next, %latch ]
  %iv2 = phi i32 [ 0, %entry ], [ %iv2.next, %latch ]
  br label %loop2

loop2:
  %iv3 = phi i64 [ 0, %loop ], [ %iv3.next, %loop2 ]
  %addr = getelementptr [8 x [8 x [16 x i32]]], ptr @grid, i64 0, i64 %iv3, i64 %iv, i64 0
  %iv2.next = add i32 %iv2, 1
  %iv3.next = add i64 %iv3, 1
  %cmp = icmp slt i64 %iv3.next, %n
  br i1 %cmp, label %loop2, label %latch

latch:
  %iv.next = add i64 %iv, 1
  %cmp2 = icmp slt i64 %iv.next, 2
  br i1 %cmp2, label %loop, label %exit

exit:
  ret void
}
