; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-idiom-vectorize/block-disposition/over-claim
; grade: wrong
; finding: %cmp is cached as ProperlyDominates for %loop2; recomputed, it is DoesNotDominate.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): The mismatch idiom rewires the CFG and forgets nothing, while the loop adaptor claims that SCEV is kept.
; note: Cure: SE.forgetValue(%16) after the pass clears it.
; note: Impact: None found.
; passes: loop(loop-idiom-vectorize)
; warm-up: block-dispositions@start
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'loop-idiom-vectorize/block-disposition/over-claim' %s

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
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
  %iv2 = phi i32 [ %iv2, %loop2 ], [ %iv.next, %loop ], [ %iv.next, %latch ]
  br label %loop2
}

attributes #0 = { "target-features"="+sve" }
