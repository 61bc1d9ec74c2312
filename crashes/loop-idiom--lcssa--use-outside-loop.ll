; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-idiom/lcssa/use-outside-loop
; grade: wrong
; finding: %0 is used by %tcphi outside its loop, with no exit phi.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): transformLoopToPopcount puts ctpop in the guard block, which may lie in an earlier loop, and uses it outside that loop with no exit phi.
; note: Impact: None found.
; note: No report found.
; passes: loop-mssa(loop-idiom)
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-mssa(loop-idiom)' %s -S -o %t.left
; RUN: opt -passes='loop-mssa(loop-idiom),lcssa' %s -S -o %t.restored
; RUN: diff %t.left %t.restored

target triple = "x86_64-unknown-linux-gnu"

define void @f(i32 %n) #0 {
entry:
  %cmp = icmp ne i32 %n, 0
  br label %loop

loop:
  br i1 %cmp, label %loop2, label %loop

loop2:
  %iv = phi i32 [ 0, %loop ], [ %iv.next, %loop2 ]
  %iv2 = phi i32 [ %n, %loop ], [ %iv2.next, %loop2 ]
  %iv.next = add i32 %iv, 1
  %val = add i32 %iv2, -1
  %iv2.next = and i32 %iv2, %val
  %cmp2 = icmp ne i32 %iv2.next, 0
  br i1 %cmp2, label %loop2, label %exit

exit:
  %lcssa = phi i32 [ %iv.next, %loop2 ]
  ret void
}

attributes #0 = { "target-features"="+popcnt,+lzcnt,+bmi,+avx2" }
