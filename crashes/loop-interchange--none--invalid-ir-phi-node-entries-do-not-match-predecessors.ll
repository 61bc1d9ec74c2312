; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-interchange/none/invalid-ir-phi-node-entries-do-not-match-predecessors
; grade: crash
; finding: The IR is invalid afterwards: PHI node entries do not match predecessors! | %3 = phi i32 [ %0, %loop2 ] | label %loop2
; versions: 22 23
; upstream: https://github.com/llvm/llvm-project/pull/212742
; note: Cause (model-analysed): LoopInterchangeTransform::transform clones a counter's update into the new latch, and with it a one-input phi, which keeps its old incoming block.
; note: Impact: The finding is itself a crash or a change of behaviour.
; passes: loop(loop-interchange)
; option: -loop-interchange-profitabilities=ignore
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop(loop-interchange)' -loop-interchange-profitabilities=ignore %s -disable-output

define void @f() {
entry:
  br label %loop

loop:
  %iv = phi i64 [ 0, %entry ], [ %iv.next, %latch2 ]
  br label %loop2

loop2:
  %iv2 = phi i32 [ 0, %loop ], [ %lcssa, %latch ]
  %iv3 = phi i64 [ 0, %loop ], [ %iv3.next, %latch ]
  %val = add i32 %iv2, 1
  br label %latch

latch:
  %lcssa = phi i32 [ %val, %loop2 ]
  %iv3.next = add i64 %iv3, 1
  %cmp = icmp ne i64 %iv3.next, 2
  br i1 %cmp, label %loop2, label %latch2

latch2:
  %iv.next = add i64 %iv, 1
  %cmp2 = icmp slt i64 %iv.next, 2
  br i1 %cmp2, label %loop, label %exit

exit:
  ret void
}
