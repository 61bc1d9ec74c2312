; stalefuzz-reproducer: 1
; passes: loop-mssa(loop-simplifycfg),loop-vectorize
; option: -force-vector-width=2
; option: -force-vector-interleave=2
; warm-up: counts@loop-vectorize loop-dispositions@loop-vectorize clobbers@every loop-access@loop-simplifycfg
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 %m, i64 %w, ptr %q) {
b0:
  %v1 = xor i64 5, 3
  br label %b1
b1:
  %v2 = phi i64 [ %v1, %b0 ], [ %v31, %b4 ]
  %v3 = add i64 %v1, %v1
  br label %b3
b3:
  %v4 = phi i32 [ 4, %b1 ], [ %v26, %b12 ]
  %v5 = phi i32 [ 2, %b1 ], [ %v27, %b12 ]
  br label %b5
b5:
  %v6 = phi i64 [ 0, %b3 ], [ %v9, %b7 ]
  %v7 = getelementptr inbounds i32, ptr %q, i64 %v6
  store i32 %v5, ptr %v7, align 4
  switch i32 2, label %b8 [ i32 2, label %b7 i32 3, label %b7 i32 4, label %b9 ]
b8:
  br label %b7
b9:
  %v8 = icmp eq i64 %v1, %w
  br i1 %v8, label %b2, label %b10
b10:
  br label %b7
b7:
  %v9 = add nuw nsw i64 %v6, 1
  %v10 = icmp ult i64 %v9, %w
  br i1 %v10, label %b5, label %b6
b6:
  %v11 = phi i64 [ %v9, %b7 ]
  br label %b11
b11:
  %v12 = phi i32 [ %m, %b6 ], [ %v22, %b14 ]
  %v13 = phi i64 [ 2, %b6 ], [ %v14, %b14 ]
  %v14 = xor i64 %v13, %v11
  %v15 = trunc i64 %v3 to i32
  br label %b13
b13:
  %v16 = phi i32 [ 4, %b11 ], [ %v18, %b15 ]
  switch i64 %v1, label %b16 [ i64 2, label %b14 ]
b16:
  br label %b15
b15:
  %v18 = add nsw i32 %v16, -2
  %v19 = icmp sgt i32 %v18, %v15
  br i1 %v19, label %b13, label %b14
b14:
  %v22 = add nsw i32 %v12, -2
  %v23 = icmp sle i32 %v22, 1
  br i1 %v23, label %b12, label %b11
b12:
  %v26 = add nsw i32 %v4, 1
  %v27 = add i32 %v5, %m
  %v28 = icmp slt i32 %v26, 4
  br i1 false, label %b3, label %b4
b4:
  %v31 = add nsw i64 %v2, 3
  %v32 = icmp ugt i64 %v31, %v1
  br i1 %v32, label %b2, label %b1
b2:
  %v33 = phi i64 [ %v2, %b9 ], [ %v31, %b4 ]
  %v34 = trunc i64 %v33 to i32
  ret i32 %v34
}
