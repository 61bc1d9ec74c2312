; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-versioning-licm/scev-value/not-dominated
; grade: wrong
; finding: %iv.unr is cached as {8,+,8}<nw><%loop>, which does not dominate it.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): LoopVersioning::addPHINodes forgets only the first exit phi of each value, but adds an input to all of them. A second phi of the same value keeps the recurrence of one version.
; note: Cure: SE.forgetValue(%iv.lver.orig) after the pass clears it.
; note: Impact: None found.
; note: No report found.
; passes: loop-unroll<O3;runtime;partial;peeling>,loop(loop-versioning-licm)
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-unroll<O3;runtime;partial;peeling>,loop(loop-versioning-licm),print<scalar-evolution>' %s -disable-output 2>&1 | FileCheck %s
; CHECK: Classifying expressions for
; CHECK: %iv.unr = 
; CHECK-NOT: -->  {8,+,8}<nw><%loop>
; CHECK: {{^  %|^Determining}}

define void @f(i64 %n, ptr %p, ptr %p2) {
entry:
  br label %loop

loop:
  %iv = phi i64 [ 0, %entry ], [ %iv.next, %loop ]
  %loaded = load i32, ptr %p2, align 4
  %addr = getelementptr i32, ptr %p, i64 %iv
  store i32 %loaded, ptr %addr, align 4
  %iv.next = add i64 %iv, 1
  %cmp = icmp slt i64 %iv.next, %n
  br i1 %cmp, label %loop, label %exit

exit:
  %lcssa = phi i64 [ %iv.next, %loop ]
  ret void
}
