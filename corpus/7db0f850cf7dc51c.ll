; stalefuzz-reproducer: 1
; passes: loop-mssa(indvars,loop-simplifycfg)
; option: -replexitval=noharduse
; warm-up: predicated-counts@every
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 %n, i32 %m, i1 %d, ptr noalias %p) {
b0:
  %v1 = alloca [64 x i64], align 16
  call void @llvm.memset.p0.i64(ptr %v1, i8 0, i64 512, i1 false)
  call void @any(i32 %m)
  br label %b1
b1:
  %v3 = phi i32 [ %n, %b0 ], [ %v5, %b11 ]
  %v4 = phi i32 [ 3, %b0 ], [ %v22, %b11 ]
  %v5 = add nuw i32 %v3, 1
  %v6 = or i32 %v4, %v4
  %v7 = icmp sle i32 %v3, 4
  %v8 = icmp eq i32 %v3, %m
  %v9 = select i1 %d, i1 %v8, i1 false
  %v10 = select i1 %v7, i1 %v9, i1 false
  br i1 %v10, label %b3, label %b2
b3:
  %v11 = sub nsw i32 %v5, %v3
  br i1 false, label %b4, label %b5
b4:
  br label %b6
b6:
  %v12 = phi i32 [ %v4, %b4 ], [ %v19, %b8 ]
  %v13 = phi i32 [ 6, %b4 ], [ %v15, %b8 ]
  %v14 = phi i32 [ %v3, %b4 ], [ %v16, %b8 ]
  %v15 = add nsw i32 %v13, -3
  %v16 = add nsw i32 %v14, %m
  %v17 = call i32 @scan(ptr %p)
  %v18 = icmp sgt i32 %v13, 0
  br i1 %v18, label %b8, label %b7
b8:
  %v19 = mul i32 %v12, %v12
  br label %b6
b7:
  br label %b5
b5:
  %v22 = phi i32 [ %v4, %b3 ], [ %v12, %b7 ]
  %v23 = icmp sle i32 %v22, %v3
  br i1 %v23, label %b9, label %b10
b9:
  br label %b11
b10:
  br label %b11
b11:
  br label %b1
b2:
  %v24 = phi i32 [ %v3, %b1 ]
  ret i32 %v24
}
declare i32 @scan(ptr) nounwind willreturn memory(argmem: read)
declare void @any(i32)
