; stalefuzz-reproducer: 1
; passes: irce,loop-mssa(simple-loop-unswitch<nontrivial>),loop(loop-unroll-full)
; option: -unswitch-threshold=400
; option: -simple-loop-unswitch-guards
; option: -irce-skip-profitability-checks
; option: -unroll-allow-loop-nests-peeling
; option: -unroll-full-max-count=4
; warm-up: block-dispositions@irce clobbers@irce:0/2
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 %n, i32 noundef %m) {
b0:
  %v1 = alloca [64 x i64], align 16
  call void @llvm.memset.p0.i64(ptr %v1, i8 0, i64 512, i1 false)
  br label %b1
b1:
  %v3 = phi i32 [ 0, %b0 ], [ %v6, %b9 ]
  %v4 = phi i32 [ 0, %b0 ], [ %v7, %b9 ]
  %v5 = phi i32 [ %m, %b0 ], [ %v17, %b9 ]
  %v6 = add nsw i32 %v3, 1
  %v7 = add i32 %v4, 1
  %v8 = ashr i32 %v5, 2
  %v9 = icmp slt i32 %v3, 2
  br i1 %v9, label %b3, label %b2
b3:
  br label %b4
b4:
  %v10 = phi i32 [ 0, %b3 ], [ %v11, %b6 ]
  store i32 %v6, ptr @g, align 4
  switch i32 %m, label %b2 [ i32 2, label %b7 i32 3, label %b5 i32 4, label %b8 ]
b7:
  br label %b6
b8:
  br label %b6
b6:
  %v11 = add nuw nsw i32 %v10, 1
  %v12 = icmp slt i32 %v11, %n
  br i1 %v12, label %b4, label %b5
b5:
  %v13 = phi i32 [ %v10, %b4 ], [ %v11, %b6 ]
  br label %b9
b9:
  %v14 = phi i32 [ %v5, %b5 ], [ %v17, %b9 ]
  %v15 = phi i32 [ 1, %b5 ], [ %v18, %b9 ]
  %v16 = mul i32 %v14, %v13
  %v17 = add i32 %v16, %m
  %v18 = add nuw i32 %v15, 2
  %v19 = icmp sge i32 %v18, 1
  br i1 %v19, label %b1, label %b9
b2:
  %v23 = phi i32 [ %v5, %b1 ], [ %v5, %b4 ]
  ret i32 %v23
}
@g = external global i64, align 8
