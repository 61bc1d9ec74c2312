; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-interchange/none/dies-in-UpdatePHINodes
; grade: crash
; finding: LLVM fails in the pass: segmentation fault, in UpdatePHINodes < SplitBlockPredecessorsImpl < SplitBlockPredecessors < InsertPreheaderForLoop < LoopInterchange::processLoop < LoopInterchangePass::run.
; versions: 19 20 21 22
; upstream: https://github.com/llvm/llvm-project/issues/196242
; note: Cause (model-analysed): LoopInterchangeTransform::transform moves everything in the inner preheader, phis included, to the outer header. InsertPreheaderForLoop then meets a phi with the wrong incoming block.
; note: Impact: The finding is itself a crash or a change of behaviour.
; passes: loop(loop-interchange)
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop(loop-interchange)' %s -disable-output

@grid = external global [8 x [8 x [16 x i32]]], align 16

define void @f() {
entry:
  br label %loop

loop:
  %iv = phi i64 [ 0, %entry ], [ %iv.next, %latch ]
  br label %body

body:
  %lcssa = phi i64 [ 0, %loop ]
  br label %loop2

loop2:
  %iv2 = phi i64 [ 0, %body ], [ %iv2.next, %loop2 ]
  %addr = getelementptr [8 x [8 x [16 x i32]]], ptr @grid, i64 0, i64 %iv2, i64 0, i64 %iv
  %iv2.next = add i64 %iv2, 1
  %cmp = icmp ult i64 %iv2.next, 2
  br i1 %cmp, label %loop2, label %latch

latch:
  %iv.next = add i64 %iv, 1
  %cmp2 = icmp slt i64 %iv.next, 2
  br i1 %cmp2, label %loop, label %exit

exit:
  ret void
}
