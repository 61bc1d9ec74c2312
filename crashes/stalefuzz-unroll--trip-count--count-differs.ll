; stalefuzz-reproducer: 1
; llvm: 23.1.4
; signature: stalefuzz-unroll/trip-count/count-differs
; grade: mismatch
; finding: The cached count of the loop %loop2 is 1; recomputed, it is 0.
; versions: 19 20 21 22 23
; passes: stalefuzz-unroll<3;2>
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'stalefuzz-unroll/trip-count/count-differs' %s

define void @f() {
entry:
  br label %loop

loop:
  br i1 true, label %loop, label %body

body:
  br label %loop2

loop2:
  %iv = phi i32 [ %iv.next, %loop2 ], [ 0, %body ]
  %iv.next = add i32 %iv, 2
  %cmp = icmp sle i32 %iv.next, 6
  br i1 %cmp, label %loop2, label %exit

exit:
  ret void
}
