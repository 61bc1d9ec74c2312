; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: stalefuzz-split-latch/memory-ssa/clobbered
; grade: mismatch
; finding: The cache says that the memory of %loaded is unwritten since its MemorySSA target, but with %n = 5, %n2 = 8, %c = 0, %p = buffer 3 + 0, %c2 = 0 it is written in between in iteration 1.
; versions: 19 20 21 22
; note: Cure: No invalidation call clears it; only rebuilding the analysis does.
; passes: stalefuzz-split-latch<2;1>
; warm-up: memory-ssa@start
; runs: 2
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'stalefuzz-split-latch/memory-ssa/clobbered' %s

define void @f(i32 %n, i32 %n2, i1 %c, ptr %p, i1 %c2) {
entry:
  br label %loop

loop:
  br label %loop2

body:
  br label %latch2

loop2:
  %iv = phi i32 [ 0, %loop ], [ %merged, %latch2 ]
  %loaded = load i32, ptr %p, align 1
  %cmp = icmp ult i32 0, %loaded
  br i1 %cmp, label %body2, label %body4

body2:
  br label %loop3

loop3:
  br i1 %c, label %body, label %latch

latch:
  store i16 0, ptr %p, align 1
  br i1 %c2, label %loop3, label %body3

body3:
  br label %body4

body4:
  %val = add i32 %iv, 1
  %cmp2 = icmp uge i32 %val, %n2
  br i1 %cmp2, label %latch3, label %latch2

latch2:
  %merged = phi i32 [ %val, %body4 ], [ 0, %body ]
  br label %loop2

latch3:
  br i1 %c2, label %loop, label %exit

exit:
  ret void
}
