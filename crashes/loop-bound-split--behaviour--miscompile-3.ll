; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-bound-split/behaviour/miscompile
; grade: wrong
; finding: Before the pass, when run, the run is defined; after it, the run is undefined (access out of bounds).
; versions: 19 20 21 22 23
; note: Cause (model-analysed): splitLoopBound puts the new bound into the exit test whatever its predicate is. With a loop that continues on sgt, a smaller bound makes it run on instead of stopping.
; note: Impact: The finding is itself a crash or a change of behaviour.
; note: No report found.
; passes: loop(loop-bound-split)
; runs: 2
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'loop-bound-split/behaviour/miscompile' %s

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
