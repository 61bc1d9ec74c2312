; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: indvars/trip-count/count-differs
; grade: mismatch
; finding: The cached count of the loop %loop is 1; recomputed, it is 0.
; versions: 19 20 21 22 23
; note: Cure: SE.forgetLoop(%loop) after the pass clears it.
; passes: loop-mssa(indvars)
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-mssa(indvars),print<scalar-evolution>' %s -disable-output 2>&1 | FileCheck %s
; CHECK: Classifying expressions for
; CHECK-NOT: Loop %loop: backedge-taken count is i64 1

define void @f() {
entry:
  br label %loop

loop:
  %iv = phi i64 [ 0, %entry ], [ %iv.next, %latch ]
  call void (i1, ...) @llvm.experimental.guard(i1 false) [ "deopt"() ]
  br label %latch

latch:
  %iv.next = add i64 %iv, 1
  %cmp = icmp uge i64 %iv.next, 2
  br i1 %cmp, label %exit, label %loop

exit:
  ret void
}

declare void @llvm.experimental.guard(i1, ...)
