; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-unroll-full/loop-form/shared-exit
; grade: mismatch
; finding: The exit %exit.loopexit of the loop %loop2.peel3 is also reached from outside the loop.
; versions: 19 20 21 22 23
; passes: loop(loop-unroll-full)
; option: -unroll-force-peel-count=1
; option: -unroll-allow-loop-nests-peeling
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop(loop-unroll-full)' -unroll-force-peel-count=1 -unroll-allow-loop-nests-peeling %s -S -o %t.left
; RUN: opt -passes='loop(loop-unroll-full),loop-simplify' -unroll-force-peel-count=1 -unroll-allow-loop-nests-peeling %s -S -o %t.restored
; RUN: diff %t.left %t.restored

define void @f(i1 %c, i1 %c2) {
entry:
  br label %loop

loop:
  br label %loop2

loop2:
  br i1 %c2, label %loop, label %latch

latch:
  br i1 %c, label %exit, label %loop2

exit:
  ret void
}
