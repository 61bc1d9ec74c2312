; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-interchange/none/dies-in-InductionDescriptor.isInductionPHI
; grade: crash
; finding: LLVM fails in the pass: segmentation fault, in InductionDescriptor::isInductionPHI < LoopInterchange::processLoop < LoopInterchangePass::run < PassManager::runSinglePass < PassManager::runWithLoopNestPasses < PassManager::run.
; versions: 19 20 21 22
; upstream: https://github.com/llvm/llvm-project/pull/201504
; note: Cause (model-analysed): tightlyNested accepts a guarded nest, and after adjustLoopBranches the guard branches straight to the third loop, which so has no preheader for isInductionPHI to ask about. The lost preheader is read from the source; without the guard there is no crash, and LLVM 23 rejects the nest.
; note: Impact: The finding is itself a crash or a change of behaviour.
; passes: loop(loop-interchange)
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop(loop-interchange)' %s -disable-output

@grid = external global [8 x [8 x [16 x i32]]], align 16

define void @f(i64 %n, i64 %n2) {
entry:
  br label %loop

loop:
  %iv = phi i64 [ 0, %entry ], [ %iv.next, %latch2 ]
  br i1 true, label %loop2, label %latch2

loop2:
  %iv2 = phi i64 [ 0, %loop ], [ %iv2.next, %latch ]
  br label %loop3

loop3:
  %iv3 = phi i64 [ 0, %loop2 ], [ %iv3.next, %loop3 ]
  %addr = getelementptr [8 x [8 x [16 x i32]]], ptr @grid, i64 0, i64 0, i64 %iv2, i64 %iv
  %iv3.next = add i64 %iv3, 1
  br i1 false, label %loop3, label %latch

latch:
  %iv2.next = add i64 %iv2, 1
  %cmp = icmp ult i64 %iv2.next, %n
  br i1 %cmp, label %loop2, label %latch2

latch2:
  %iv.next = add i64 %iv, 1
  %cmp2 = icmp slt i64 %iv.next, %n2
  br i1 %cmp2, label %loop, label %exit

exit:
  ret void
}
