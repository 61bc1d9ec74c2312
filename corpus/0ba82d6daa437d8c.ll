; stalefuzz-reproducer: 1
; passes: function(loop-unroll<O3;runtime;partial;peeling>,loop-mssa(loop-idiom,simple-loop-unswitch<nontrivial>))
; option: -unswitch-threshold=400
; option: -simple-loop-unswitch-guards
; warm-up: scopes@loop-unroll:0/2 ranges@loop-unroll:1/2 loop-dispositions@loop-unroll
; runs: 2
; origin: generated

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@a = external global [512 x i32], align 16

define i32 @f(i64 noundef %w) #0 {
b0:
  %v1 = alloca [64 x i64], align 16
  call void @llvm.memset.p0.i64(ptr %v1, i8 0, i64 512, i1 false)
  br label %b1

b1:
  %v3 = phi i16 [ 0, %b0 ], [ %v18, %b4 ]
  %v4 = phi i16 [ 32764, %b0 ], [ %v19, %b4 ]
  %v5 = phi i32 [ 5, %b0 ], [ %v5, %b4 ]
  %v6 = zext i16 %v3 to i64
  %v7 = getelementptr inbounds i8, ptr @a, i64 %v6
  %v8 = load i8, ptr %v7, align 1
  br label %b3

b3:
  %v9 = phi i64 [ 0, %b1 ], [ %v15, %b3 ]
  %v10 = getelementptr inbounds i32, ptr @a, i64 %v9
  %v11 = add nsw i64 %v9, 1
  %v12 = getelementptr inbounds i32, ptr %v1, i64 %v11
  %v13 = load i32, ptr %v12, align 4
  store i32 %v13, ptr %v10, align 4
  %v15 = add nuw nsw i64 %v9, 1
  %v16 = icmp slt i64 %v15, %w
  br i1 %v16, label %b3, label %b4

b4:
  store i8 3, ptr %v7, align 1
  %v18 = add nuw i16 %v3, 3
  %v19 = add nsw i16 %v4, 1
  %v20 = icmp slt i16 %v18, 4
  br i1 %v20, label %b1, label %b2

b2:
  %v23 = phi i32 [ %v5, %b4 ]
  ret i32 %v23
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #1

attributes #0 = { mustprogress "target-features"="+popcnt,+lzcnt,+bmi,+avx2" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: write) }
