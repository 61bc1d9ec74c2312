; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-reduce/lcssa/use-outside-loop
; grade: wrong
; finding: %lsr.iv is used by %0 outside its loop, with no exit phi.
; versions: 20 21 22
; upstream: https://github.com/llvm/llvm-project/issues/191652
; note: Cause (model-analysed): LSRInstance::RewriteForPHI splits an exit edge and expands the phi's input in the new block, outside the loop. Its SCEVExpander is built not to preserve LCSSA, so no exit phi is made.
; note: Impact: With -passes='loop-mssa(loop-reduce,simple-loop-unswitch<nontrivial>)' on a variant, simple-loop-unswitch miscompiles.
; passes: loop-mssa(loop-reduce)
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-mssa(loop-reduce)' %s -S -o %t.left
; RUN: opt -passes='loop-mssa(loop-reduce),lcssa' %s -S -o %t.restored
; RUN: diff %t.left %t.restored

target datalayout = "e-i64:64-n8:16:32:64-S128"

define void @f(i32 %n, i1 %c, ptr %p, i1 %c2) {
entry:
  br label %loop

loop:
  %iv = phi i64 [ 0, %entry ], [ %iv.next, %latch ], [ %val, %latch2 ]
  store i64 %iv, ptr %p, align 1
  switch i32 %n, label %latch [
    i32 2, label %exit
    i32 3, label %latch2
  ]

exit:
  ret void

latch:
  %iv.next = add i64 %iv, 1
  br i1 %c2, label %loop, label %exit2

latch2:
  %val = add i64 %iv, 1
  br i1 %c, label %loop, label %exit2

exit2:
  %merged = phi i64 [ %iv.next, %latch ], [ 0, %latch2 ]
  ret void
}
