; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: input/loop-access/safety-differs
; grade: mismatch
; finding: The accesses of the loop %loop are cached as safe to vectorize; recomputed, they are not.
; passes: loop-versioning
; warm-up: values@start
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'input/loop-access/safety-differs' %s

define void @f(i32 %n) {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 1, %entry ], [ %iv.next, %loop ]
  %iv2 = phi i32 [ 1, %entry ], [ %iv2.next, %loop ]
  %iv.next = add i32 %iv, 2
  %iv2.next = add nuw nsw i32 %iv2, 2
  %cmp = icmp ult i32 %iv.next, %n
  br i1 %cmp, label %loop, label %exit

exit:
  ret void
}
