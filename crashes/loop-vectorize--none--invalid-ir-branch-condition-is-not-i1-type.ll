; stalefuzz-reproducer: 1
; llvm: 23.1.4
; signature: loop-vectorize/none/invalid-ir-branch-condition-is-not-i1-type
; grade: crash
; finding: The IR is invalid afterwards: Branch condition is not 'i1' type! | br { i32, i1 } %4, label %vector.early.exit, label %vector.body.interim | %4 = call { i32, i1 } @llvm.vector.reduce.or.sl_i32i1s({ i32, i1 } %3)
; versions: 23
; note: Cause (model-analysed): LLVM 23's vectorizer widens a loop-invariant call that returns a struct, then treats the struct as a vector to take one lane of it. This is read from the output, not from the source.
; note: Impact: The finding is itself a crash or a change of behaviour.
; note: No report found.
; passes: loop-vectorize
; option: -force-vector-width=4
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes=loop-vectorize -force-vector-width=4 %s -disable-output

define void @f(i32 %n, i16 %n2) {
entry:
  br label %loop

loop:
  %iv = phi i16 [ %iv.next, %latch ], [ 0, %entry ]
  %call = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %n, i32 %n)
  %val = extractvalue { i32, i1 } %call, 1
  br i1 %val, label %exit, label %latch

exit:
  ret void

latch:
  %iv.next = add i16 %iv, 1
  %cmp = icmp sge i16 %iv.next, %n2
  br i1 %cmp, label %exit2, label %loop

exit2:
  ret void
}

declare { i32, i1 } @llvm.ssub.with.overflow.i32(i32, i32) #0

attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
