; stalefuzz-reproducer: 1
; passes: function(loop-fusion,loop-mssa(licm<no-allowspeculation>,licm),lcssa,stalefuzz-simplify<1;0>)
; warm-up: ranges@every:0/3 optimized-uses@every loop-access@licm
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"

@b = external global [512 x i32], align 16
@g = external global i64, align 8
@t = external global i64, align 8

define i32 @f(i32 %n, i64 noundef %w, ptr noalias %p) {
b0:
  store i32 2, ptr @t, align 4
  br label %b1

b1:
  %v1 = phi i64 [ %w, %b0 ], [ %v3, %b5 ]
  %v2 = phi i32 [ 2, %b0 ], [ %v8, %b5 ]
  %v3 = add nsw i64 %v1, 1
  %v4 = mul nuw nsw i64 %v3, %v3
  %v5 = icmp ult i64 %v1, %w
  br i1 %v5, label %b3, label %b2

b3:
  %v6 = add i64 %v4, 2
  %v7 = load i32, ptr @g, align 4
  br label %b4

b4:
  %v8 = phi i32 [ %v2, %b3 ], [ %v8, %b4 ]
  %v9 = phi i64 [ 0, %b3 ], [ %v13, %b4 ]
  %v10 = load i32, ptr %p, align 4
  %v11 = trunc i64 %v3 to i32
  store i32 %v11, ptr @g, align 4
  %v12 = load i32, ptr @g, align 4
  %v13 = add nuw nsw i64 %v9, 1
  %v14 = icmp sle i64 %v9, 1
  br i1 %v14, label %b4, label %b5

b5:
  br label %b1

b2:
  br label %b6

b6:
  %v15 = phi i32 [ %n, %b2 ], [ %v50, %b10 ]
  %v17 = icmp sle i32 %v15, 0
  br i1 %v17, label %b7, label %b8

b8:
  %v18 = zext i32 %v15 to i64
  br label %b9

b9:
  %v20 = phi i64 [ %v18, %b8 ], [ %v48, %b16 ]
  %v21 = icmp slt i64 %v20, %v18
  %v22 = and i1 %v21, true
  store i64 %v20, ptr @b, align 8
  br i1 %v22, label %b11, label %b10

b11:
  %v23 = trunc i64 %v4 to i32
  %v24 = icmp ult i32 1, 3
  br i1 %v24, label %b12, label %b13

b12:
  %v25 = phi i32 [ 1, %b11 ], [ %v25, %b12 ], [ %v35, %b14 ]
  %v26 = phi i32 [ %v23, %b11 ], [ %v26, %b12 ], [ %v26, %b14 ]
  %v27 = load i32, ptr @t, align 4
  %v28 = add i32 %v27, 1
  store i32 %v28, ptr @t, align 4
  %v30 = icmp ult i32 %v28, 7
  br i1 %v30, label %b12, label %b14

b14:
  %v31 = zext i32 %v25 to i64
  %v32 = getelementptr inbounds i32, ptr @b, i64 %v31
  store i32 5, ptr %v32, align 4
  %v33 = sext i32 %v25 to i64
  %v34 = getelementptr i32, ptr %p, i64 %v33
  store i32 %v26, ptr %v34, align 4
  %v35 = shl nuw nsw i32 %v25, 1
  %v36 = icmp ult i32 %v25, 3
  %v37 = select i1 %v36, i1 true, i1 false
  br i1 %v37, label %b12, label %b13

b13:
  %v40 = icmp ult i32 1, 5
  br i1 %v40, label %b18, label %b16

b18:
  br label %b15

b15:
  %v42 = phi i32 [ 1, %b18 ], [ %v43, %b15 ]
  %v43 = shl nsw i32 %v42, 1
  %v44 = icmp ult i32 %v43, 5
  br i1 %v44, label %b15, label %b17

b17:
  br label %b16

b16:
  %v48 = add nuw i64 %v20, 3
  br label %b9

b10:
  %v50 = add nsw i32 %v15, -3
  br label %b6

b7:
  ret i32 %v2
}
