; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: stalefuzz-unroll/block-disposition/dead-block
; grade: mismatch
; finding: A disposition of -1 is still cached for a deleted block.
; versions: 19 20 21 22 23
; note: Cure: SE.forgetBlockAndLoopDispositions() after the pass clears it.
; passes: stalefuzz-unroll<2;1>
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'stalefuzz-unroll/block-disposition/dead-block' %s

define void @f(i32 %n, i1 %c) {
entry:
  br label %loop

loop:
  %cmp = icmp slt i32 0, %n
  br i1 %cmp, label %body, label %latch

body:
  br label %loop2

loop2:
  %iv = phi i32 [ %n, %loop2 ], [ 0, %body ]
  %val = add i32 %iv, 1
  %cmp2 = icmp slt i32 %val, %n
  br i1 %cmp2, label %loop2, label %body2

body2:
  br label %latch

latch:
  br i1 %c, label %loop, label %body3

body3:
  br label %loop3

loop3:
  br label %loop3
}
