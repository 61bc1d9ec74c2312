; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-flatten/behaviour/miscompile
; grade: wrong
; finding: Before the pass, when run, byte 4 of @a is 0; after it, byte 4 of @a is 2.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): verifyTripCount accepts a constant bound as the trip count even when it matches neither of ScalarEvolution's counts (here the count is an i1 zero). An outer loop that runs once with a bound of 0 gets the flattened count 2 * 0.
; note: Impact: The finding is itself a crash or a change of behaviour.
; note: No report found.
; passes: loop-mssa(loop-flatten)
; runs: 2
; origin: generated
; shown-by: any build of opt
; RUN: echo '@"a" = global <{[0 x i8], [8 x i8], [2040 x i8]}> <{[0 x i8] zeroinitializer, [8 x i8] c"\03\00\00\00\02\00\00\00", [2040 x i8] zeroinitializer}>, align 1024' > %t.main.ll
; RUN: echo 'declare void @"f"()' >> %t.main.ll
; RUN: echo 'define i32 @main() {' >> %t.main.ll
; RUN: echo 'call void @"f"()' >> %t.main.ll
; RUN: echo '%%seen = load i8, ptr getelementptr (i8, ptr @"a", i64 4)' >> %t.main.ll
; RUN: echo '%%differs = icmp ne i8 %%seen, 0' >> %t.main.ll
; RUN: echo '%%status = zext i1 %%differs to i32' >> %t.main.ll
; RUN: echo 'ret i32 %%status }' >> %t.main.ll
; RUN: opt -passes='loop-mssa(loop-flatten)' %s -S | grep -v '^target ' > %t.ll
; RUN: lli -O0 --extra-module=%t.ll %t.main.ll

@a = external global [512 x i32], align 16

define void @f() {
entry:
  br label %loop

loop:
  %iv = phi i32 [ %iv.next, %latch ], [ 0, %entry ]
  %val = mul i32 %iv, 2
  br label %loop2

loop2:
  %iv2 = phi i32 [ 0, %loop ], [ %iv2.next, %loop2 ]
  %val2 = add i32 %iv2, %val
  %addr = getelementptr i32, ptr @a, i32 %val2
  store i32 0, ptr %addr, align 4
  %iv2.next = add i32 %iv2, 1
  %cmp = icmp ult i32 %iv2.next, 2
  br i1 %cmp, label %loop2, label %latch

latch:
  %iv.next = add i32 %iv, 1
  %cmp2 = icmp ult i32 %iv.next, 0
  br i1 %cmp2, label %loop, label %exit

exit:
  ret void
}
