; stalefuzz-reproducer: 1
; passes: function(loop(loop-reduce),loop(loop-unroll-full),early-cse<memssa>,memcpyopt)
; warm-up: predicated-counts@every:0/3 values@start:1/2 memory-ssa@start clobbers@start
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 %n, i32 %m, ptr noalias %p) {
b0:
  %v2 = alloca [32 x i8], align 8
  %v3 = alloca [32 x i8], align 8
  %v1 = getelementptr inbounds i32, ptr %p, i32 %m
  store i32 %n, ptr %v1, align 4
  store [4 x i32] zeroinitializer, ptr %p
  br label %b1
b1:
  %v5 = phi i32 [ 1, %b0 ], [ %v13, %b3 ]
  %v7 = icmp slt i32 %v5, 100
  br i1 %v7, label %b3, label %b4
b4:
  br label %b5
b5:
  %v8 = phi i32 [ 0, %b4 ], [ %v9, %b5 ]
  store i32 %v8, ptr %p, align 4
  %v9 = add i32 %v8, 3
  %v10 = icmp sge i32 %v9, 1
  br i1 %v10, label %b6, label %b5
b6:
  %v11 = phi i32 [ %v9, %b5 ]
  %v12 = call i32 @llvm.usub.sat.i32(i32 %v11, i32 3)
  br label %b3
b3:
  %v13 = add i32 %v5, 2
  %v14 = icmp ult i32 %v13, 1
  br i1 %v14, label %b1, label %b2
b2:
  %v15 = phi i32 [ %v13, %b3 ]
  ret i32 %v15
}
