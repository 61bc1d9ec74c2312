; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-simplifycfg/block-disposition/over-claim
; grade: wrong
; finding: %loaded is cached as ProperlyDominates for %loop.backedge; recomputed, it is DoesNotDominate.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): ConstantTerminatorFoldingImpl::handleDeadExits hangs dead exits on the preheader, which changes dominance. run forgets dispositions only if loop blocks die too, and handleDeadExits only if the loop leaves its parent.
; note: Cure: SE.forgetBlockAndLoopDispositions(%loaded) after the pass clears it.
; note: Impact: None found.
; note: No report found.
; passes: loop-mssa(loop-simplifycfg)
; warm-up: printer@loop-simplifycfg
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-simplify,lcssa,print<scalar-evolution>,loop-mssa(loop-simplifycfg),verify<scalar-evolution>' %s -disable-output

define void @f(ptr %p, i32 %n, i1 %c) {
entry:
  br label %loop

loop:
  %iv = phi i32 [ %n, %entry ], [ 0, %latch ], [ 0, %latch2 ]
  br label %loop2

loop2:
  %loaded = load i32, ptr %p, align 4
  %cmp = icmp slt i32 1, %n
  br i1 %cmp, label %loop3, label %body

loop3:
  %iv2 = phi i32 [ %iv2.next, %loop3 ], [ %iv, %loop2 ]
  %iv2.next = add i32 %iv2, 1
  %cmp2 = icmp slt i32 %iv2.next, %loaded
  br i1 %cmp2, label %loop3, label %exit

exit:
  ret void

body:
  br i1 %c, label %latch, label %latch2

latch:
  br i1 true, label %loop2, label %loop

latch2:
  br label %loop
}
