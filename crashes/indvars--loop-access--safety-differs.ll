; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: indvars/loop-access/safety-differs
; grade: mismatch
; finding: The accesses of the loop %loop3 are cached as safe to vectorize; recomputed, they are not.
; versions: 19 20 21 22 23
; note: Cure: No invalidation call clears it; only rebuilding the analysis does.
; passes: loop-mssa(indvars),loop-load-elim,loop-mssa(indvars)
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-mssa(indvars),loop-load-elim,loop-mssa(indvars),print<access-info>' %s -disable-output 2>&1 | FileCheck %s
; CHECK: Loop Access Analysis' for function
; CHECK: {{^ *}}loop3:
; CHECK-NOT: Memory dependences are safe
; CHECK: Run-time memory checks:

define void @f(i32 %n, i64 %n2, ptr %p, i1 %c) {
entry:
  %cmp = icmp ugt i32 0, 0
  br i1 %cmp, label %loop, label %exit2

loop:
  %iv = phi i64 [ %iv.next, %latch2 ], [ 0, %entry ]
  %cast = trunc i64 %iv to i32
  br label %loop2

loop2:
  %iv2 = phi i32 [ %cast, %loop ], [ %iv2.next, %latch ]
  br i1 %c, label %loop3, label %latch

loop3:
  %iv3 = phi i32 [ %iv3.next, %loop3 ], [ 0, %loop2 ]
  store i32 0, ptr %p, align 4
  %iv3.next = add i32 %iv3, 1
  %cmp2 = icmp sle i32 %iv3, 2
  br i1 %cmp2, label %loop3, label %latch

latch:
  %iv2.next = add i32 %iv2, 1
  %cmp3 = icmp slt i32 %iv2.next, %n
  br i1 %cmp3, label %loop2, label %latch2

latch2:
  %iv.next = add i64 %iv, 2
  %cmp4 = icmp sge i64 %iv.next, %n2
  br i1 %cmp4, label %exit, label %loop

exit:
  ret void

exit2:
  ret void
}
