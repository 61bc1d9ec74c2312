; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-fusion/behaviour/memory
; grade: wrong
; finding: Before the pass, with %n = 8, %p = buffer 1 + 0, byte 512 of buffer 1 is 7; after it, byte 512 of buffer 1 is 0.
; versions: 19 20 21 22
; note: Cause (model-analysed): haveIdenticalGuards compares guard conditions only when both are instructions, so loops with different guards are fused.
; note: Cure: No invalidation applies: the fault is not in a stale cache.
; note: Impact: The finding is itself a crash or a change of behaviour.
; passes: loop-fusion
; runs: 2
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'loop-fusion/behaviour/memory' %s

define void @f(i64 %n, ptr %p) {
entry:
  %cmp = icmp ult i64 2, %n
  br i1 %cmp, label %loop, label %body

loop:
  %iv = phi i64 [ %iv.next, %loop ], [ 0, %entry ]
  %iv.next = add i64 %iv, 1
  %cmp2 = icmp ult i64 %iv.next, %n
  br i1 %cmp2, label %loop, label %body

body:
  br i1 false, label %loop2, label %exit

loop2:
  %iv2 = phi i64 [ %iv2.next, %loop2 ], [ 0, %body ]
  store i32 0, ptr %p, align 4
  %iv2.next = add i64 %iv2, 1
  %cmp3 = icmp ult i64 %iv2.next, %n
  br i1 %cmp3, label %loop2, label %exit

exit:
  ret void
}
