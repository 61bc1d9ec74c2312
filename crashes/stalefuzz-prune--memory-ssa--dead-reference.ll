; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: stalefuzz-prune/memory-ssa/dead-reference
; grade: mismatch
; finding: MemorySSA holds an access for a deleted instruction.
; versions: 19 20 21 22 23
; note: Cure: No invalidation call clears it; only rebuilding the analysis does.
; passes: gvn,stalefuzz-prune
; warm-up: memory-ssa@start
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'stalefuzz-prune/memory-ssa/dead-reference' %s

define void @f() {
entry:
  br label %loop

loop:
  call void @llvm.assume(i1 false)
  br label %loop
}

declare void @llvm.assume(i1 noundef) #0

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
