; stalefuzz-reproducer: 1
; passes: loop-mssa(loop-simplifycfg)
; warm-up: counts@every values@every ranges@every
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 %m, i64 noundef %w, ptr %p) {
b0:
  %v1 = alloca [64 x i64], align 16
  call void @llvm.memset.p0.i64(ptr %v1, i8 0, i64 512, i1 false)
  %v3 = mul nuw nsw i32 %m, %m
  br label %b1
b1:
  %v4 = phi i64 [ 0, %b0 ], [ %v7, %b4 ]
  %v5 = mul i64 %v4, %v4
  %v6 = trunc i64 %v4 to i32
  store i32 %v6, ptr %p, align 4
  br i1 false, label %b3, label %b4
b3:
  ret i32 %v6
b4:
  %v7 = add nuw nsw i64 %v4, 1
  %v8 = icmp slt i64 %v7, %w
  br i1 %v8, label %b1, label %b2
b2:
  ret i32 %v3
}
