; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: simplifycfg/loop-metadata/id-moved
; grade: wrong
; finding: The loop %loop now has an !llvm.loop that was not its own.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): TryToSimplifyUncondBranchFromEmptyBlock copies an empty block's loop ID to all its predecessors without checking that the block is a latch, and so overwrites a real ID.
; note: Caveat: The input already has a loop ID on a block that is no latch.
; note: Impact: None found.
; note: No report found.
; passes: simplifycfg
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes=simplifycfg %s -S | FileCheck %s
; CHECK{LITERAL}: !{!"loop21"}

define void @f(i1 %c, i1 %c2) {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 0, %entry ], [ 0, %latch ]
  br i1 %c2, label %latch, label %body

latch:
  br i1 %c, label %body, label %loop, !llvm.loop !0

body:
  br label %loop2, !llvm.loop !2

loop2:
  br label %loop2
}

!0 = distinct !{!0, !1}
!1 = !{!"loop21"}
!2 = distinct !{!2, !3}
!3 = !{!"misplaced"}
