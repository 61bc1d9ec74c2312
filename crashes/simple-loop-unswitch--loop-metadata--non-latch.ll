; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: simple-loop-unswitch/loop-metadata/non-latch
; grade: mismatch
; finding: %loop2.preheader.split.us4 carries !llvm.loop but is the latch of no loop.
; versions: 19 20 21 22 23
; passes: loop-mssa(simple-loop-unswitch<nontrivial;no-trivial>)
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-mssa(simple-loop-unswitch<nontrivial;no-trivial>)' %s -S | FileCheck %s
; CHECK: {{^}}loop2.preheader.split.us4:
; CHECK-NOT: !llvm.loop
; CHECK: {{^[^ ]}}

define void @f(i1 %c, i1 %c2) {
entry:
  br label %loop

loop:
  br i1 %c, label %body, label %loop2

body:
  %val = add i32 0, 1
  %cmp = icmp ne i32 0, 0
  br label %body2

body2:
  br label %body3

body3:
  br label %loop2

loop2:
  %cmp2 = icmp slt i64 1, 0
  br i1 %cmp2, label %latch, label %loop

latch:
  br i1 %c2, label %loop, label %loop2
}
