; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-bound-split/none/dies-in-hasProcessableCondition
; grade: crash
; finding: LLVM fails in the pass: segmentation fault, in hasProcessableCondition < LoopBoundSplitPass::run < PassManager::runSinglePass < PassManager::runWithoutLoopNestPasses < PassManager::run < FunctionToLoopPassAdaptor::run.
; versions: 19 20 21 22 23
; upstream: https://github.com/llvm/llvm-project/pull/221604
; note: Cause (model-analysed): analyzeICmp takes any phi with a recurrence for this loop's header phi, here an earlier loop's exit phi, and asks for a latch input that it lacks.
; note: Impact: The finding is itself a crash or a change of behaviour.
; passes: loop(loop-bound-split)
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop(loop-bound-split)' %s -disable-output

define void @f(i1 %c) {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 0, %entry ], [ %iv.next, %loop ]
  %iv.next = add i32 %iv, 1
  br i1 %c, label %loop, label %loop2

loop2:
  %cmp = icmp ult i32 0, %iv.next
  br i1 %cmp, label %loop2, label %exit

exit:
  ret void
}
