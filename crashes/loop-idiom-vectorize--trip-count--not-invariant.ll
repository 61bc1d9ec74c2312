; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-idiom-vectorize/trip-count/not-invariant
; grade: wrong
; finding: The cached count of the loop %loop2 is {-2,+,-1}<%loop>, which is not available before the loop.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): LoopIdiomVectorize forgets nothing in ScalarEvolution, which the loop adaptor claims to keep. After transformByteCompare, a later loop's count still names the bypassed loop's recurrence.
; note: Cure: SE.forgetLoop(%loop2) after the pass clears it.
; note: Impact: None found.
; note: No report found.
; passes: loop(loop-idiom-vectorize)
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop(loop-idiom-vectorize),print<scalar-evolution>' %s -disable-output 2>&1 | FileCheck %s
; CHECK-COUNT-2: Classifying expressions for
; CHECK-NOT: Loop %loop2: backedge-taken count is {-2,+,-1}<%loop>

target triple = "aarch64-unknown-linux-gnu"

define void @f(ptr %p, ptr %p2) #0 {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 0, %entry ], [ %iv.next, %latch ]
  %iv.next = add i32 %iv, 1
  %cmp = icmp eq i32 %iv.next, 0
  br i1 %cmp, label %body, label %latch

latch:
  %cast = zext i32 %iv.next to i64
  %addr = getelementptr i8, ptr %p, i64 %cast
  %loaded = load i8, ptr %addr, align 1
  %addr2 = getelementptr i8, ptr %p2, i64 %cast
  %loaded2 = load i8, ptr %addr2, align 1
  %cmp2 = icmp eq i8 %loaded, %loaded2
  br i1 %cmp2, label %loop, label %body

body:
  br label %loop2

loop2:
  %iv2 = phi i32 [ %iv2.next, %loop2 ], [ 0, %body ]
  %iv2.next = add i32 %iv2, -1
  %cmp3 = icmp eq i32 %iv2.next, %iv.next
  br i1 %cmp3, label %exit, label %loop2

exit:
  ret void
}

attributes #0 = { "target-features"="+sve" }
