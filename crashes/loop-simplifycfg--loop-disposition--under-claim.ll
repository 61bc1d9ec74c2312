; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-simplifycfg/loop-disposition/under-claim
; grade: mismatch
; finding: {0,+,1}<%loop2> is cached as Variant in %loop; recomputed, it is Invariant.
; versions: 19 20 21 22 23
; passes: loop-mssa(loop-simplifycfg)
; warm-up: loop-dispositions@loop-simplifycfg
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'loop-simplifycfg/loop-disposition/under-claim' %s

define void @f(i1 %c) {
entry:
  br label %loop

loop:
  br i1 %c, label %latch, label %exit

latch:
  br i1 true, label %loop, label %loop2

exit:
  ret void

loop2:
  %iv = phi i32 [ 0, %latch ], [ %iv.next, %loop2 ]
  %iv.next = add i32 %iv, 1
  br label %loop2
}
