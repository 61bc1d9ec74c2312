; stalefuzz-reproducer: 1
; passes: loop-mssa(loop-rotate),loop-fusion
; option: -loop-fusion-peel-max-count=3
; warm-up: values@every block-dispositions@every loop-access@every
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 noundef %n, i32 %m) {
b0:
  br label %b1
b1:
  %v1 = phi i32 [ 1, %b0 ], [ %v3, %b10 ]
  %v2 = phi i32 [ 1, %b0 ], [ %v4, %b10 ]
  %v3 = add i32 %v1, 1
  %v4 = add i32 %v2, 1
  %v5 = icmp sle i32 %v1, %m
  br i1 %v5, label %b3, label %b2
b3:
  br label %b4
b4:
  %v6 = phi i32 [ 0, %b3 ], [ %v7, %b6 ]
  %v7 = add i32 %v6, 2
  %v8 = getelementptr inbounds i32, ptr @b, i32 %v6
  store i32 %v3, ptr %v8, align 4
  %v9 = icmp slt i32 %v6, 6
  %v10 = icmp ne i32 %v6, %v6
  br i1 false, label %b6, label %b5
b6:
  %v11 = zext i32 %v6 to i64
  %v12 = getelementptr inbounds i32, ptr @b, i64 %v11
  %v13 = load i32, ptr %v12, align 4
  br label %b4
b5:
  br label %b7
b7:
  %v15 = phi i64 [ 0, %b5 ], [ %v20, %b7 ]
  %v16 = getelementptr inbounds i32, ptr @a, i64 %v15
  %v17 = load i32, ptr %v16
  %v18 = getelementptr inbounds i32, ptr @a, i64 %v15
  store i32 %v17, ptr %v18
  %v20 = add nuw nsw i64 %v15, 1
  %v21 = icmp slt i64 %v20, 4
  br i1 %v21, label %b7, label %b8
b8:
  br label %b9
b9:
  %v23 = phi i64 [ 0, %b8 ], [ %v28, %b9 ]
  %v24 = getelementptr inbounds i32, ptr @a, i64 %v23
  %v25 = load i32, ptr %v24
  %v26 = getelementptr inbounds i32, ptr @b, i64 %v23
  store i32 %v25, ptr %v26
  %v28 = add nuw nsw i64 %v23, 1
  %v29 = icmp slt i64 %v28, 3
  br i1 %v29, label %b9, label %b10
b10:
  %v31 = add i32 %n, 1
  store i32 3, ptr @t, align 4
  br label %b1
b2:
  %v32 = phi i32 [ %v1, %b1 ]
  br label %b11
b11:
  %v34 = phi i32 [ %n, %b2 ], [ %v36, %b11 ]
  %v35 = phi i32 [ %v32, %b2 ], [ %v35, %b11 ]
  %v36 = add i32 %v34, -1
  %v37 = icmp ne i32 %v36, 0
  br i1 %v37, label %b11, label %b12
b12:
  %v39 = phi i32 [ %v35, %b11 ]
  ret i32 %v39
}
@a = external global [512 x i32], align 16
@b = external global [512 x i32], align 16
@t = external global i64, align 8
