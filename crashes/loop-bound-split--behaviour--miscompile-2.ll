; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-bound-split/behaviour/miscompile
; grade: wrong
; finding: Before the pass, with %n = 8, %n2 = 2, %p = buffer 2 + 0, byte 512 of buffer 2 is 1; after it, byte 512 of buffer 2 is 0.
; versions: 19 20 21 22 23
; upstream: https://github.com/llvm/llvm-project/issues/207360
; note: Cause (model-analysed): calculateUpperBound takes the backedge-taken count for the exit test's bound, so the first loop stops one iteration early and the second runs it with the condition folded to false.
; note: Impact: The finding is itself a crash or a change of behaviour.
; passes: loop(loop-bound-split)
; runs: 2
; origin: generated
; shown-by: any build of opt
; RUN: echo '@buffer2 = global <{[512 x i8], [4 x i8], [1532 x i8]}> <{[512 x i8] zeroinitializer, [4 x i8] c"\07\00\00\00", [1532 x i8] zeroinitializer}>, align 1024' > %t.main.ll
; RUN: echo 'declare void @"f"(i32, i32, ptr)' >> %t.main.ll
; RUN: echo 'define i32 @main() {' >> %t.main.ll
; RUN: echo 'call void @"f"(i32 8, i32 2, ptr getelementptr (i8, ptr @buffer2, i64 512))' >> %t.main.ll
; RUN: echo '%%seen = load i8, ptr getelementptr (i8, ptr @buffer2, i64 512)' >> %t.main.ll
; RUN: echo '%%differs = icmp ne i8 %%seen, 1' >> %t.main.ll
; RUN: echo '%%status = zext i1 %%differs to i32' >> %t.main.ll
; RUN: echo 'ret i32 %%status }' >> %t.main.ll
; RUN: opt -passes='loop(loop-bound-split)' %s -S | grep -v '^target ' > %t.ll
; RUN: lli -O0 --extra-module=%t.ll %t.main.ll

define void @f(i32 %n, i32 %n2, ptr %p) {
entry:
  br label %loop

loop:
  %iv = phi i32 [ %iv.next, %latch ], [ 0, %entry ]
  %cmp = icmp slt i32 %iv, 2
  br i1 %cmp, label %body, label %body2

body:
  store i32 %iv, ptr %p, align 4
  br label %latch

body2:
  br label %latch

latch:
  %iv.next = add i32 %iv, 1
  %cmp2 = icmp slt i32 %iv.next, %n2
  br i1 %cmp2, label %loop, label %exit

exit:
  ret void
}
