; stalefuzz-reproducer: 1
; llvm: 23.1.4
; signature: irce/scev-value/no-wrap
; grade: wrong
; finding: For %5 the cache says that ((-1 * (-1 smax {(2147483647 + %n),+,-2}<nw><%loop>))<nsw> + {(-2 + %n),+,-2}<nw><%loop>)<nsw> is nsw, but with %n = 8 it wraps to 2147483647 in iteration 4.
; versions: 20 21 22 23
; note: Cause (model-analysed): ClampedSubtract in computeSafeIterationSpace gives a difference nsw, which holds only while the limit is not negative. The flag is on the node, and so is claimed for a negative limit too.
; note: Cure: No invalidation call clears it; only rebuilding the analysis does.
; note: Impact: None found.
; note: No report found.
; passes: irce
; runs: 2
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='irce,print<scalar-evolution>' %s -disable-output 2>&1 | FileCheck %s
; CHECK: Classifying expressions for
; CHECK: %5 = 
; CHECK-NOT: -->  ((-1 * (-1 smax {(2147483647 + %n),+,-2}<nw><%loop>))<nsw> + {(-2 + %n),+,-2}<nw><%loop>)<nsw>
; CHECK: {{^  %|^Determining}}

define void @f(i32 %n) {
entry:
  br label %loop

loop:
  %iv = phi i32 [ %n, %entry ], [ %iv.next, %latch ]
  %iv.next = add i32 %iv, -2
  %cmp = icmp sgt i32 %iv, 0
  br i1 %cmp, label %loop2, label %exit

loop2:
  %iv2 = phi i32 [ %iv2.next, %latch ], [ 1, %loop ]
  %cmp2 = icmp ult i32 %iv2, %iv.next
  br i1 %cmp2, label %latch, label %latch

latch:
  %iv2.next = add i32 %iv2, -1
  %cmp3 = icmp sgt i32 %iv2, 0
  br i1 %cmp3, label %loop2, label %loop

exit:
  ret void
}
