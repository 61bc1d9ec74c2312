; stalefuzz-reproducer: 1
; passes: loop-mssa(loop-flatten,simple-loop-unswitch<nontrivial;no-trivial>,indvars)
; option: -loop-flatten-cost-threshold=50
; option: -unswitch-threshold=400
; option: -replexitval=noharduse
; warm-up: counts@start block-dispositions@start:1/3 clobbers@start
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 noundef %n, i32 noundef %m, i64 %w) {
b0:
  %v1 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %n, i32 %n)
  %v2 = extractvalue { i32, i1 } %v1, 1
  %v3 = extractvalue { i32, i1 } %v1, 0
  %v4 = icmp slt i32 %n, %m
  br i1 %v4, label %b4, label %b2
b4:
  br label %b1
b1:
  %v5 = phi i32 [ %n, %b4 ], [ %v34, %b12 ]
  %v6 = phi i32 [ %n, %b4 ], [ %v35, %b12 ]
  %v7 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %v3, i32 %v6)
  %v8 = extractvalue { i32, i1 } %v7, 1
  %v9 = extractvalue { i32, i1 } %v7, 0
  %v10 = icmp ne i32 0, %m
  br i1 %v10, label %b8, label %b6
b8:
  br label %b5
b5:
  %v11 = phi i32 [ 0, %b8 ], [ %v20, %b10 ]
  %v12 = mul i32 %v11, %m
  br label %b9
b9:
  %v13 = phi i32 [ 0, %b5 ], [ %v17, %b9 ]
  %v14 = add i32 %v13, %v12
  %v15 = getelementptr i32, ptr @a, i32 %v14
  store i32 %n, ptr %v15
  %v17 = add nuw nsw i32 %v13, 1
  %v18 = icmp ne i32 %v17, %m
  br i1 %v18, label %b9, label %b10
b10:
  %v20 = add nuw nsw i32 %v11, 1
  %v21 = icmp ne i32 %v20, %m
  br i1 %v21, label %b5, label %b7
b7:
  %v22 = phi i32 [ %v20, %b10 ]
  br label %b6
b6:
  %v23 = phi i32 [ 0, %b1 ], [ %v22, %b7 ]
  %v24 = icmp slt i64 1, %w
  br i1 %v24, label %b14, label %b12
b14:
  br label %b11
b11:
  %v25 = phi i64 [ 1, %b14 ], [ %v27, %b15 ]
  switch i32 %n, label %b16 [ i32 2, label %b16 ]
b16:
  br label %b15
b15:
  %v27 = add nuw i64 %v25, 1
  %v28 = icmp slt i64 %v27, %w
  br i1 %v28, label %b11, label %b13
b13:
  br label %b12
b12:
  %v33 = add nuw i32 %v23, %v5
  %v34 = add nsw i32 %v5, 3
  %v35 = add i32 %v6, %n
  %v36 = icmp slt i32 %v34, %m
  br i1 %v36, label %b1, label %b3
b3:
  %v37 = phi i32 [ %v34, %b12 ]
  br label %b2
b2:
  %v39 = phi i32 [ %n, %b0 ], [ %v37, %b3 ]
  br label %b17
b17:
  %v41 = phi i32 [ 0, %b2 ], [ %v42, %b17 ]
  %v42 = add i32 %v41, 1
  %v43 = icmp sge i32 %v42, 2
  br i1 %v43, label %b18, label %b17
b18:
  ret i32 %v39
}
@a = external global [512 x i32], align 16
