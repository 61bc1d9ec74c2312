; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-unroll-and-jam/loop-disposition/dead-loop
; grade: wrong
; finding: A disposition of 0 is still cached for a deleted loop.
; versions: 19 20 21 22
; upstream: https://github.com/llvm/llvm-project/pull/191250
; note: Cause (model-analysed): UnrollAndJamLoop forgets dispositions at its start, but simplifyLoopAfterUnroll caches new ones before the fully unrolled loop is erased from LoopInfo.
; note: Caveat: No later loop gets the same address, so only the verifier can reach the entry.
; note: Cure: SE.forgetLoopDispositions() after the pass clears it.
; note: Impact: None found.
; passes: loop(loop-unroll-and-jam)
; option: -allow-unroll-and-jam
; option: -unroll-and-jam-count=4
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'loop-unroll-and-jam/loop-disposition/dead-loop' %s

define void @f(i64 %n) {
entry:
  br label %loop

loop:
  br label %loop2

loop2:
  %iv = phi i64 [ 0, %loop ], [ %iv.next, %latch ]
  %cmp = icmp ult i64 %iv, %n
  br i1 %cmp, label %latch, label %latch

latch:
  %iv.next = add i64 %iv, 1
  br i1 false, label %loop2, label %latch2

latch2:
  br i1 false, label %loop, label %exit

exit:
  ret void
}
