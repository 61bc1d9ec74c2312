; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: guard-widening/scev-value/no-wrap
; grade: wrong
; finding: For %iv2 the cache says that {2147483644,+,1}<nuw><nsw><%loop> is nsw, but when run it wraps to -2147483648 in iteration 4.
; versions: 19 20 21 22 23
; upstream: https://github.com/llvm/llvm-project/pull/80430
; note: Cause (model-analysed): createSimpleAffineAddRec gave the recurrence the nsw of an increment that may be poison. GuardWidening's freezeAndPush drops the flag from the increment, but the recurrence keeps it.
; note: Cure: No invalidation call clears it; only rebuilding the analysis does.
; note: Impact: None found.
; passes: loop-mssa(guard-widening)
; warm-up: printer@start
; runs: 2
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop-mssa(guard-widening),print<scalar-evolution>' %s -disable-output 2>&1 | FileCheck %s
; CHECK-COUNT-2: Classifying expressions for
; CHECK: %iv2 = 
; CHECK-NOT: -->  {2147483644,+,1}<nuw><nsw><%loop>
; CHECK: {{^  %|^Determining}}

define i32 @f() {
entry:
  br label %loop

loop:
  %iv = phi i8 [ 0, %entry ], [ %iv.next, %latch ]
  %iv2 = phi i32 [ 2147483644, %entry ], [ %iv2.next, %latch ]
  %cmp = icmp slt i8 %iv, 4
  br i1 %cmp, label %body, label %exit3

body:
  %call = call i1 @llvm.experimental.widenable.condition()
  br i1 %call, label %body2, label %exit

exit:
  %call2 = call i32 (...) @llvm.experimental.deoptimize.i32() [ "deopt"() ]
  ret i32 %call2

body2:
  %cmp2 = icmp ult i32 0, %iv2
  %call3 = call i1 @llvm.experimental.widenable.condition()
  %val = and i1 %cmp2, %call3
  br i1 %val, label %latch, label %exit2

exit2:
  %call4 = call i32 (...) @llvm.experimental.deoptimize.i32() [ "deopt"() ]
  ret i32 %call4

latch:
  %iv.next = add i8 %iv, 1
  %iv2.next = add nsw i32 %iv2, 1
  br label %loop

exit3:
  ret i32 0
}

declare i32 @llvm.experimental.deoptimize.i32(...)

declare noundef i1 @llvm.experimental.widenable.condition() #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(inaccessiblemem: readwrite) }
