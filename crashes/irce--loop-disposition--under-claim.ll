; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: irce/loop-disposition/under-claim
; grade: mismatch
; finding: {0,+,1}<%loop2> is cached as Variant in %loop; recomputed, it is Invariant.
; versions: 19 20 21 22 23
; passes: irce
; warm-up: loop-dispositions@start
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'irce/loop-disposition/under-claim' %s

define void @f() {
entry:
  br label %loop

body:
  %cmp = icmp sgt i32 %iv.next, 2
  br i1 %cmp, label %exit, label %loop

exit:
  unreachable

loop:
  %iv = phi i32 [ 1, %entry ], [ %iv.next, %body ]
  %iv.next = add i32 %iv, 1
  %cmp2 = icmp sgt i32 %iv.next, 2
  br i1 %cmp2, label %body2, label %body

body2:
  br label %loop2

loop2:
  %iv2 = phi i16 [ %iv2.next, %loop2 ], [ 0, %body2 ]
  %iv2.next = add i16 %iv2, 1
  br label %loop2
}
