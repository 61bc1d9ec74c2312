; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-interchange/behaviour/miscompile
; grade: wrong
; finding: Before the pass, with %n = 8, the result is 43; after it, the result is 76.
; versions: 22
; upstream: https://github.com/llvm/llvm-project/issues/203104
; note: Cause (model-analysed): findInductionAndReductions accepts a reduction whose outer phi has another use, here after the nest. That phi holds a different partial sum once the loops are swapped.
; note: Impact: The finding is itself a crash or a change of behaviour.
; passes: loop(loop-interchange)
; runs: 2
; origin: generated
; shown-by: any build of opt
; RUN: echo '@"grid" = global <{[0 x i8], [452 x i8], [3644 x i8]}> <{[0 x i8] zeroinitializer, [452 x i8] c"\08\00\00\00\07\00\00\00\06\00\00\00\06\00\00\00\04\00\00\00\09\00\00\00\00\00\00\00\03\00\00\00\01\00\00\00\02\00\00\00\03\00\00\00\04\00\00\00\03\00\00\00\08\00\00\00\06\00\00\00\00\00\00\00\07\00\00\00\05\00\00\00\09\00\00\00\08\00\00\00\02\00\00\00\03\00\00\00\00\00\00\00\08\00\00\00\03\00\00\00\07\00\00\00\02\00\00\00\06\00\00\00\01\00\00\00\02\00\00\00\03\00\00\00\07\00\00\00\05\00\00\00\09\00\00\00\07\00\00\00\09\00\00\00\04\00\00\00\04\00\00\00\08\00\00\00\02\00\00\00\02\00\00\00\09\00\00\00\03\00\00\00\04\00\00\00\09\00\00\00\04\00\00\00\05\00\00\00\00\00\00\00\07\00\00\00\01\00\00\00\03\00\00\00\07\00\00\00\08\00\00\00\09\00\00\00\05\00\00\00\03\00\00\00\03\00\00\00\09\00\00\00\07\00\00\00\09\00\00\00\04\00\00\00\07\00\00\00\02\00\00\00\09\00\00\00\02\00\00\00\09\00\00\00\08\00\00\00\08\00\00\00\00\00\00\00\09\00\00\00\01\00\00\00\04\00\00\00\09\00\00\00\01\00\00\00\03\00\00\00\01\00\00\00\04\00\00\00\03\00\00\00\06\00\00\00\09\00\00\00\09\00\00\00\05\00\00\00\04\00\00\00\02\00\00\00\07\00\00\00\09\00\00\00\00\00\00\00\06\00\00\00\03\00\00\00\08\00\00\00\09\00\00\00\08\00\00\00\06\00\00\00\02\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\05\00\00\00\05\00\00\00\08\00\00\00\07\00\00\00\09\00\00\00\08\00\00\00\06\00\00\00\09\00\00\00\09\00\00\00\02\00\00\00\03\00\00\00\05\00\00\00\03\00\00\00\04\00\00\00\04\00\00\00\05\00\00\00", [3644 x i8] zeroinitializer}>, align 1024' > %t.main.ll
; RUN: echo 'declare i32 @"f"(i64)' >> %t.main.ll
; RUN: echo 'define i32 @main() {' >> %t.main.ll
; RUN: echo '%%seen = call i32 @"f"(i64 8)' >> %t.main.ll
; RUN: echo '%%differs = icmp ne i32 %%seen, 43' >> %t.main.ll
; RUN: echo '%%status = zext i1 %%differs to i32' >> %t.main.ll
; RUN: echo 'ret i32 %%status }' >> %t.main.ll
; RUN: opt -passes='loop(loop-interchange)' %s -S | grep -v '^target ' > %t.ll
; RUN: lli -O0 --extra-module=%t.ll %t.main.ll

@grid = external global [8 x [8 x [16 x i32]]], align 16

define i32 @f(i64 %n) {
entry:
  br label %loop

loop:
  %iv = phi i64 [ 0, %entry ], [ %iv.next, %latch ]
  %iv2 = phi i32 [ 0, %entry ], [ %iv4.next, %latch ]
  br label %loop2

loop2:
  %iv3 = phi i64 [ 0, %loop ], [ %iv3.next, %loop2 ]
  %iv4 = phi i32 [ %iv2, %loop ], [ %iv4.next, %loop2 ]
  %addr = getelementptr [8 x [8 x [16 x i32]]], ptr @grid, i64 0, i64 0, i64 %iv3, i64 0
  %loaded = load i32, ptr %addr, align 4
  %iv4.next = add i32 %iv4, %loaded
  %iv3.next = add i64 %iv3, 1
  %cmp = icmp slt i64 %iv3.next, %n
  br i1 %cmp, label %loop2, label %latch

latch:
  %iv.next = add i64 %iv, 1
  %cmp2 = icmp ult i64 %iv.next, 2
  br i1 %cmp2, label %loop, label %exit

exit:
  ret i32 %iv2
}
