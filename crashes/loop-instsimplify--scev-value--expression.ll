; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-instsimplify/scev-value/expression
; grade: wrong
; finding: For %lcssa the cache says that (-1 + %n) is 7, but with %n = 8, %c = 1 it is -1 in iteration 0.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): simplifyLoopInst replaces add nuw %n, -1 by -1 through Use::set and does not forget the users, so the exit phi stays cached as %n - 1.
; note: Caveat: The entry is false only where the value was poison before the pass.
; note: Cure: SE.forgetValue(%lcssa) after the pass clears it.
; note: Impact: None found.
; note: No report found.
; passes: loop-mssa(loop-instsimplify)
; warm-up: printer@start
; runs: 2
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop-mssa(loop-instsimplify),print<scalar-evolution>' %s -disable-output 2>&1 | FileCheck %s
; CHECK-COUNT-2: Classifying expressions for
; CHECK: %lcssa = 
; CHECK-NOT: -->  (-1 + %n)
; CHECK: {{^  %|^Determining}}

define void @f(i8 %n, i1 %c) {
entry:
  br label %loop

loop:
  %val = add nuw nsw i8 %n, -1
  br i1 %c, label %exit, label %loop

exit:
  %lcssa = phi i8 [ %val, %loop ]
  ret void
}
