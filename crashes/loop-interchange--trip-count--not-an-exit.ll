; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-interchange/trip-count/not-an-exit
; grade: wrong
; finding: The cached count of the loop %loop2 names the exit %loop2, which no longer leaves the loop.
; versions: 19 20 21 22
; upstream: https://github.com/llvm/llvm-project/pull/205564
; note: Cause (model-analysed): LoopInterchangeTransform::transform splits the inner latch, and then adjustLoopBranches gives up because the inner header ends in a switch. The only forgetLoop comes after that point, so the count still names the old latch.
; note: Cure: SE.forgetLoop(%loop2) after the pass clears it.
; note: Impact: None found.
; passes: loop(loop-interchange)
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop(loop-interchange),print<scalar-evolution>' %s -disable-output 2>&1 | FileCheck %s
; CHECK: Classifying expressions for
; CHECK-NOT: Loop %loop2: Trip multiple is 1

define void @f(i32 %n, i8 %n2, ptr %p) {
entry:
  switch i32 %n, label %exit4 [
    i32 2, label %exit
    i32 3, label %exit2
    i32 4, label %loop
  ]

exit:
  ret void

exit2:
  ret void

loop:
  %iv = phi i8 [ %iv.next, %latch ], [ 0, %entry ]
  br label %loop2

loop2:
  %iv2 = phi i64 [ 0, %loop ], [ %iv2.next, %loop2 ]
  %addr = getelementptr i8, ptr %p, i64 %iv2
  %loaded = load i8, ptr %addr, align 1
  %iv2.next = add i64 %iv2, 1
  %cmp = icmp sle i64 %iv2.next, 2
  br i1 %cmp, label %loop2, label %latch

latch:
  %iv.next = add nsw i8 %iv, 2
  %cmp2 = icmp sgt i8 %iv.next, %n2
  br i1 %cmp2, label %exit3, label %loop

exit3:
  ret void

exit4:
  ret void
}
