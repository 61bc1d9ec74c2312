; stalefuzz-reproducer: 1
; passes: memcpyopt
; warm-up: counts@memcpyopt values@every:1/3 ranges@every memory-ssa@memcpyopt clobbers@memcpyopt
; runs: 2
; origin: generated

target triple = "aarch64-unknown-linux-gnu"
define i32 @f(i32 %n, ptr noalias %q) mustprogress {
b0:
  %v1 = alloca [32 x i8], align 8
  %v2 = alloca [32 x i8], align 8
  call void @llvm.memset.p0.i64(ptr %v1, i8 0, i64 32, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %q, ptr %v1, i64 16, i1 false)
  br label %b1
b1:
  %v4 = phi i32 [ 2, %b0 ], [ %v11, %b4 ]
  %v5 = phi i64 [ 2, %b0 ], [ %v12, %b4 ]
  %v6 = phi i64 [ 2, %b0 ], [ %v10, %b4 ]
  %v7 = icmp sgt i32 %v4, %n
  br i1 %v7, label %b3, label %b4
b3:
  %v8 = trunc i64 %v6 to i32
  ret i32 %v8
b4:
  %v9 = getelementptr inbounds i32, ptr @b, i64 %v5
  call void @llvm.memcpy.p0.p0.i64(ptr %v9, ptr @e, i64 4, i1 false)
  %v10 = add i64 %v6, %v5
  %v11 = add nuw i32 %v4, 2
  %v12 = add nuw nsw i64 %v5, 1
  %v13 = icmp ule i32 %v11, 6
  br i1 %v13, label %b1, label %b2
b2:
  %v14 = trunc i64 %v12 to i32
  ret i32 %v14
}
@b = external global [512 x i32], align 16
@e = external global [512 x i32], align 16
