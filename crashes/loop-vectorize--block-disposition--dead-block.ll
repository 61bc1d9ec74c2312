; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-vectorize/block-disposition/dead-block
; grade: wrong
; finding: A disposition of %loaded is still cached for a deleted block.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): simplifyOneLoop folds an exiting block into its predecessor and erases it, and forgetTopmostLoop leaves that block's dispositions. Every pass that calls simplifyLoop shows this.
; note: Cure: SE.forgetBlockAndLoopDispositions(%loaded) after the pass clears it.
; note: Impact: None found.
; note: No report found.
; passes: loop-vectorize
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop-vectorize,verify<scalar-evolution>' %s -disable-output

define void @f(ptr %p, i32 %n, i32 %n2, i1 %c) {
entry:
  br label %loop

loop:
  %iv = phi i32 [ %n, %entry ], [ 0, %latch ]
  br i1 %c, label %latch, label %body

latch:
  %cmp = icmp ult i32 0, 0
  br i1 %cmp, label %loop, label %body

body:
  %loaded = load i32, ptr %p, align 4
  %cmp2 = icmp slt i32 %n2, 0
  br i1 %cmp2, label %loop2, label %exit2

loop2:
  %iv2 = phi i32 [ %iv2.next, %loop2 ], [ %iv, %body ]
  %iv2.next = add i32 %iv2, 1
  %cmp3 = icmp slt i32 %iv2.next, %loaded
  br i1 %cmp3, label %loop2, label %exit

exit:
  ret void

exit2:
  ret void
}
