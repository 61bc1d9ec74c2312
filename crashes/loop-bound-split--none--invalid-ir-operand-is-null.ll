; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-bound-split/none/invalid-ir-operand-is-null
; grade: crash
; finding: The IR is invalid afterwards: Operand is null | %lcssa.ph = phi i32 [ <null operand!>, %latch.split ]
; versions: 19 20 21 22 23
; note: Cause (model-analysed): splitLoopBound looks up each exit phi's input in the clone map. A value from outside the loop is not there, so the phi gets a null operand.
; note: Impact: The finding is itself a crash or a change of behaviour.
; note: No report found.
; passes: loop(loop-bound-split)
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop(loop-bound-split)' %s -disable-output

define void @f() {
entry:
  br label %loop

loop:
  %iv = phi i64 [ 0, %entry ], [ %iv.next, %latch ]
  %cmp = icmp slt i64 %iv, 2
  br i1 %cmp, label %body, label %body2

body:
  br label %latch

body2:
  br label %latch

latch:
  %iv.next = add i64 %iv, 1
  %cmp2 = icmp slt i64 %iv.next, 0
  br i1 %cmp2, label %loop, label %exit

exit:
  %lcssa = phi i32 [ 0, %latch ]
  ret void
}
