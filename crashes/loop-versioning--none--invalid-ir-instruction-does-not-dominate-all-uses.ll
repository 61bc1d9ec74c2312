; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-versioning/none/invalid-ir-instruction-does-not-dominate-all-uses
; grade: crash
; finding: The IR is invalid afterwards: Instruction does not dominate all uses! | %iv.lcssa4 = phi i64 [ %iv, %latch ] | %1 = shl nuw nsw i64 %iv.lcssa4, 2
; versions: 19 20 21 22 23
; note: Cause (model-analysed): LoopVersioning::addPHINodes forgets only the first exit phi of a value. loop-bound-split leaves two, and the second loop's checks are expanded from the stale one; with one phi, or with analyses rebuilt first, the IR is valid.
; note: Impact: The finding is itself a crash or a change of behaviour.
; note: No report found.
; passes: loop(loop-bound-split),loop-versioning
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop(loop-bound-split),loop-versioning' %s -disable-output

@a = external global [512 x i32], align 16

define void @f(ptr %p) {
entry:
  br label %loop

loop:
  %iv = phi i64 [ 0, %entry ], [ %iv.next, %latch ]
  %cmp = icmp slt i64 %iv, 2
  br i1 %cmp, label %body, label %body2

body:
  %addr = getelementptr i32, ptr @a, i64 %iv
  store i32 0, ptr %addr, align 4
  %loaded = load i32, ptr %p, align 4
  br label %latch

body2:
  br label %latch

latch:
  %iv.next = add i64 %iv, 1
  %cmp2 = icmp slt i64 %iv.next, 2
  br i1 %cmp2, label %loop, label %exit

exit:
  %lcssa = phi i64 [ %iv.next, %latch ]
  ret void
}
