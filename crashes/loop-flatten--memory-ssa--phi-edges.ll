; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-flatten/memory-ssa/phi-edges
; grade: wrong
; finding: The MemoryPhi of %loop has edges from %loop.lver.check, %latch; the predecessors are %loop.ph, %latch.
; versions: 19 20 21 22 23
; upstream: https://github.com/llvm/llvm-project/pull/220290
; note: Cause (model-analysed): LoopFlatten versions the nest through LoopVersioning, which takes no MemorySSA updater, and still claims to keep MemorySSA.
; note: Cure: No invalidation call clears it; only rebuilding the analysis does.
; note: Impact: None found.
; passes: loop-mssa(licm,loop-flatten)
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-mssa(licm,loop-flatten),print<memoryssa><no-ensure-optimized-uses>' %s -disable-output 2>&1 | FileCheck %s
; CHECK: MemorySSA for function
; CHECK-NOT: 2 = MemoryPhi({loop.lver.check,1},{latch,2})

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"

@grid = external global [8 x [8 x [16 x i32]]], align 16

define void @f(i64 %n) {
entry:
  br label %loop

loop:
  %iv = phi i64 [ %iv.next, %latch ], [ 0, %entry ]
  br label %loop2

loop2:
  %iv2 = phi i64 [ 0, %loop ], [ %iv2.next, %loop2 ]
  %iv2.next = add i64 %iv2, 1
  %cmp = icmp ult i64 %iv2.next, 2
  br i1 %cmp, label %loop2, label %latch

latch:
  %iv.next = add i64 %iv, 1
  %cmp2 = icmp ne i64 %iv.next, %n
  store i32 0, ptr @grid, align 4
  br i1 %cmp2, label %loop, label %exit

exit:
  ret void
}
