; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-unroll-full/trip-count/count-differs
; grade: mismatch
; finding: The cached count of the loop %loop is 4294967295; recomputed, it is 0.
; versions: 19 20 21 22 23
; note: Cure: SE.forgetLoop(%loop) after the pass clears it.
; passes: loop(loop-unroll-full)
; option: -unroll-peel-count=1
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop(loop-unroll-full),print<scalar-evolution>' -unroll-peel-count=1 %s -disable-output 2>&1 | FileCheck %s
; CHECK: Classifying expressions for
; CHECK-NOT: Loop %loop: backedge-taken count is i32 -1

define void @f(i32 %n, ptr %p) {
entry:
  br label %loop

loop:
  %iv = phi i32 [ %n, %entry ], [ %iv.next, %loop ]
  %iv.next = add i32 %iv, 1
  %cmp = icmp sge i32 %iv, %n
  br i1 %cmp, label %exit, label %loop

exit:
  call void @llvm.assume(i1 true) [ "align"(ptr %p, i64 0) ]
  ret void
}

declare void @llvm.assume(i1 noundef) #0

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
