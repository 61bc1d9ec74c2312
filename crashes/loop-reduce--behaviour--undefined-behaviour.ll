; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-reduce/behaviour/undefined-behaviour
; grade: wrong
; finding: Before the pass, with %n = 8, the run is defined; after it, the run is undefined (branch on poison).
; versions: 19 20 21 22 23
; note: Cause (model-analysed): Strength reduction rebuilds the exit test on a counter whose flagged increment may wrap, so the loop branches on poison.
; note: Cure: No invalidation applies: the fault is not in a stale cache.
; note: Impact: The finding is itself a crash or a change of behaviour.
; passes: loop(loop-reduce)
; runs: 2
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'loop-reduce/behaviour/undefined-behaviour' %s

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@g = external global i64, align 8

define void @f(i32 %n) {
entry:
  br label %loop

loop:
  %iv = phi i32 [ %n, %entry ], [ %iv.next, %latch ]
  %iv2 = phi i32 [ 2147483645, %entry ], [ %iv2.next, %latch ]
  %cmp = icmp sgt i32 %iv, 0
  br i1 %cmp, label %body, label %exit

body:
  %cmp2 = icmp eq i32 %iv, %n
  br i1 %cmp2, label %body2, label %latch

body2:
  store i32 %iv2, ptr @g, align 4
  br label %latch

latch:
  %iv2.next = add nsw i32 %iv2, 1
  %iv.next = add i32 %iv, -1
  br label %loop

exit:
  ret void
}
