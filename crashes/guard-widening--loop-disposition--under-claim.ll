; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: guard-widening/loop-disposition/under-claim
; grade: mismatch
; finding: %cmp is cached as Variant in %loop; recomputed, it is Invariant.
; versions: 19 20 21 22 23
; note: Cure: SE.forgetBlockAndLoopDispositions(%cmp) after the pass clears it.
; passes: loop-mssa(guard-widening)
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop-mssa(guard-widening),verify<scalar-evolution>' %s -disable-output

define void @f() {
entry:
  call void (i1, ...) @llvm.experimental.guard(i1 false) [ "deopt"() ]
  br label %loop

loop:
  %cmp = icmp ne i32 0, 2
  call void (i1, ...) @llvm.experimental.guard(i1 %cmp) [ "deopt"() ]
  %cast = zext i1 %cmp to i8
  br label %loop
}

declare void @llvm.experimental.guard(i1, ...)
