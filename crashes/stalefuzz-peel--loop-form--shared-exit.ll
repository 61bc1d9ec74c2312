; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: stalefuzz-peel/loop-form/shared-exit
; grade: mismatch
; finding: The exit %exit of the loop %loop2.peel is also reached from outside the loop.
; versions: 19 20 21 22 23
; passes: stalefuzz-peel<1;1>
; option: -unroll-peel-count=1
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop(loop-unroll-full)' -unroll-peel-count=1 -unroll-force-peel-count=1 %s -S -o %t.left
; RUN: opt -passes='loop(loop-unroll-full),loop-simplify' -unroll-peel-count=1 -unroll-force-peel-count=1 %s -S -o %t.restored
; RUN: diff %t.left %t.restored

define void @f(i1 %c, i1 %c2) {
entry:
  br label %loop

loop:
  br label %loop2

loop2:
  br i1 %c2, label %exit, label %latch

latch:
  br i1 %c, label %loop2, label %latch2

latch2:
  br label %loop

exit:
  ret void
}
