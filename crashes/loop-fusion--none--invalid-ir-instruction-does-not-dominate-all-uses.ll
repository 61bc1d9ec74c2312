; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-fusion/none/invalid-ir-instruction-does-not-dominate-all-uses
; grade: crash
; finding: The IR is invalid afterwards: Instruction does not dominate all uses! | %lcssa = phi i32 [ 0, %loop ] | %lcssa2 = phi i32 [ %lcssa, %loop ]
; versions: 19 20 21 22
; upstream: https://github.com/llvm/llvm-project/pull/176503
; note: Cause (model-analysed): LoopFuser::canSinkInst lets a phi of the second loop's preheader sink into the exit block although an exit phi there uses it.
; note: Impact: The finding is itself a crash or a change of behaviour.
; passes: loop-fusion
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes=loop-fusion %s -disable-output

define void @f() {
entry:
  br label %loop

loop:
  br i1 false, label %loop, label %body

body:
  %lcssa = phi i32 [ 0, %loop ]
  br label %loop2

loop2:
  %val = add i32 1, 1
  %cmp = icmp sge i32 %val, 2
  br i1 %cmp, label %exit, label %loop2

exit:
  %lcssa2 = phi i32 [ %lcssa, %loop2 ]
  ret void
}
