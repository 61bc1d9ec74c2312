; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: dfa-jump-threading/loop-metadata/non-latch
; grade: mismatch
; finding: %loop carries !llvm.loop but is the latch of no loop.
; versions: 19 20 21 22 23
; passes: dfa-jump-threading
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes=dfa-jump-threading %s -S | FileCheck %s
; CHECK: {{^}}loop:
; CHECK-NOT: !llvm.loop
; CHECK: {{^[^ ]}}

define void @f() {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 1, %entry ], [ 2, %loop ]
  switch i32 %iv, label %loop [
    i32 1, label %exit
    i32 2, label %exit2
  ], !llvm.loop !0

exit:
  ret void

exit2:
  ret void
}

!0 = distinct !{!0, !1, !2}
!1 = !{!"loop1"}
!2 = !{!"llvm.loop.mustprogress"}
