; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-bound-split/behaviour/undefined-behaviour
; grade: wrong
; finding: Before the pass, when run, the run is defined; after it, the run is undefined (access out of bounds).
; versions: 19 20 21 22 23
; note: Cause (model-analysed): The new bounds are not computed for the predicates and increments that the tests really use, so iterations run in the wrong loop or not at all.
; note: Cure: No invalidation applies: the fault is not in a stale cache.
; note: Impact: The finding is itself a crash or a change of behaviour.
; passes: loop(loop-bound-split)
; runs: 2
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'loop-bound-split/behaviour/undefined-behaviour' %s

@a = external global [512 x i32], align 16

define void @f() {
entry:
  br label %loop

loop:
  %iv = phi i32 [ %iv.next, %latch ], [ 0, %entry ]
  %cmp = icmp slt i32 %iv, 2
  br i1 %cmp, label %body, label %body2

body:
  %cast = zext i32 %iv to i64
  %addr = getelementptr i32, ptr @a, i64 %cast
  store i32 0, ptr %addr, align 4
  br label %latch

body2:
  br label %latch

latch:
  %iv.next = add i32 %iv, 1
  %cmp2 = icmp sgt i32 %iv.next, 2
  br i1 %cmp2, label %loop, label %exit

exit:
  ret void
}
