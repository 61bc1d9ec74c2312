; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-deletion/loop-metadata/non-latch
; grade: mismatch
; finding: %loop carries !llvm.loop but is the latch of no loop.
; versions: 19 20 21 22 23
; passes: loop-mssa(loop-deletion)
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-mssa(loop-deletion)' %s -S | FileCheck %s
; CHECK: {{^}}loop:
; CHECK-NOT: !llvm.loop
; CHECK: {{^[^ ]}}

define void @f(ptr %p) {
entry:
  br label %loop

loop:
  store i32 1, ptr %p, align 4
  switch i32 2, label %loop [
    i32 2, label %exit
  ], !llvm.loop !0

exit:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unswitch.partial.disable"}
