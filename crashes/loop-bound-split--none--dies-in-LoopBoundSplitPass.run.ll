; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-bound-split/none/dies-in-LoopBoundSplitPass.run
; grade: crash
; finding: LLVM fails in the pass: segmentation fault, in IRBuilderBase::CreateICmp < LoopBoundSplitPass::run < PassManager::runSinglePass < PassManager::runWithoutLoopNestPasses < PassManager::run < FunctionToLoopPassAdaptor::run.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): splitLoopBound looks for a header phi whose latch input is the tested value. If there is none, ExitingCondLCSSAPhi stays null and goes to CreateICmp.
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
  %iv = phi i32 [ 0, %entry ], [ %iv.next, %latch ]
  %cmp = icmp slt i32 %iv, 2
  br i1 %cmp, label %body, label %body2

body:
  br label %latch

body2:
  br label %latch

latch:
  %iv.next = add i32 %iv, 1
  %val = add i32 %iv, 1
  %cmp2 = icmp slt i32 %val, 2
  br i1 %cmp2, label %loop, label %exit

exit:
  ret void
}
