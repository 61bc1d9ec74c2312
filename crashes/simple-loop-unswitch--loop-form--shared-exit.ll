; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: simple-loop-unswitch/loop-form/shared-exit
; grade: mismatch
; finding: The exit %exit.split of the loop %loop is also reached from outside the loop.
; versions: 19 20 21 22 23
; passes: loop-mssa(simple-loop-unswitch)
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-mssa(simple-loop-unswitch)' %s -S -o %t.left
; RUN: opt -passes='loop-mssa(simple-loop-unswitch),loop-simplify' %s -S -o %t.restored
; RUN: diff %t.left %t.restored

define void @f(i1 %c, i1 %c2) {
entry:
  br label %loop

loop:
  br label %loop2

latch:
  br i1 %c2, label %loop2, label %loop

loop2:
  %val = or i1 %c, true
  br i1 %val, label %exit, label %latch

exit:
  ret void
}
