; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-vectorize/behaviour/miscompile
; grade: wrong
; finding: Before the pass, when run, byte 0 of @b is 0; after it, byte 0 of @b is 2.
; versions: 20 21 22 23
; note: Cause (model-analysed): AccessAnalysis::processMemAccesses asks for no dependence check when every access goes through one pointer, even if a store there is wider than the stride and reaches the next iteration's element.
; note: Impact: The finding is itself a crash or a change of behaviour.
; note: No report found.
; passes: loop-vectorize
; runs: 2
; origin: generated
; shown-by: any build of opt
; RUN: echo '@"a" = global <{[0 x i8], [12 x i8], [2036 x i8]}> <{[0 x i8] zeroinitializer, [12 x i8] c"\03\00\00\00\02\00\00\00\04\00\00\00", [2036 x i8] zeroinitializer}>, align 1024' > %t.main.ll
; RUN: echo '@"b" = global <{[0 x i8], [4 x i8], [2044 x i8]}> <{[0 x i8] zeroinitializer, [4 x i8] c"\01\00\00\00", [2044 x i8] zeroinitializer}>, align 1024' >> %t.main.ll
; RUN: echo 'declare void @"f"()' >> %t.main.ll
; RUN: echo 'define i32 @main() {' >> %t.main.ll
; RUN: echo 'call void @"f"()' >> %t.main.ll
; RUN: echo '%%seen = load i8, ptr getelementptr (i8, ptr @"b", i64 0)' >> %t.main.ll
; RUN: echo '%%differs = icmp ne i8 %%seen, 0' >> %t.main.ll
; RUN: echo '%%status = zext i1 %%differs to i32' >> %t.main.ll
; RUN: echo 'ret i32 %%status }' >> %t.main.ll
; RUN: opt -passes=loop-vectorize %s -S | grep -v '^target ' > %t.ll
; RUN: lli -O0 --extra-module=%t.ll %t.main.ll

target triple = "x86_64-unknown-linux-gnu"

@a = external global [512 x i32], align 16
@b = external global [512 x i32], align 16

define void @f() {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 0, %entry ], [ %iv.next, %latch ]
  %cast = zext i32 %iv to i64
  %addr = getelementptr i32, ptr @a, i64 %cast
  %loaded = load i32, ptr %addr, align 4
  store i32 %loaded, ptr @b, align 4
  store i32 0, ptr %addr, align 1
  br i1 true, label %body, label %latch

body:
  store i64 0, ptr %addr, align 1
  br label %latch

latch:
  %iv.next = add i32 %iv, 1
  %cmp = icmp ult i32 %iv.next, 2
  br i1 %cmp, label %loop, label %exit

exit:
  ret void
}
