; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-unroll/loop-metadata/non-latch
; grade: mismatch
; finding: %loop2 carries !llvm.loop but is the latch of no loop.
; versions: 19 20 21 22 23
; passes: loop-unroll
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes=loop-unroll %s -S | FileCheck %s
; CHECK: {{^}}loop2:
; CHECK-NOT: !llvm.loop
; CHECK: {{^[^ ]}}

define void @f(i1 %c, i1 %c2) {
entry:
  br label %loop

loop:
  br i1 %c2, label %loop2, label %loop, !llvm.loop !0

loop2:
  br i1 %c, label %latch, label %loop, !llvm.loop !0

latch:
  br label %loop2
}

!0 = distinct !{!0, !1, !2}
!1 = !{!"loop1"}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
