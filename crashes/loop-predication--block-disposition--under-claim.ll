; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-predication/block-disposition/under-claim
; grade: mismatch
; finding: (%cmp umin %call) is cached as DoesNotDominate for %loop; recomputed, it is Dominates.
; versions: 19 20 21 22 23
; passes: loop-mssa(guard-widening),loop-mssa(loop-predication)
; warm-up: block-dispositions@every
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'loop-predication/block-disposition/under-claim' %s

define i32 @f() {
entry:
  br label %loop

loop:
  %iv = phi i64 [ 0, %entry ], [ %iv.next, %latch ]
  %call = call i1 @llvm.experimental.widenable.condition()
  br i1 %call, label %body, label %exit

exit:
  %call2 = call i32 (...) @llvm.experimental.deoptimize.i32() [ "deopt"() ]
  ret i32 %call2

body:
  %cmp = icmp ult i64 %iv, 0
  %call3 = call i1 @llvm.experimental.widenable.condition()
  %val = and i1 %cmp, %call3
  br i1 %val, label %latch, label %exit2

exit2:
  %call4 = call i32 (...) @llvm.experimental.deoptimize.i32() [ "deopt"() ]
  ret i32 %call4

latch:
  %iv.next = add i64 %iv, 1
  %cmp2 = icmp slt i64 %iv.next, 0
  br i1 %cmp2, label %loop, label %exit3

exit3:
  ret i32 0
}

declare i32 @llvm.experimental.deoptimize.i32(...)

declare noundef i1 @llvm.experimental.widenable.condition() #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(inaccessiblemem: readwrite) }
