; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-idiom-vectorize/loop-disposition/under-claim
; grade: mismatch
; finding: {0,+,1}<%loop3> is cached as Variant in %loop2; recomputed, it is Invariant.
; versions: 19 20 21 22 23
; note: Cure: SE.forgetBlockAndLoopDispositions(%iv2) after the pass clears it.
; passes: loop(loop-idiom-vectorize)
; warm-up: printer@loop-idiom-vectorize
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-simplify,lcssa,print<scalar-evolution>,loop(loop-idiom-vectorize),verify<scalar-evolution>' %s -disable-output

target triple = "aarch64-unknown-linux-gnu"

define void @f(ptr %p, ptr %p2, i1 %c) #0 {
entry:
  br label %loop

loop:
  br label %loop2

loop2:
  %iv = phi i32 [ %iv.next, %latch ], [ 0, %loop ]
  %iv.next = add i32 %iv, 1
  %cmp = icmp eq i32 %iv.next, 0
  br i1 %cmp, label %loop3, label %latch

latch:
  %cast = zext i32 %iv.next to i64
  %addr = getelementptr i8, ptr %p, i64 %cast
  %loaded = load i8, ptr %addr, align 1
  %addr2 = getelementptr i8, ptr %p2, i64 %cast
  %loaded2 = load i8, ptr %addr2, align 1
  %cmp2 = icmp eq i8 %loaded, %loaded2
  br i1 %cmp2, label %loop2, label %loop3

loop3:
  %iv2 = phi i32 [ %iv2.next, %latch2 ], [ 0, %latch ], [ 0, %loop2 ]
  br i1 %c, label %latch2, label %latch3

latch2:
  %iv2.next = add i32 %iv2, 1
  br label %loop3

latch3:
  %val = add i32 0, %iv2
  br label %loop
}

attributes #0 = { "target-features"="+sve" }
