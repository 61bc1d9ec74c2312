; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: licm/memory-ssa/misplaced-access
; grade: wrong
; finding: The accesses of a block are not in the order of its instructions.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): When hoistRegion rehoists an instruction before an earlier rehoisted one, moveInstructionBefore still puts its MemorySSA access last in the block.
; note: Cure: No invalidation call clears it; only rebuilding the analysis does.
; note: Impact: None found.
; note: No report found.
; passes: loop-mssa(licm)
; option: -licm-control-flow-hoisting
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'licm/memory-ssa/misplaced-access' %s

@g = external global i64, align 8
@t = external global i64, align 8

define void @f(ptr noalias align 8 dereferenceable(256) %p, i1 %c) {
entry:
  br label %loop

loop:
  br i1 %c, label %latch, label %latch2

latch:
  %loaded = load i32, ptr %p, align 4
  store i32 %loaded, ptr @g, align 4
  br label %loop

latch2:
  %loaded2 = load i32, ptr %p, align 4
  store i32 %loaded2, ptr @t, align 4
  br label %loop
}
