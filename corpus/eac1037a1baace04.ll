; stalefuzz-reproducer: 1
; passes: loop-unroll<O3;runtime;partial;peeling>,loop-mssa(loop-idiom),gvn
; option: -unroll-full-max-count=4
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 noundef %n, i64 noundef %w, ptr noalias %r) {
b0:
  %v1 = alloca [64 x i64], align 16
  call void @llvm.memset.p0.i64(ptr %v1, i8 0, i64 512, i1 false)
  store atomic i32 %n, ptr %r release, align 4
  br label %b1
b1:
  %v3 = phi i64 [ 0, %b0 ], [ %v6, %b1 ]
  %v4 = getelementptr inbounds i32, ptr @a, i64 %v3
  store i32 0, ptr %v4
  %v6 = add nuw nsw i64 %v3, 1
  %v7 = icmp slt i64 %v6, %w
  br i1 %v7, label %b1, label %b2
b2:
  %v8 = phi i64 [ %v6, %b1 ]
  %v9 = trunc i64 %v8 to i32
  ret i32 %v9
}
@a = external global [512 x i32], align 16
