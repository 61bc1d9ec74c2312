; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-vectorize/scev-value/loop-properties
; grade: mismatch
; finding: The loop %loop is cached as free of side effects or abnormal exits; recomputed, it is not.
; versions: 19 20 21 22 23
; note: Cure: SE.forgetLoop(%loop) after the pass clears it.
; passes: loop-vectorize
; warm-up: counts@start
; runs: 0
; origin: generated
; shown-by: only stalefuzz check
; RUN: stalefuzz check --no-known --fail-on mismatch --signature 'loop-vectorize/scev-value/loop-properties' %s

target triple = "x86_64-unknown-linux-gnu"

define void @f(ptr %p) #0 {
entry:
  br label %loop

loop:
  br label %loop2

loop2:
  %iv = phi i32 [ %iv.next, %loop2 ], [ 0, %loop ]
  %cast = zext i32 %iv to i64
  %addr = getelementptr i32, ptr %p, i64 %cast
  store i32 0, ptr %addr, align 4
  %iv.next = add i32 %iv, 1
  %cmp = icmp ne i32 %iv.next, 5
  br i1 %cmp, label %loop2, label %latch

latch:
  br label %loop
}

attributes #0 = { "target-features"="+popcnt,+lzcnt,+bmi,+avx2" }
