; stalefuzz-reproducer: 1
; passes: memcpyopt,loop-sink
; warm-up: values@every scopes@memcpyopt memory-ssa@memcpyopt
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 noundef %m, i64 %w, ptr noalias %q) {
b0:
  %v36 = alloca [32 x i8], align 8
  %v37 = alloca [32 x i8], align 8
  %v1 = getelementptr inbounds i32, ptr @a, i32 %m
  %v2 = load i32, ptr %v1, align 1
  %v3 = and i32 %v2, 7
  %v4 = zext i32 %v3 to i64
  %v5 = icmp slt i64 0, %v4
  br i1 %v5, label %b1, label %b2
b1:
  %v6 = phi i64 [ 0, %b0 ], [ %v8, %b11 ]
  %v7 = phi i64 [ 1, %b0 ], [ %v47, %b11 ]
  %v8 = add nsw i64 %v6, 3
  %v9 = icmp slt i64 %v6, %v4
  br i1 %v9, label %b3, label %b2
b3:
  %v10 = icmp sgt i64 %v6, 5
  br i1 %v10, label %b4, label %b5
b4:
  %v11 = zext i32 %v3 to i64
  %v12 = add i64 %v7, %v11
  br label %b6
b5:
  br label %b6
b6:
  %v13 = phi i64 [ %v12, %b4 ], [ %v7, %b5 ]
  %v14 = trunc i64 %v4 to i8
  %v15 = icmp sle i64 %v6, 2
  br i1 %v15, label %b7, label %b8
b7:
  %v16 = phi i32 [ 2, %b6 ], [ %v22, %b9 ]
  %v17 = phi i8 [ 124, %b6 ], [ %v23, %b9 ]
  %v19 = icmp sgt i32 %v16, 1
  br i1 %v19, label %b9, label %b8
b9:
  %v20 = trunc i32 %v3 to i8
  %v21 = mul i8 %v17, %v20
  %v22 = add nsw i32 %v16, -1
  %v23 = add i8 %v17, 1
  br label %b7
b8:
  %v27 = icmp ult i64 0, %w
  br i1 %v27, label %b10, label %b11
b10:
  %v28 = phi i64 [ %v13, %b8 ], [ %v32, %b17 ]
  %v29 = phi i64 [ 0, %b8 ], [ %v46, %b17 ]
  %v31 = icmp ult i64 %v29, %w
  br i1 %v31, label %b13, label %b12
b13:
  br label %b14
b14:
  %v32 = phi i64 [ %v28, %b13 ], [ %v32, %b14 ]
  %v33 = phi i8 [ 1, %b13 ], [ %v34, %b14 ]
  %v34 = add nuw i8 %v33, 1
  %v35 = icmp ult i8 %v34, 2
  br i1 %v35, label %b14, label %b15
b15:
  call void @fill(ptr %v36)
  call void @llvm.lifetime.start.p0(i64 32, ptr %v37)
  call void @llvm.memcpy.p0.p0.i64(ptr %v37, ptr %v36, i64 32, i1 false)
  %x.38 = call i32 @scan(ptr %v37)
  br label %b16
b16:
  %v40 = phi i64 [ 0, %b15 ], [ %v42, %b18 ]
  %v41 = phi i64 [ 0, %b15 ], [ %v43, %b18 ]
  %v42 = add nuw i64 %v40, 1
  %v43 = add nuw nsw i64 %v41, 4
  %v44 = getelementptr inbounds i32, ptr %q, i64 %v6
  call void @llvm.memmove.p0.p0.i64(ptr %v44, ptr @e, i64 16, i1 false)
  %v45 = icmp slt i64 %v40, %w
  br i1 %v45, label %b18, label %b17
b18:
  br label %b16
b17:
  %v46 = add nuw nsw i64 %v29, 2
  br label %b10
b12:
  br label %b11
b11:
  %v47 = phi i64 [ %v13, %b8 ], [ %v28, %b12 ]
  br label %b1
b2:
  %v51 = phi i64 [ 1, %b0 ], [ %v7, %b1 ]
  %v52 = trunc i64 %v51 to i32
  ret i32 %v52
}
@a = external global [512 x i32], align 16
@e = external global [512 x i32], align 16
declare i32 @scan(ptr) nounwind willreturn memory(argmem: read)
declare void @fill(ptr nocapture) nounwind willreturn memory(argmem: write)
