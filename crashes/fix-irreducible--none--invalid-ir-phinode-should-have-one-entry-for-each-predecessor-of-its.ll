; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: fix-irreducible/none/invalid-ir-phinode-should-have-one-entry-for-each-predecessor-of-its
; grade: crash
; finding: The IR is invalid afterwards: PHINode should have one entry for each predecessor of its parent basic block! | %iv = phi i32 [ 0, %loop2 ], [ %iv.moved, %irr.guard ]
; versions: 19 21 22 23
; note: Cause (model-analysed): ControlFlowHub's reconnectPhis takes a phi's input from every rerouted block, even when that block's edge to the phi is not rerouted. A self-loop that stays in place loses its input.
; note: Impact: The finding is itself a crash or a change of behaviour.
; note: No report found.
; passes: fix-irreducible
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes=fix-irreducible %s -disable-output

define void @f(i1 %c) {
entry:
  br i1 %c, label %loop, label %loop2

loop:
  %iv = phi i32 [ 0, %loop2 ], [ 0, %loop ], [ 1, %entry ]
  br i1 %c, label %loop2, label %loop

loop2:
  br label %loop
}
