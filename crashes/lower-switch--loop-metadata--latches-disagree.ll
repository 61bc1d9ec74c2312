; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: lower-switch/loop-metadata/latches-disagree
; grade: mismatch
; finding: The latch %latch carries an !llvm.loop that another latch of its loop lacks.
; versions: 19 20 21 22 23
; passes: lower-switch
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes=lower-switch %s -S | FileCheck %s
; CHECK: {{^}}LeafBlock:
; CHECK-NOT: {{^  br [^!]*$}}
; CHECK: {{^[^ ]}}

define void @f(i32 %n) {
entry:
  br label %loop

loop:
  switch i32 %n, label %loop [
    i32 2, label %latch
    i32 3, label %latch
  ], !llvm.loop !0

latch:
  br label %loop, !llvm.loop !0
}

!0 = distinct !{!0, !1, !2}
!1 = !{!"loop12"}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
