; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-interchange/none/hang
; grade: crash
; finding: LLVM fails in the pass: no end within the limit on CPU time.
; versions: 22
; note: Cause (model-analysed): One induction phi takes its next value from another. LoopInterchangeTransform::transform clones that phi into the new latch, points the induction phis at the clones, and follows their operands without end.
; note: Impact: The finding is itself a crash or a change of behaviour.
; note: No report found.
; passes: loop-mssa(loop-rotate),loop(loop-interchange)
; option: -loop-interchange-profitabilities=ignore
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: timeout 10 opt -passes='loop-mssa(loop-rotate),loop(loop-interchange)' -loop-interchange-profitabilities=ignore %s -disable-output

define void @f(i64 %n) {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 0, %entry ], [ %iv.next, %latch2 ]
  br label %loop2

loop2:
  %iv2 = phi i64 [ 0, %loop ], [ %iv2.next, %latch ]
  %iv2.next = add i64 %iv2, 1
  %cmp = icmp slt i64 %iv2, %n
  br i1 %cmp, label %latch, label %latch2

latch:
  %cmp2 = icmp sgt i64 %iv2, 2
  br label %loop2

latch2:
  %iv.next = add i32 %iv, 1
  %cmp3 = icmp slt i32 %iv.next, 2
  br i1 %cmp3, label %loop, label %exit

exit:
  ret void
}
