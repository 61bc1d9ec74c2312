; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: licm/memory-ssa/skipped-store
; grade: wrong
; finding: In MemorySSA, the store in %exit reaches past the store in %exit, which writes through the same pointer.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): LICM's promotion adds a store to an exit block with MemorySSAUpdater::insertDef. That gives the next store a new defining access but leaves its optimized link, which now reaches past the new store.
; note: Cure: No invalidation call clears it; only rebuilding the analysis does.
; note: Impact: None found.
; note: No report found.
; passes: loop-mssa(licm)
; warm-up: clobbers@start
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<memoryssa-walker>,loop-mssa(licm),print<memoryssa-walker>' %s -disable-output 2>&1 | FileCheck %s
; CHECK-COUNT-2: MemorySSA (walker) for function
; CHECK-NOT: MemoryDef(3)->liveOnEntry

define void @f(i64 %n, ptr %p) {
entry:
  br label %loop

loop:
  %iv = phi i64 [ 0, %entry ], [ %n, %latch ]
  br i1 false, label %exit, label %latch

latch:
  %cast = trunc i64 %iv to i16
  store i16 %cast, ptr %p, align 1
  br label %loop

exit:
  store i32 0, ptr %p, align 4
  ret void
}
