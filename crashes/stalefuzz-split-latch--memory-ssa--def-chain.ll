; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: stalefuzz-split-latch/memory-ssa/def-chain
; grade: mismatch
; finding: In MemorySSA, the call in %body takes liveOnEntry, which is not the latest def on every path.
; versions: 20 21 22
; note: Cure: No invalidation call clears it; only rebuilding the analysis does.
; passes: stalefuzz-split-latch
; warm-up: memory-ssa@start
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'stalefuzz-split-latch/memory-ssa/def-chain' %s

@e = external global [512 x i32], align 16

define void @f(ptr %p, i1 %c) {
entry:
  br label %loop

loop:
  br i1 %c, label %latch, label %body

body:
  call void @llvm.memmove.p0.p0.i64(ptr %p, ptr @e, i64 0, i1 false)
  br label %latch

latch:
  br label %loop
}

declare void @llvm.memmove.p0.p0.i64(ptr writeonly captures(none), ptr readonly captures(none), i64, i1 immarg) #0

attributes #0 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
