; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: licm/memory-ssa/clobbered
; grade: wrong
; finding: The cache says that the memory of the store in %exit is unwritten since its MemorySSA target, but with %p = buffer 0 + 8, %p2 = buffer 0 + 8, %n = 5 it is written in between in iteration 0.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): Promotion inserts a store above another, whose optimized link still reaches past it.
; note: Cure: No invalidation call clears it; only rebuilding the analysis does.
; note: Impact: None found.
; passes: loop-mssa(licm)
; warm-up: clobbers@start
; runs: 2
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'licm/memory-ssa/clobbered' %s

define void @f(ptr %p, ptr %p2, i64 %n) {
entry:
  br label %loop

loop:
  %iv = phi i64 [ %n, %latch ], [ 0, %entry ]
  %cmp = icmp ule i64 %iv, 2
  br i1 %cmp, label %latch, label %exit

latch:
  %lcssa = phi i32 [ 0, %loop ]
  store i32 %lcssa, ptr %p2, align 4
  br label %loop

exit:
  store i16 0, ptr %p, align 1
  ret void
}
