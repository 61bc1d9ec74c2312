; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: licm/memory-ssa/skipped-store
; grade: wrong
; finding: In MemorySSA, the store in %loop.loopexit reaches past the store in %loop.loopexit, which writes through the same pointer.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): Promotion inserts a store above another, whose optimized link still reaches past it.
; note: Cure: No invalidation call clears it; only rebuilding the analysis does.
; note: Impact: None found.
; passes: loop-mssa(licm)
; warm-up: clobbers@licm
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'licm/memory-ssa/skipped-store' %s

define void @f(i1 %c, i1 %c2) {
entry:
  %val = alloca [64 x i64], align 16
  br label %loop

loop:
  br label %loop2

loop2:
  br label %loop3

loop3:
  br i1 %c2, label %loop2, label %latch

latch:
  br i1 %c, label %loop, label %latch2

latch2:
  store i32 0, ptr %val, align 4
  br label %loop3
}
