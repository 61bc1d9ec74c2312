; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-idiom-vectorize/none/invalid-ir-instruction-does-not-dominate-all-uses
; grade: crash
; finding: The IR is invalid afterwards: Instruction does not dominate all uses! | %mismatch_result = phi i32 [ %mismatch_result, %mismatch_loop_inc ], [ %mismatch_index, %mismatch_loop ], [ %mismatch_result, %mismatch_vec_loop_inc ], [ %34, %mismatch_vec_loop_found ] | %0 = zext i32 %mismatch_result to i64
; versions: 19 20 21 22 23
; note: Cause (model-analysed): recognizeByteCompare does not require the end value to be loop-invariant. When it is the counter itself, transformByteCompare's replaceAllUsesWith also rewrites the uses that feed the new result.
; note: Impact: The finding is itself a crash or a change of behaviour.
; note: No report found.
; passes: loop(loop-idiom-vectorize)
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop(loop-idiom-vectorize)' %s -disable-output

target triple = "aarch64-unknown-linux-gnu"

define void @f(ptr %p, ptr %p2) #0 {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 0, %entry ], [ %iv.next, %latch ]
  %iv.next = add i32 %iv, 1
  %cmp = icmp eq i32 %iv.next, %iv.next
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
