; stalefuzz-reproducer: 1
; llvm: 23.1.4
; signature: loop-vectorize/none/invalid-ir-invalid-extractvalueinst-operands
; grade: crash
; finding: The IR is invalid afterwards: Invalid ExtractValueInst operands! | %11 = extractvalue { <2 x i64>, <2 x i1> } %10, 0 | Invalid ExtractValueInst operands!
; versions: 23
; upstream: https://github.com/llvm/llvm-project/pull/219941
; note: Cause (model-analysed): LLVM 23's vectorizer widens a loop-invariant call that returns a struct, then treats the struct as a vector to take one lane of it. This is read from the output, not from the source.
; note: Impact: The finding is itself a crash or a change of behaviour.
; passes: loop-vectorize
; option: -force-vector-width=2
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes=loop-vectorize -force-vector-width=2 %s -disable-output

define void @f(ptr %p, i16 %n, i1 %c) {
entry:
  br label %loop

loop:
  %iv = phi i16 [ %iv.next, %latch ], [ %n, %entry ]
  br i1 %c, label %body, label %latch

body:
  %call = call { i64, i1 } @llvm.ssub.with.overflow.i64(i64 0, i64 1)
  %val = extractvalue { i64, i1 } %call, 1
  %val2 = extractvalue { i64, i1 } %call, 0
  %cast = trunc i64 %val2 to i32
  store i32 %cast, ptr %p, align 1
  br label %latch

latch:
  %iv.next = add i16 %iv, -3
  %cmp = icmp sge i16 %iv.next, 0
  br i1 %cmp, label %loop, label %exit

exit:
  ret void
}

declare { i64, i1 } @llvm.ssub.with.overflow.i64(i64, i64) #0

attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
