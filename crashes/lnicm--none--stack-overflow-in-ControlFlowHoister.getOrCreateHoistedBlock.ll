; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: lnicm/none/stack-overflow-in-ControlFlowHoister.getOrCreateHoistedBlock
; grade: crash
; finding: LLVM fails in the pass: stack overflow, in ControlFlowHoister::getOrCreateHoistedBlock < ControlFlowHoister::getOrCreateHoistedBlock < ControlFlowHoister::getOrCreateHoistedBlock < ControlFlowHoister::getOrCreateHoistedBlock < ControlFlowHoister::getOrCreateHoistedBlock < ControlFlowHoister::getOrCreateHoistedBlock.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): Under lnicm, ControlFlowHoister::registerPossiblyHoistableBranch takes an inner loop's invariant latch branch for a triangle. Either the exit phi is hoisted into a block with other predecessors, or getOrCreateHoistedBlock follows the backedge without end.
; note: Impact: The finding is itself a crash or a change of behaviour.
; note: No report found.
; passes: loop-mssa(lnicm)
; option: -licm-control-flow-hoisting
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-mssa(lnicm)' -licm-control-flow-hoisting %s -disable-output

define void @f(ptr %p, i32 %n) {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 0, %entry ], [ %n, %latch ], [ %iv, %loop ]
  br i1 true, label %latch, label %loop

latch:
  %lcssa = phi i32 [ 0, %loop ]
  %cast = zext i32 %lcssa to i64
  %addr = getelementptr i32, ptr %p, i64 %cast
  store i32 0, ptr %addr, align 4
  br label %loop
}
