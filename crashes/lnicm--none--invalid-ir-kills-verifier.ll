; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: lnicm/none/invalid-ir-kills-verifier
; grade: crash
; finding: LLVM fails verifying the IR after the pass: segmentation fault, in Instruction::getFunction < Verifier::visitInstruction < InstVisitor::visit < Verifier::verify < verifyFunction.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): In loop-nest mode, isNotUsedOrFoldableInLoop looks through a one-input phi inside the loop, but sink does not rewrite that phi. sinkRegion then erases a value that the phi still uses.
; note: Impact: The finding is itself a crash or a change of behaviour.
; note: No report found.
; passes: loop-mssa(lnicm)
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-mssa(lnicm)' %s -disable-output

@t = external global i64, align 8

define void @f(i1 %c) {
entry:
  br label %loop

loop:
  %loaded = load i32, ptr @t, align 4
  br i1 true, label %latch, label %exit

latch:
  %lcssa = phi i32 [ %loaded, %loop ]
  br i1 %c, label %loop, label %exit

exit:
  %merged = phi i32 [ %lcssa, %latch ], [ %loaded, %loop ]
  ret void
}
