; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: guard-widening/block-disposition/under-claim
; grade: mismatch
; finding: %cmp is cached as DoesNotDominate for %exit; recomputed, it is ProperlyDominates.
; versions: 19 20 21 22 23
; note: Cure: SE.forgetBlockAndLoopDispositions(%cmp) after the pass clears it.
; passes: loop(guard-widening)
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop(guard-widening),verify<scalar-evolution>' %s -disable-output

define i32 @f() {
entry:
  br label %loop

loop:
  %call = call i1 @llvm.experimental.widenable.condition()
  br i1 %call, label %latch, label %exit

exit:
  %merged = phi i1 [ false, %loop ], [ %cmp, %latch ]
  %call2 = call i32 (...) @llvm.experimental.deoptimize.i32() [ "deopt"() ]
  ret i32 %call2

latch:
  %cmp = icmp ult i32 0, 0
  %call3 = call i1 @llvm.experimental.widenable.condition()
  %val = and i1 %cmp, %call3
  br i1 %val, label %loop, label %exit
}

declare i32 @llvm.experimental.deoptimize.i32(...)

declare noundef i1 @llvm.experimental.widenable.condition() #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(inaccessiblemem: readwrite) }
