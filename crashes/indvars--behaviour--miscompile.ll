; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: indvars/behaviour/miscompile
; grade: wrong
; finding: Before the pass, with %n = 8, %p = buffer 1 + 0, the run is defined; after it, the run is undefined (branch on poison).
; versions: 20 21 22 23
; note: Cause (model-analysed): linearFunctionTestReplace moves the exit test onto another counter, and keeps the increment's nuw because the post-increment recurrence has it. That recurrence does not cover the first step (-1 + 1), so the loop branches on poison.
; note: Impact: The finding is itself a crash or a change of behaviour.
; note: No report found.
; passes: loop(indvars)
; runs: 2
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop(indvars)' %s -S | not FileCheck %s
; CHECK-DAG: %iv2.next = add nuw nsw i64 %iv2, 1
; CHECK-DAG: %exitcond = icmp ne i64 %iv2.next, %0
; CHECK-DAG: br i1 %exitcond, label %loop, label %exit

target datalayout = "e-i64:64-n8:16:32:64-S128"

define void @f(i64 %n, ptr %p) {
entry:
  br label %loop

loop:
  %iv = phi i64 [ 1, %entry ], [ %iv.next, %loop ]
  %iv2 = phi i64 [ -1, %entry ], [ %iv2.next, %loop ]
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 0, i1 false)
  %iv.next = add nuw nsw i64 %iv, 2
  %iv2.next = add nuw i64 %iv2, 1
  %cmp = icmp slt i64 %iv, %n
  br i1 %cmp, label %loop, label %exit

exit:
  ret void
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #0

attributes #0 = { nocallback nofree nounwind willreturn memory(argmem: write) }
