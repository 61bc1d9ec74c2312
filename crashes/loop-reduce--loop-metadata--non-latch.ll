; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-reduce/loop-metadata/non-latch
; grade: mismatch
; finding: %latch.exit_crit_edge carries !llvm.loop but is the latch of no loop.
; versions: 21 22 23
; passes: loop(loop-reduce)
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop(loop-reduce)' %s -S | FileCheck %s
; CHECK: {{^}}latch.exit_crit_edge:
; CHECK-NOT: !llvm.loop
; CHECK: {{^[^ ]}}

target datalayout = "e-i64:64-n8:16:32:64-S128"

define void @f(i1 %c) {
entry:
  br label %loop

loop:
  %iv = phi i64 [ 0, %entry ], [ %iv.next, %latch ]
  br i1 %c, label %latch, label %exit

latch:
  %iv.next = add i64 %iv, 2
  br i1 %c, label %loop, label %exit, !llvm.loop !0

exit:
  %merged = phi i64 [ 0, %loop ], [ %iv.next, %latch ]
  ret void
}

!0 = distinct !{!0, !1, !2}
!1 = !{!"loop1"}
!2 = !{!"llvm.loop.unroll.disable"}
