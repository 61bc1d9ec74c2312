; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: lnicm/none/invalid-ir-phi-node-entries-do-not-match-predecessors
; grade: crash
; finding: The IR is invalid afterwards: PHI node entries do not match predecessors! | %val.lcssa = phi i32 [ %val, %loop.preheader ] | label %loop.preheader
; versions: 19 20 21 22 23
; note: Cause (model-analysed): ControlFlowHoister::registerPossiblyHoistableBranch takes an inner loop's invariant latch branch for a triangle, and the exit phi is hoisted into a block with other predecessors.
; note: Impact: The finding is itself a crash or a change of behaviour.
; note: No report found.
; passes: loop-mssa(lnicm)
; option: -licm-control-flow-hoisting
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-mssa(lnicm)' -licm-control-flow-hoisting %s -disable-output

define void @f(ptr %p, i1 %c) {
entry:
  br i1 %c, label %loop, label %exit

loop:
  br label %loop2

loop2:
  %val = add i32 0, 1
  br i1 %c, label %latch, label %loop2

latch:
  store i32 %val, ptr %p, align 4
  br label %loop

exit:
  ret void
}
