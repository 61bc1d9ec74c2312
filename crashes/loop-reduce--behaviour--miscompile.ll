; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-reduce/behaviour/miscompile
; grade: wrong
; finding: Before the pass, with %n = 8, the run is defined; after it, the run is undefined (branch on poison).
; versions: 19 20 21 22 23
; note: Cause (model-analysed): LSR rewrites a comparison in the loop body onto an existing counter whose nsw increment overflows. SCEVExpander reuses that phi with its flags, so the branch is on poison.
; note: Impact: The finding is itself a crash or a change of behaviour.
; note: No report found.
; passes: loop-mssa(loop-reduce)
; runs: 2
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-mssa(loop-reduce)' %s -S | not FileCheck %s
; CHECK-DAG: %iv2 = phi i32 [ 2147483645, %entry ], [ %iv2.next, %latch ]
; CHECK-DAG: %cmp = icmp eq i32 %iv2, 2147483645
; CHECK-DAG: br i1 %cmp, label %body, label %latch
; CHECK-DAG: store i32 %iv2, ptr @g, align 4
; CHECK-DAG: %iv2.next = add nsw i32 %iv2, 1

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@g = external global i64, align 8

define void @f(i32 %n) {
entry:
  br label %loop

loop:
  %iv = phi i32 [ %n, %entry ], [ %iv.next, %latch ]
  %iv2 = phi i32 [ 2147483645, %entry ], [ %iv2.next, %latch ]
  %cmp = icmp eq i32 %iv, %n
  br i1 %cmp, label %body, label %latch

body:
  store i32 %iv2, ptr @g, align 4
  br label %latch

latch:
  %iv2.next = add nsw i32 %iv2, 1
  %iv.next = add i32 %iv, -1
  %cmp2 = icmp sgt i32 %iv.next, 0
  br i1 %cmp2, label %loop, label %exit

exit:
  ret void
}
