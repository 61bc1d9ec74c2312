; stalefuzz-reproducer: 1
; llvm: 23.1.4
; signature: loop-vectorize/none/dies-in-VPInstruction.generate
; grade: crash
; finding: LLVM fails in the pass: segmentation fault, in Value::setNameImpl < Value::setName < IRBuilderBase::CreateExtractElement < VPInstruction::generate < VPInstruction::execute < VPBasicBlock::execute.
; versions: 23
; note: Cause (model-analysed): LLVM 23's vectorizer widens a loop-invariant call that returns a struct, then treats the struct as a vector to take one lane of it. This is read from the output, not from the source.
; note: Impact: The finding is itself a crash or a change of behaviour.
; note: No report found.
; passes: loop-vectorize
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes=loop-vectorize %s -disable-output

define void @f(i16 %n, i16 %n2) {
entry:
  br label %loop

loop:
  %iv = phi i16 [ 0, %entry ], [ %iv.next, %latch ]
  %call = call { i16, i1 } @llvm.ssub.with.overflow.i16(i16 %n, i16 %n)
  %val = extractvalue { i16, i1 } %call, 1
  br i1 %val, label %exit2, label %body

body:
  %call2 = call { i16, i1 } @llvm.usub.with.overflow.i16(i16 %n2, i16 %iv)
  %val2 = extractvalue { i16, i1 } %call2, 1
  br i1 %val2, label %exit, label %latch

exit:
  ret void

latch:
  %iv.next = add i16 %iv, 1
  %cmp = icmp ult i16 %iv.next, %n
  br i1 %cmp, label %loop, label %exit2

exit2:
  ret void
}

declare { i16, i1 } @llvm.ssub.with.overflow.i16(i16, i16) #0

declare { i16, i1 } @llvm.usub.with.overflow.i16(i16, i16) #0

attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
