; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: stalefuzz-peel/scev-value/dead-exit-phi
; grade: mismatch
; finding: ConstantEvolutionLoopExitValue has an entry for a deleted phi.
; versions: 19 20 21 22 23
; note: Cure: SE.forgetValue(%val) before the pass clears it.
; passes: loop-mssa(licm),stalefuzz-peel<1;1>
; warm-up: scopes@licm
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'stalefuzz-peel/scev-value/dead-exit-phi' %s

@g = external global i64, align 8

define void @f(i1 %c) {
entry:
  br label %loop

loop:
  br label %loop2

loop2:
  %iv = phi i64 [ %iv.next, %loop2 ], [ 0, %loop ]
  %iv2 = phi i32 [ %val, %loop2 ], [ 0, %loop ]
  store i32 %iv2, ptr @g, align 4
  %val = add i32 0, 1
  %iv.next = add i64 %iv, 1
  %cmp = icmp slt i64 %iv.next, 2
  br i1 %cmp, label %loop2, label %loop3

loop3:
  br i1 %c, label %loop3, label %loop
}
