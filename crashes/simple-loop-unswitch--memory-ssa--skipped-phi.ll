; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: simple-loop-unswitch/memory-ssa/skipped-phi
; grade: mismatch
; finding: In MemorySSA, the MemoryPhi of %latch2 takes the store in %entry from %latch2.split, but the nearest access is the MemoryPhi of %loop.
; versions: 19 20 21 22 23
; upstream: https://github.com/llvm/llvm-project/issues/179229
; passes: loop-mssa(simple-loop-unswitch<nontrivial;no-trivial>)
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'simple-loop-unswitch/memory-ssa/skipped-phi' %s

@g = external global i64, align 8

define void @f(i1 %c, i32 %n) {
entry:
  store i32 0, ptr @g, align 1
  br label %loop

loop:
  br label %loop2

loop2:
  switch i32 %n, label %latch [
    i32 2, label %latch2
    i32 3, label %loop
  ]

latch:
  br i1 %c, label %loop2, label %latch2

latch2:
  br label %loop
}
