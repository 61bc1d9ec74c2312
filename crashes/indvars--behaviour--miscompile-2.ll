; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: indvars/behaviour/miscompile
; grade: wrong
; finding: Before the pass, with %n = 8, the run is defined; after it, the run is undefined (branch on poison).
; versions: 19 20 21 22 23
; note: Cause (model-analysed): FindLoopCounter lets linearFunctionTestReplace move the exit test onto an unused counter whose start value is poison; hasConcreteDef rules out only undef.
; note: Impact: The finding is itself a crash or a change of behaviour.
; note: No report found.
; passes: loop-mssa(indvars)
; runs: 2
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-mssa(indvars)' %s -S | not FileCheck %s
; CHECK-DAG: %val = add nsw i32 2147483647, 1
; CHECK-DAG: %iv = phi i32 [ %iv.next, %loop ], [ %val, %entry ]
; CHECK-DAG: %iv.next = add nuw nsw i32 %iv, 1
; CHECK-DAG: %exitcond = icmp ne i32 %iv.next, %1
; CHECK-DAG: br i1 %exitcond, label %loop, label %exit

target datalayout = "e-i64:64-n8:16:32:64-S128"

@g = external global i64, align 8

define void @f(i32 %n) {
entry:
  %val = add nsw i32 2147483647, 1
  br label %loop

loop:
  %iv = phi i32 [ %iv.next, %loop ], [ %val, %entry ]
  %iv2 = phi i32 [ %iv2.next, %loop ], [ %n, %entry ]
  store i32 0, ptr @g, align 4
  %iv2.next = add i32 %iv2, -1
  %iv.next = add i32 %iv, 1
  %cmp = icmp sgt i32 %iv2, 1
  br i1 %cmp, label %loop, label %exit

exit:
  ret void
}
