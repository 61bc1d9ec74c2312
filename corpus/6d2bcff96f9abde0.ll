; stalefuzz-reproducer: 1
; passes: dse,memcpyopt,loop-vectorize
; option: -force-vector-interleave=2
; warm-up: values@dse memory-ssa@dse
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 %n, i64 noundef %w, i1 %d, ptr noalias %p, ptr noalias align 8 dereferenceable(256) %r) mustprogress {
b0:
  %v5 = alloca [32 x i8], align 8
  %v6 = alloca [32 x i8], align 8
  %v1 = call i32 @llvm.umin.i32(i32 %n, i32 %n)
  %v2 = xor i64 5, 3
  br label %b1
b1:
  %v3 = phi i64 [ 0, %b0 ], [ %v49, %b4 ]
  %v4 = phi i64 [ %w, %b0 ], [ %v4, %b4 ]
  br label %b3
b3:
  %v7 = phi i32 [ 0, %b1 ], [ %v46, %b9 ]
  %v8 = zext i32 %v7 to i64
  %v9 = getelementptr i32, ptr %p, i64 %v8
  %v10 = load i32, ptr %v9, align 4
  %v11 = and i32 %v10, 7
  br label %b5
b5:
  %v12 = phi i32 [ 0, %b3 ], [ %v17, %b7 ]
  %v13 = phi i64 [ 2, %b3 ], [ %v14, %b7 ]
  %v14 = sub i64 %v13, %w
  %v15 = icmp ult i32 %v12, %v11
  br i1 %v15, label %b7, label %b6
b7:
  %v16 = call i64 @llvm.smin.i64(i64 %v4, i64 %v14)
  %v17 = add nsw i32 %v12, 1
  br label %b5
b6:
  %v18 = phi i32 [ %v12, %b5 ]
  %v19 = phi i64 [ %v14, %b5 ]
  br label %b8
b8:
  %v20 = phi i64 [ 4, %b6 ], [ %v42, %b13 ]
  br label %b10
b10:
  %v21 = phi i32 [ 1, %b8 ], [ %v24, %b10 ]
  %v22 = zext i32 %v18 to i64
  %v23 = add i64 %v19, %v22
  %v24 = shl nuw i32 %v21, 1
  %v25 = icmp uge i32 %v24, 1
  br i1 %v25, label %b11, label %b10
b11:
  %v27 = load i32, ptr %p, align 4
  %v28 = and i32 %v27, 7
  %v29 = sext i32 %v28 to i64
  br label %b12
b12:
  %v30 = phi i32 [ %v28, %b11 ], [ %v38, %b12 ]
  %v31 = phi i64 [ %v29, %b11 ], [ %v33, %b12 ]
  %v32 = zext i32 %v27 to i64
  %v33 = mul i64 %v31, %v32
  %v34 = load i32, ptr %r, align 4
  %v35 = icmp uge i32 %v30, 0
  %v36 = and i1 %d, %v35
  %v37 = select i1 %v36, i64 %v3, i64 5
  store i32 %n, ptr @g, align 4
  %v38 = add nsw i32 %v30, -3
  %v39 = icmp sgt i32 %v38, 0
  br i1 %v39, label %b12, label %b13
b13:
  %v42 = add nsw i64 %v20, -1
  %v43 = icmp sge i64 %v42, 0
  br i1 %v43, label %b8, label %b9
b9:
  %new.45 = call ptr @malloc(i64 32)
  call void @llvm.memset.p0.i64(ptr %new.45, i8 0, i64 32, i1 false)
  store ptr %new.45, ptr @t
  %v46 = add nuw nsw i32 %v7, 1
  %v47 = icmp slt i32 %v46, 4
  br i1 %v47, label %b3, label %b4
b4:
  %v49 = add i64 %v3, 1
  %v50 = icmp slt i64 %v49, %v2
  br i1 %v50, label %b1, label %b2
b2:
  %v51 = phi i64 [ %v49, %b4 ]
  %v53 = trunc nsw i64 %v51 to i32
  ret i32 %v53
}
@g = external global i64, align 8
@t = external global i64, align 8
declare noalias ptr @malloc(i64) nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc"
