; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: stalefuzz-break-backedge/loop-form/shared-exit
; grade: mismatch
; finding: The exit %latch2 of the loop %loop is also reached from outside the loop.
; versions: 19 20 21 22 23
; passes: stalefuzz-break-backedge
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-mssa(loop-deletion)' %s -S -o %t.left
; RUN: opt -passes='loop-mssa(loop-deletion),loop-simplify' %s -S -o %t.restored
; RUN: diff %t.left %t.restored

define void @f(i1 %c, i1 %c2, i1 %c3) {
entry:
  br label %loop

body:
  br label %latch

loop:
  br i1 %c3, label %body2, label %latch

latch:
  br label %loop

body2:
  br label %loop2

loop2:
  br i1 true, label %exit, label %body3

body3:
  br i1 %c2, label %body4, label %latch2

latch2:
  br label %loop2

body4:
  br i1 %c, label %body, label %body5

body5:
  br label %latch2

exit:
  ret void
}
