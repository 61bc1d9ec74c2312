; stalefuzz-reproducer: 1
; passes: loop(loop-bound-split),loop(indvars,loop-idiom)
; option: -replexitval=noharduse
; warm-up: block-dispositions@start:2/3 clobbers@start
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f() {
b0:
  br label %b1
b1:
  %v1 = phi i64 [ 0, %b0 ], [ %v10, %b5 ]
  %v3 = icmp slt i64 %v1, 4
  br i1 %v3, label %b3, label %b4
b3:
  %v4 = trunc i64 %v1 to i32
  %v5 = getelementptr inbounds i32, ptr @a, i64 %v1
  store i32 %v4, ptr %v5
  br label %b5
b4:
  %v7 = trunc i64 %v1 to i32
  %v8 = getelementptr inbounds i32, ptr @b, i64 %v1
  store i32 %v7, ptr %v8
  br label %b5
b5:
  %v10 = add nuw nsw i64 %v1, 1
  %v11 = icmp slt i64 %v10, 12
  br i1 %v11, label %b1, label %b2
b2:
  %v12 = phi i64 [ %v10, %b5 ]
  %v14 = trunc i64 %v12 to i32
  ret i32 %v14
}
@a = external global [512 x i32], align 16
@b = external global [512 x i32], align 16
