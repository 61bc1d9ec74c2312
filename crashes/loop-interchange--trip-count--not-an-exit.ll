; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-interchange/trip-count/not-an-exit
; grade: wrong
; finding: The cached count of the loop %loop2 names the exit %latch, which no longer leaves the loop.
; versions: 22
; note: Cause (model-analysed): Interchange splits the inner latch, and the cached count goes on naming the old exiting block.
; note: Cure: SE.forgetLoop(%loop2) after the pass clears it.
; note: Impact: None found.
; passes: loop(loop-interchange)
; option: -loop-interchange-profitabilities=ignore
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'loop-interchange/trip-count/not-an-exit' %s

define void @f(i32 %n, i32 %n2) {
entry:
  br label %loop

loop:
  %iv = phi i32 [ %iv.next, %latch2 ], [ 0, %entry ]
  br label %loop2

loop2:
  %iv2 = phi i32 [ %iv2.next, %latch ], [ 0, %loop ]
  switch i32 %n, label %latch [
    i32 2, label %latch
  ]

latch:
  %iv2.next = add nuw nsw i32 %iv2, 2
  %cmp = icmp slt i32 %iv2, %n2
  br i1 %cmp, label %loop2, label %latch2

latch2:
  %iv.next = add i32 %iv, 1
  %cmp2 = icmp uge i32 %iv, %n
  br i1 %cmp2, label %exit, label %loop

exit:
  ret void
}
