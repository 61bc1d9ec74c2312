; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-idiom/behaviour/miscompile
; grade: wrong
; finding: Before the pass, when run, byte 0 of @b is 1; after it, byte 0 of @b is poison.
; versions: 22 23
; upstream: https://github.com/llvm/llvm-project/pull/213080
; note: Cause (model-analysed): HashRecognize::recognizeCRC lets values other than the CRC leave the loop, and optimizeCRCLoop replaces the phi that they come from by poison.
; note: Impact: The finding is itself a crash or a change of behaviour.
; passes: loop-mssa(loop-idiom)
; runs: 2
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-mssa(loop-idiom)' %s -S | not FileCheck %s
; CHECK-DAG: %val = shl i16 poison, 1
; CHECK-DAG: %val2 = xor i16 %val, 1
; CHECK-DAG: %val2.lcssa = phi i16 [ %val2, %loop ]
; CHECK-DAG: store i16 %val2.lcssa, ptr @b, align 2

@b = external global [512 x i32], align 16

define void @f() {
entry:
  br label %loop

loop:
  %iv = phi i8 [ 0, %entry ], [ %iv.next, %loop ]
  %iv2 = phi i16 [ 0, %entry ], [ %val3, %loop ]
  %cmp = icmp sge i16 %iv2, 0
  %val = shl i16 %iv2, 1
  %val2 = xor i16 %val, 1
  %val3 = select i1 %cmp, i16 %val, i16 %val2
  %iv.next = add i8 %iv, 1
  %cmp2 = icmp ult i8 %iv, 7
  br i1 %cmp2, label %loop, label %exit

exit:
  %lcssa = phi i16 [ %val3, %loop ]
  store i16 %val2, ptr @b, align 2
  ret void
}
