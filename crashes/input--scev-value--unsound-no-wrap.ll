; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: input/scev-value/unsound-no-wrap
; grade: wrong
; finding: For %val the cache says that {2147483646,+,1}<nuw><nsw><%loop> is nsw, but with %n = 8 it wraps to -2147483648 in iteration 2. A recomputation is false too: the analysis is unsound, not stale.
; versions: 19 20 21 22 23
; upstream: https://github.com/llvm/llvm-project/pull/80430
; note: Cause (model-analysed): createSimpleAffineAddRec copies an increment's flags to the phi's recurrence even if the increment may be poison. Equal recurrences share one node, so a value that is not poison gets them too.
; note: Impact: None found.
; passes: no-op-function
; warm-up: printer@start
; runs: 2
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'input/scev-value/unsound-no-wrap' %s

define void @f(i32 %n) {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 0, %entry ], [ %iv.next, %latch ]
  %iv2 = phi i32 [ 2147483646, %entry ], [ %iv2.next, %latch ]
  %val = add i32 %iv, 2147483646
  %iv2.next = add nsw i32 %iv2, 1
  %cmp = icmp slt i32 %iv, %n
  br i1 %cmp, label %latch, label %exit

latch:
  %iv.next = add i32 %iv, 1
  br label %loop

exit:
  ret void
}
