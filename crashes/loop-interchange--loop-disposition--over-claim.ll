; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-interchange/loop-disposition/over-claim
; grade: wrong
; finding: %val is cached as Invariant in %loop2; recomputed, it is Variant.
; versions: 22 23
; upstream: https://github.com/llvm/llvm-project/issues/221571
; note: Cause (model-analysed): LoopInterchangeTransform::restructureLoops moves blocks between the loops, and forgetLoop does not reach the dispositions of opaque values in the old outer header. A later count is then built on a value still cached as invariant.
; note: Cure: SE.forgetBlockAndLoopDispositions(%val) after the pass clears it.
; note: Impact: With -passes='loop(loop-interchange),loop-mssa(indvars)' on a variant, indvars fails.
; passes: loop(loop-interchange)
; option: -loop-interchange-profitabilities=ignore
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop(loop-interchange),verify<scalar-evolution>' -loop-interchange-profitabilities=ignore %s -disable-output

define void @f(i32 %n) #0 {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 0, %entry ], [ %iv.next, %latch ]
  %val = xor i32 5, 1
  br label %loop2

loop2:
  %iv2 = phi i32 [ 0, %loop ], [ %iv2.next, %loop2 ]
  %iv2.next = add i32 %iv2, 1
  %cmp = icmp slt i32 %iv2.next, %val
  br i1 %cmp, label %loop2, label %latch

latch:
  %iv.next = add i32 %iv, 1
  %cmp2 = icmp ule i32 %iv.next, %n
  br i1 %cmp2, label %loop, label %exit

exit:
  ret void
}

attributes #0 = { mustprogress }
