; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: stalefuzz-break-backedge/loop-metadata/non-latch
; grade: mismatch
; finding: %loop2 carries !llvm.loop but is the latch of no loop.
; versions: 19 20 21 22 23
; passes: stalefuzz-break-backedge
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-mssa(loop-deletion)' %s -S | FileCheck %s
; CHECK: {{^}}loop2:
; CHECK-NOT: !llvm.loop
; CHECK: {{^[^ ]}}

define void @f(i1 %c) {
entry:
  br label %loop

loop:
  %cmp = icmp sge i32 0, 0
  br i1 %cmp, label %exit, label %body

body:
  br i1 %c, label %body2, label %loop2

body2:
  br label %loop2

loop2:
  br i1 true, label %loop, label %body2, !llvm.loop !0

exit:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"loop1"}
