; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: stalefuzz-rotate/loop-metadata/non-latch
; grade: mismatch
; finding: %latch carries !llvm.loop but is the latch of no loop.
; versions: 19 20 21 22 23
; passes: stalefuzz-rotate
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-mssa(loop-rotate)' %s -S | FileCheck %s
; CHECK: {{^}}latch:
; CHECK-NOT: !llvm.loop
; CHECK: {{^[^ ]}}

define void @f(i32 %n, i1 %c, i1 %c2) {
entry:
  br label %loop

loop:
  %iv = phi i32 [ %n, %latch ], [ 0, %entry ]
  br i1 %c2, label %latch, label %exit2

latch:
  br i1 %c, label %loop, label %exit, !llvm.loop !0

exit:
  ret void

exit2:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"loop1"}
