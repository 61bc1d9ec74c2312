; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: simple-loop-unswitch/loop-metadata/non-latch
; grade: mismatch
; finding: %entry.split carries !llvm.loop but is the latch of no loop.
; versions: 19 20 21 22 23
; passes: loop-mssa(simple-loop-unswitch)
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-mssa(simple-loop-unswitch)' %s -S | FileCheck %s
; CHECK: {{^}}entry.split:
; CHECK-NOT: !llvm.loop
; CHECK: {{^[^ ]}}

define void @f(i1 %c, i1 %c2) {
entry:
  br label %loop

loop:
  br i1 %c2, label %exit2, label %latch

latch:
  br i1 %c, label %loop, label %exit, !llvm.loop !0

exit:
  ret void

exit2:
  ret void
}

!0 = distinct !{!0, !1, !2}
!1 = !{!"loop23"}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
