; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-versioning-licm/block-disposition/over-claim
; grade: wrong
; finding: %loaded is cached as ProperlyDominates for %loop2; recomputed, it is DoesNotDominate.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): LoopVersioning::versionLoop adds a second path to the exit, and neither it nor loop-versioning-licm forgets block dispositions.
; note: Cure: SE.forgetBlockAndLoopDispositions(%loaded) after the pass clears it.
; note: Impact: None found.
; note: No report found.
; passes: loop(loop-instsimplify),loop(loop-versioning-licm)
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop(loop-instsimplify),loop(loop-versioning-licm),verify<scalar-evolution>' %s -disable-output

define void @f(ptr %p, ptr %p2) {
entry:
  br label %loop

loop:
  %loaded = load i32, ptr %p, align 4
  store i32 %loaded, ptr %p2, align 4
  br i1 false, label %loop, label %loop2

loop2:
  %iv = phi i32 [ %iv.next, %loop2 ], [ 0, %loop ]
  %iv.next = add i32 %iv, 1
  %val = add i32 %iv, %loaded
  br label %loop2
}
