; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-idiom-vectorize/block-disposition/over-claim
; grade: wrong
; finding: {-1,+,-1}<%loop> is cached as ProperlyDominates for %loop2; recomputed, it is DoesNotDominate.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): LoopIdiomVectorize::transformByteCompare adds a path around the loop and forgets nothing. The pass preserves no analysis, but the loop adaptor claims that ScalarEvolution is kept.
; note: Cure: SE.forgetBlockAndLoopDispositions() after the pass clears it.
; note: Impact: None found.
; note: No report found.
; passes: loop(loop-idiom-vectorize)
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop(loop-idiom-vectorize),verify<scalar-evolution>' %s -disable-output

target triple = "aarch64-unknown-linux-gnu"

define void @f(ptr %p, ptr %p2) #0 {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 0, %entry ], [ %iv.next, %latch ]
  %iv.next = add i32 %iv, 1
  %cmp = icmp eq i32 %iv.next, 0
  br i1 %cmp, label %loop2, label %latch

latch:
  %cast = zext i32 %iv.next to i64
  %addr = getelementptr i8, ptr %p, i64 %cast
  %loaded = load i8, ptr %addr, align 1
  %addr2 = getelementptr i8, ptr %p2, i64 %cast
  %loaded2 = load i8, ptr %addr2, align 1
  %cmp2 = icmp eq i8 %loaded, %loaded2
  br i1 %cmp2, label %loop, label %loop2

loop2:
  %iv2 = phi i16 [ %iv2.next, %loop2 ], [ 0, %latch ], [ 0, %loop ]
  %cast2 = trunc i32 %iv.next to i16
  %val = sub i16 %iv2, %cast2
  %iv2.next = add i16 %iv2, 1
  br label %loop2
}

attributes #0 = { "target-features"="+sve" }
