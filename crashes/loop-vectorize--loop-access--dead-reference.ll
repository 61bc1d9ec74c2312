; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-vectorize/loop-access/dead-reference
; grade: wrong
; finding: Loop-access info names a deleted loop or instruction.
; versions: 22 23
; note: Cause (model-analysed): LoopAccessInfoManager::clear keeps entries that need no run-time checks, and the vectorizer preserves the analysis although it has deleted the scalar loop.
; note: Caveat: Here the key is the deleted loop, which no query can name.
; note: Cure: No invalidation call clears it; only rebuilding the analysis does.
; note: Impact: None found.
; note: No report found.
; passes: loop-vectorize
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'loop-vectorize/loop-access/dead-reference' %s

target triple = "x86_64-unknown-linux-gnu"

define void @f() {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 0, %entry ], [ %iv.next, %loop ]
  %iv2 = phi i64 [ 0, %entry ], [ %iv2.next, %loop ]
  %iv.next = add i32 %iv, 1
  %iv2.next = add i64 %iv2, 1
  %cmp = icmp ule i32 %iv.next, 3
  br i1 %cmp, label %loop, label %exit

exit:
  %lcssa = phi i64 [ %iv2.next, %loop ]
  ret void
}
