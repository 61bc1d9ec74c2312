; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: stalefuzz-prune/memory-ssa/phi-edges
; grade: mismatch
; finding: The MemoryPhi of %loop has edges from %entry, %loop; the predecessors are %entry.
; versions: 19 20 21 22 23
; note: Cure: No invalidation call clears it; only rebuilding the analysis does.
; passes: stalefuzz-prune
; warm-up: memory-ssa@start
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'stalefuzz-prune/memory-ssa/phi-edges' %s

define void @f(ptr %p) {
entry:
  br label %loop

loop:
  store i64 0, ptr %p, align 1
  br i1 false, label %loop, label %exit

exit:
  ret void
}
