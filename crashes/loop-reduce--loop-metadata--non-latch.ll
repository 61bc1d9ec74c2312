; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-reduce/loop-metadata/non-latch
; grade: mismatch
; finding: %latch.exit2_crit_edge carries !llvm.loop but is the latch of no loop.
; versions: 21 22 23
; passes: loop-mssa(loop-reduce)
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-mssa(loop-reduce)' %s -S | FileCheck %s
; CHECK: {{^}}latch.exit2_crit_edge:
; CHECK-NOT: !llvm.loop
; CHECK: {{^[^ ]}}

target datalayout = "e-i64:64-n8:16:32:64-S128"

define void @f(i32 %n, i1 %c) {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 0, %entry ], [ %iv.next, %latch ]
  switch i32 %n, label %latch [
    i32 2, label %exit
    i32 3, label %exit2
  ]

exit:
  ret void

latch:
  %iv.next = add i32 %iv, 1
  br i1 %c, label %loop, label %exit2, !llvm.loop !0

exit2:
  %merged = phi i32 [ 0, %loop ], [ %iv.next, %latch ]
  ret void
}

!0 = distinct !{!0, !1, !2}
!1 = !{!"loop8"}
!2 = !{!"llvm.loop.unroll.count", i32 2}
