; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-vectorize/scev-value/dead-exit-phi
; grade: wrong
; finding: ConstantEvolutionLoopExitValue has an entry for a deleted phi.
; versions: 22 23
; note: Cause (model-analysed): forgetLoop erases a phi's cached exit value only if the phi still has an expression, so the entry outlives the phi.
; note: Cure: SE.forgetValue(%iv2) before the pass clears it.
; note: Impact: None found.
; passes: loop-vectorize
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'loop-vectorize/scev-value/dead-exit-phi' %s

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define void @f() {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 0, %entry ], [ %iv.next, %loop ]
  %iv2 = phi i32 [ 0, %entry ], [ %iv2.next, %loop ]
  %iv2.next = mul i32 %iv2, 1
  %iv.next = add i32 %iv, 1
  %cmp = icmp slt i32 %iv.next, 2
  br i1 %cmp, label %loop, label %exit

exit:
  %lcssa = phi i32 [ %iv2.next, %loop ]
  ret void
}
