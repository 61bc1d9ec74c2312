; stalefuzz-reproducer: 1
; passes: loop-mssa(simple-loop-unswitch<nontrivial>),loop(loop-unroll-and-jam),loop-unroll
; option: -unswitch-threshold=400
; option: -simple-loop-unswitch-guards
; option: -allow-unroll-and-jam
; option: -unroll-and-jam-count=4
; option: -unroll-runtime
; option: -unroll-count=3
; option: -unroll-runtime-epilog
; option: -unroll-remainder
; option: -unroll-full-max-count=4
; warm-up: counts@every values@every ranges@every:1/2 clobbers@every
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 noundef %m, i64 %w, i8 %k, i1 %c, i1 noundef %d, ptr noalias %r) {
b0:
  %v1 = sext i8 %k to i32
  br label %b1
b1:
  %v2 = phi i64 [ 1, %b0 ], [ %v24, %b6 ]
  %v3 = phi i8 [ %k, %b0 ], [ %v25, %b6 ]
  br i1 %d, label %b3, label %b4
b3:
  ret i32 %m
b4:
  br label %b5
b5:
  %v5 = phi i8 [ 1, %b4 ], [ %v18, %b12 ], [ %v20, %b13 ]
  %v6 = phi i16 [ 1, %b4 ], [ %v8, %b12 ], [ %v8, %b13 ]
  %v7 = sext i8 %v3 to i16
  %v8 = mul i16 %v6, %v7
  br label %b7
b7:
  %v9 = phi i128 [ 2, %b5 ], [ %v16, %b10 ]
  %v10 = and i128 %v9, 6
  br label %b9
b9:
  %v11 = phi i64 [ 0, %b7 ], [ %v13, %b11 ]
  br i1 %c, label %b10, label %b11
b11:
  store i128 %v9, ptr %r, align 1
  %v13 = add nuw nsw i64 %v11, 1
  %v14 = icmp slt i64 %v13, %w
  br i1 %v14, label %b9, label %b8
b10:
  %v16 = add nsw i128 %v9, -3
  %v17 = icmp sle i128 %v16, 0
  br i1 %v17, label %b6, label %b7
b8:
  br i1 true, label %b12, label %b13
b12:
  %v18 = shl nuw nsw i8 %v5, 1
  %v19 = icmp ult i8 %v18, %v3
  br i1 %v19, label %b5, label %b6
b13:
  %v20 = shl nuw nsw i8 %v5, 1
  %v21 = icmp ult i8 %v20, %v3
  br i1 %v21, label %b5, label %b6
b6:
  %v24 = add i64 %v2, 3
  %v25 = add nuw i8 %v3, 4
  %v26 = icmp slt i64 %v24, %w
  br i1 %v26, label %b1, label %b2
b2:
  %v28 = phi i8 [ %v25, %b6 ]
  %v30 = sext i8 %v28 to i32
  ret i32 %v30
}
