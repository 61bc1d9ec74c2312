; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-versioning-licm/loop-disposition/under-claim
; grade: mismatch
; finding: {1,+,1}<%loop2> is cached as Variant in %loop; recomputed, it is Invariant.
; versions: 19 20 21 22 23
; passes: loop(loop-versioning-licm)
; warm-up: loop-dispositions@start
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'loop-versioning-licm/loop-disposition/under-claim' %s

define void @f(ptr %p, ptr %p2) {
entry:
  br label %loop

loop:
  %loaded = load i32, ptr %p2, align 4
  store i32 0, ptr %p, align 4
  br i1 false, label %loop, label %body

body:
  br label %loop2

loop2:
  %iv = phi i16 [ 1, %body ], [ %iv.next, %loop2 ]
  %iv.next = add i16 %iv, 1
  br label %loop2
}
