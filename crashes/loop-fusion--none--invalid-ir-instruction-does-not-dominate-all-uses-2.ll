; stalefuzz-reproducer: 1
; llvm: 23.1.4
; signature: loop-fusion/none/invalid-ir-instruction-does-not-dominate-all-uses
; grade: crash
; finding: The IR is invalid afterwards: Instruction does not dominate all uses! | %cast = trunc i64 %val to i32 | %lcssa = phi i32 [ %cast, %loop ]
; versions: 19 20 21 22 23
; note: Cause (model-analysed): LoopFuser::canSinkInst lets an instruction of the second loop's preheader sink into the exit block although an exit phi there uses it.
; note: Impact: The finding is itself a crash or a change of behaviour.
; note: No report found.
; passes: loop-fusion
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes=loop-fusion %s -disable-output

define void @f() {
entry:
  br label %loop

loop:
  %val = add i64 1, 2
  br i1 false, label %loop, label %body

body:
  %cast = trunc i64 %val to i32
  br label %loop2

loop2:
  %val2 = add i32 0, 3
  %cmp = icmp sgt i32 %val2, 1
  br i1 %cmp, label %exit, label %loop2

exit:
  %lcssa = phi i32 [ %cast, %loop2 ]
  ret void
}
