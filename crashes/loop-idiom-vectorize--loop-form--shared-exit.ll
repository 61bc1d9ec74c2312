; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-idiom-vectorize/loop-form/shared-exit
; grade: mismatch
; finding: The exit %mismatch_end of the loop %mismatch_vec_loop is also reached from outside the loop.
; versions: 19 20 21 22 23
; passes: loop(loop-idiom-vectorize)
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop(loop-idiom-vectorize)' %s -S -o %t.left
; RUN: opt -passes='loop(loop-idiom-vectorize),loop-simplify' %s -S -o %t.restored
; RUN: diff %t.left %t.restored

target triple = "aarch64-unknown-linux-gnu"

define void @f(ptr %p, ptr %p2) #0 {
entry:
  br label %loop

loop:
  %iv = phi i32 [ %iv.next, %latch ], [ 0, %entry ]
  %iv.next = add i32 %iv, 1
  %cmp = icmp eq i32 %iv.next, 0
  br i1 %cmp, label %exit, label %latch

latch:
  %cast = zext i32 %iv.next to i64
  %addr = getelementptr i8, ptr %p, i64 %cast
  %loaded = load i8, ptr %addr, align 1
  %addr2 = getelementptr i8, ptr %p2, i64 %cast
  %loaded2 = load i8, ptr %addr2, align 1
  %cmp2 = icmp eq i8 %loaded, %loaded2
  br i1 %cmp2, label %loop, label %exit

exit:
  ret void
}

attributes #0 = { "target-features"="+sve" }
