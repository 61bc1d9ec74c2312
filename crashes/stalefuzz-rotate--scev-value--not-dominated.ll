; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: stalefuzz-rotate/scev-value/not-dominated
; grade: mismatch
; finding: %val is cached as (%c umin %call2), which does not dominate it.
; versions: 19 20 21 22 23
; note: Cure: SE.forgetValue(%val) after the pass clears it.
; passes: loop(loop-predication),stalefuzz-rotate
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'stalefuzz-rotate/scev-value/not-dominated' %s

define void @f(i1 %c) {
entry:
  %call = call i1 @llvm.experimental.widenable.condition()
  br i1 %call, label %loop, label %exit

exit:
  ret void

loop:
  %iv = phi i64 [ %iv.next, %latch ], [ 0, %entry ]
  %call2 = call i1 @llvm.experimental.widenable.condition()
  %val = and i1 %c, %call2
  br i1 %val, label %latch, label %exit2

exit2:
  ret void

latch:
  %iv.next = add i64 %iv, 1
  %cmp = icmp slt i64 %iv.next, 2
  br i1 %cmp, label %loop, label %exit3

exit3:
  ret void
}

declare noundef i1 @llvm.experimental.widenable.condition() #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(inaccessiblemem: readwrite) }
