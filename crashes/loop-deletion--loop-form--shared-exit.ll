; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-deletion/loop-form/shared-exit
; grade: mismatch
; finding: The exit %loop2.backedge of the loop %loop is also reached from outside the loop.
; versions: 19 20 21 22 23
; passes: loop-mssa(loop-deletion)
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-mssa(loop-deletion)' %s -S -o %t.left
; RUN: opt -passes='loop-mssa(loop-deletion),loop-simplify' %s -S -o %t.restored
; RUN: diff %t.left %t.restored

define void @f(i1 %c, i1 %c2) {
entry:
  br label %loop

loop:
  br label %loop2

loop2:
  br i1 false, label %latch, label %loop

latch:
  br i1 %c2, label %loop2, label %body

body:
  br i1 %c, label %latch2, label %latch3

latch2:
  br label %loop

latch3:
  br label %loop2
}
