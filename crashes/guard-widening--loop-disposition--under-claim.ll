; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: guard-widening/loop-disposition/under-claim
; grade: mismatch
; finding: %cmp is cached as Variant in %loop2; recomputed, it is Invariant.
; versions: 19 20 21 22 23
; passes: loop-mssa(guard-widening)
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop-mssa(guard-widening),verify<scalar-evolution>' %s -disable-output

define i32 @f(i1 %c) {
entry:
  br label %loop

loop:
  %call = call i1 @llvm.experimental.widenable.condition()
  br i1 %call, label %loop2, label %exit

exit:
  %call2 = call i32 (...) @llvm.experimental.deoptimize.i32() [ "deopt"() ]
  ret i32 %call2

loop2:
  %cmp = icmp ne i32 0, 2
  %call3 = call i1 @llvm.experimental.widenable.condition()
  %val = and i1 %cmp, %call3
  br i1 %val, label %latch, label %exit2

exit2:
  %call4 = call i32 (...) @llvm.experimental.deoptimize.i32() [ "deopt"() ]
  ret i32 %call4

latch:
  br i1 %c, label %loop2, label %loop
}

declare i32 @llvm.experimental.deoptimize.i32(...)

declare noundef i1 @llvm.experimental.widenable.condition() #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(inaccessiblemem: readwrite) }
