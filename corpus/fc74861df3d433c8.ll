; stalefuzz-reproducer: 1
; passes: early-cse<memssa>,loop-unroll<O3;runtime;partial;peeling>,early-cse<memssa>
; option: -unroll-runtime
; option: -unroll-count=2
; option: -unroll-runtime-epilog=false
; option: -unroll-runtime-multi-exit
; option: -unroll-remainder
; option: -enable-peeling-for-iv
; option: -unroll-full-max-count=4
; warm-up: counts@loop-unroll values@loop-unroll:1/2
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 %n, i64 %w, ptr noalias %p, ptr noalias align 8 dereferenceable(256) %q) {
b0:
  br label %b1
b1:
  %v1 = phi i64 [ 2, %b0 ], [ %v2, %b5 ]
  %v2 = add i64 %v1, 1
  %v3 = trunc i64 %v1 to i32
  store atomic i32 %v3, ptr @g monotonic, align 4
  %v4 = icmp slt i64 %v1, %w
  br i1 %v4, label %b3, label %b2
b3:
  %v5 = getelementptr inbounds i32, ptr %q, i64 %v1
  %v6 = load i32, ptr %v5, align 4
  %v7 = getelementptr inbounds i32, ptr @b, i64 %v1
  store volatile i32 %v3, ptr %v7, align 1
  %v8 = icmp ne i64 %v1, 0
  br i1 %v8, label %b7, label %b5
b7:
  br label %b4
b4:
  %v9 = phi i64 [ 0, %b7 ], [ %v12, %b10 ]
  %v10 = phi i32 [ 2147483645, %b7 ], [ %v13, %b10 ]
  %v11 = phi i32 [ %v6, %b7 ], [ %v14, %b10 ]
  %v12 = add nuw nsw i64 %v9, 1
  %v13 = add i32 %v10, 1
  %v14 = add i32 %v11, %v3
  %v15 = icmp ult i64 %v9, 8
  br i1 %v15, label %b8, label %b6
b8:
  %v16 = icmp eq i64 %v9, 5
  br i1 %v16, label %b9, label %b10
b9:
  store i32 %v10, ptr %p, align 4
  br label %b10
b10:
  br label %b4
b6:
  br label %b5
b5:
  br label %b1
b2:
  br label %b11
b11:
  %v20 = phi i64 [ 0, %b2 ], [ %v23, %b11 ]
  %v21 = phi i32 [ 0, %b2 ], [ %n, %b11 ]
  store i32 %v21, ptr @g
  %v23 = add nuw nsw i64 %v20, 1
  %v24 = icmp ult i64 %v23, %w
  br i1 %v24, label %b11, label %b12
b12:
  %v25 = phi i64 [ %v23, %b11 ]
  br label %b13
b13:
  %v27 = phi i64 [ 0, %b12 ], [ %v30, %b15 ]
  %v29 = icmp ult i64 %v27, %v25
  br i1 %v29, label %b15, label %b14
b15:
  %v30 = add nuw nsw i64 %v27, 3
  br label %b13
b14:
  %v31 = trunc nsw i64 %v1 to i32
  ret i32 %v31
}
@b = external global [512 x i32], align 16
@g = external global i64, align 8
