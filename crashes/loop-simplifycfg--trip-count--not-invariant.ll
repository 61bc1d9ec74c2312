; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-simplifycfg/trip-count/not-invariant
; grade: wrong
; finding: The cached count of the loop %loop2 is (-2 + (-1 * %val)<nuw><nsw>)<nsw>, which is not available before the loop.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): handleDeadExits replaces a dead exit's phis by poison and calls only forgetValue. That misses a later loop's count, which was folded through the phi and names a value of the first loop.
; note: Caveat: The loop with the stale count can never run.
; note: Cure: SE.forgetValue(%val) after the pass clears it.
; note: Impact: With -passes='loop-mssa(loop-simplifycfg),loop-unroll' -unroll-runtime, loop-unroll fails.
; note: No report found.
; passes: loop-mssa(loop-simplifycfg)
; warm-up: printer@start
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='print<scalar-evolution>,loop-mssa(loop-simplifycfg),print<scalar-evolution>' %s -disable-output 2>&1 | FileCheck %s
; CHECK-COUNT-2: Classifying expressions for
; CHECK-NOT: Loop %loop2: backedge-taken count is (-2 + (-1 * %val)<nuw><nsw>)<nsw>

define void @f() {
entry:
  br label %loop

loop:
  %val = xor i32 0, 1
  %val2 = add i32 %val, 1
  br i1 false, label %body, label %loop

body:
  br label %loop2

loop2:
  %iv = phi i32 [ %iv.next, %loop2 ], [ 0, %body ]
  %iv.next = add i32 %iv, -1
  %cmp = icmp sgt i32 %iv.next, %val2
  br i1 %cmp, label %loop2, label %exit

exit:
  ret void
}
