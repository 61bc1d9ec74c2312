; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-flatten/memory-ssa/missing-access
; grade: wrong
; finding: MemorySSA has no access for the store in %loop2.lver.orig; recomputed, it has a MemoryDef.
; versions: 19 20 21 22 23
; upstream: https://github.com/llvm/llvm-project/pull/220290
; note: Cause (model-analysed): LoopFlatten versions the nest through LoopVersioning, which takes no MemorySSA updater, and still claims to keep MemorySSA.
; note: Cure: No invalidation call clears it; only rebuilding the analysis does.
; note: Impact: None found.
; passes: loop-mssa(loop-flatten)
; option: -loop-flatten-widen-iv=false
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-mssa(loop-flatten),print<memoryssa><no-ensure-optimized-uses>' -loop-flatten-widen-iv=false %s -disable-output 2>&1 | FileCheck %s
; CHECK: MemorySSA for function
; CHECK-COUNT-2: MemoryDef

target datalayout = "e-i64:64-n8:16:32:64-S128"

define void @f(i16 %n, ptr %p) {
entry:
  br label %loop

loop:
  %iv = phi i16 [ 0, %entry ], [ %iv.next, %latch ]
  br label %loop2

loop2:
  %iv2 = phi i16 [ 0, %loop ], [ %iv2.next, %loop2 ]
  store i32 0, ptr %p, align 4
  %iv2.next = add i16 %iv2, 1
  %cmp = icmp ne i16 %iv2.next, 2
  br i1 %cmp, label %loop2, label %latch

latch:
  %iv.next = add i16 %iv, 1
  %cmp2 = icmp ne i16 %iv.next, %n
  br i1 %cmp2, label %loop, label %exit

exit:
  ret void
}
