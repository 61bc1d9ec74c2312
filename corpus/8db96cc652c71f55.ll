; stalefuzz-reproducer: 1
; passes: loop-mssa(indvars),irce,constraint-elimination
; option: -replexitval=noharduse
; option: -irce-skip-profitability-checks
; warm-up: values@start ranges@start loop-dispositions@start block-dispositions@start
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 noundef %n) mustprogress {
b0:
  %v1 = alloca [64 x i64], align 16
  call void @llvm.memset.p0.i64(ptr %v1, i8 0, i64 512, i1 false)
  br label %b1
b1:
  %v3 = phi i32 [ 0, %b0 ], [ %v6, %b4 ]
  %v4 = icmp ult i32 %v3, %n
  br i1 %v4, label %b3, label %b4
b3:
  %v5 = icmp ule i32 %v3, %n
  br i1 %v5, label %b2, label %b5
b5:
  br label %b4
b4:
  %v6 = add nuw nsw i32 %v3, 1
  %v7 = icmp slt i32 %v6, 12
  br i1 %v7, label %b1, label %b2
b2:
  %v8 = phi i32 [ %v3, %b3 ], [ %v6, %b4 ]
  ret i32 %v8
}
