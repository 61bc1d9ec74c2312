; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: simple-loop-unswitch/memory-ssa/skipped-phi
; grade: mismatch
; finding: In MemorySSA, the MemoryPhi of %loop.loopexit takes the call in %entry from %loop.loopexit.split, but the nearest access is the MemoryPhi of %loop.
; versions: 20 21 22 23
; note: Cure: No invalidation call clears it; only rebuilding the analysis does.
; passes: loop-mssa(simple-loop-unswitch<nontrivial;no-trivial>)
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-mssa(simple-loop-unswitch<nontrivial;no-trivial>),print<memoryssa><no-ensure-optimized-uses>' %s -disable-output 2>&1 | FileCheck %s
; CHECK: MemorySSA for function
; CHECK-NOT: 33 = MemoryPhi({loop.loopexit.split.us.us18.us,32},{loop.loopexit.split.us16.us62,1})

define void @f(i32 %n, i1 %c, ptr %p) {
entry:
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 0, i1 false)
  br label %loop

loop:
  br label %loop2

loop2:
  switch i32 %n, label %body [
    i32 2, label %exit2
    i32 3, label %latch
  ]

body:
  br i1 %c, label %exit, label %latch

latch:
  br i1 false, label %loop2, label %loop

exit:
  ret void

exit2:
  ret void
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #0

attributes #0 = { nocallback nofree nounwind willreturn memory(argmem: write) }
