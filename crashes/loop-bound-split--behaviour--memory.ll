; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-bound-split/behaviour/memory
; grade: wrong
; finding: Before the pass, with %p = buffer 0 + 0, byte 512 of buffer 0 is 1; after it, byte 512 of buffer 0 is 0.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): The new bounds are not computed for the predicates and increments that the tests really use, so iterations run in the wrong loop or not at all.
; note: Cure: No invalidation applies: the fault is not in a stale cache.
; note: Impact: The finding is itself a crash or a change of behaviour.
; passes: loop(loop-bound-split)
; runs: 2
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'loop-bound-split/behaviour/memory' %s

define void @f(ptr %p) {
entry:
  br label %loop

loop:
  %iv = phi i64 [ %iv.next, %latch ], [ 0, %entry ]
  %cmp = icmp slt i64 %iv, 2
  br i1 %cmp, label %body, label %body2

body:
  %cast = trunc i64 %iv to i32
  store i32 %cast, ptr %p, align 4
  br label %latch

body2:
  br label %latch

latch:
  %iv.next = add i64 %iv, 1
  %cmp2 = icmp slt i64 %iv.next, 2
  br i1 %cmp2, label %loop, label %exit

exit:
  ret void
}
