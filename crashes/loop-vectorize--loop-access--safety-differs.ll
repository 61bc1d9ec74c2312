; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-vectorize/loop-access/safety-differs
; grade: mismatch
; finding: The accesses of the loop %loop are cached as safe to vectorize; recomputed, they are not.
; versions: 19 20 21 22 23
; note: Cure: No invalidation call clears it; only rebuilding the analysis does.
; passes: loop-vectorize
; option: -force-vector-width=2
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-vectorize,print<access-info>' -force-vector-width=2 %s -disable-output 2>&1 | FileCheck %s
; CHECK: Loop Access Analysis' for function
; CHECK: {{^ *}}loop:
; CHECK-NOT: Memory dependences are safe
; CHECK: Run-time memory checks:

define void @f(i16 %n) {
entry:
  br label %loop

loop:
  %iv = phi i16 [ 0, %entry ], [ %iv.next, %latch ]
  %iv.next = add nsw i16 %iv, 2
  %cmp = icmp ult i16 %iv, %n
  br i1 %cmp, label %latch, label %exit

latch:
  br label %loop

exit:
  ret void
}
