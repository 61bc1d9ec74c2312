; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: guard-widening/block-disposition/under-claim
; grade: mismatch
; finding: %cmp is cached as DoesNotDominate for %entry; recomputed, it is Dominates.
; versions: 19 20 21 22 23
; note: Cure: SE.forgetBlockAndLoopDispositions(%cmp) after the pass clears it.
; passes: loop-mssa(guard-widening)
; warm-up: block-dispositions@start
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'guard-widening/block-disposition/under-claim' %s

define void @f() {
entry:
  call void (i1, ...) @llvm.experimental.guard(i1 false) [ "deopt"() ]
  br label %loop

loop:
  %cmp = icmp ne i32 0, 2
  call void (i1, ...) @llvm.experimental.guard(i1 %cmp) [ "deopt"() ]
  br label %loop
}

declare void @llvm.experimental.guard(i1, ...)
