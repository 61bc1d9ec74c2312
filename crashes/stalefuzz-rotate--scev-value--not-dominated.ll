; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: stalefuzz-rotate/scev-value/not-dominated
; grade: mismatch
; finding: %val is cached as (%c umin %call2), which does not dominate it.
; versions: 19 20 21 22 23
; note: Cure: SE.forgetValue(%val) after the pass clears it.
; passes: loop(loop-predication),stalefuzz-rotate
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop(loop-predication),loop-mssa(loop-rotate),print<scalar-evolution>' %s -disable-output 2>&1 | FileCheck %s
; CHECK-COUNT-2: Classifying expressions for
; CHECK: %val = 
; CHECK-NOT: -->  (%c umin %call2)
; CHECK: {{^  %|^Determining}}

define void @f(i1 %c, i1 %c2) {
entry:
  %call = call i1 @llvm.experimental.widenable.condition()
  br i1 %call, label %loop, label %exit

exit:
  ret void

loop:
  %iv = phi i1 [ false, %entry ], [ %c2, %latch ]
  %iv2 = phi i64 [ %iv2.next, %latch ], [ 0, %entry ]
  %call2 = call i1 @llvm.experimental.widenable.condition()
  %val = and i1 %c, %call2
  br i1 %val, label %latch, label %exit2

exit2:
  ret void

latch:
  %iv2.next = add i64 %iv2, 1
  %cmp = icmp slt i64 %iv2.next, 2
  br i1 %cmp, label %loop, label %exit3

exit3:
  ret void
}

declare noundef i1 @llvm.experimental.widenable.condition() #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(inaccessiblemem: readwrite) }
