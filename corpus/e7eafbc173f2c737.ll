; stalefuzz-reproducer: 1
; passes: loop-mssa(loop-term-fold,loop-simplifycfg,simple-loop-unswitch<nontrivial>,simple-loop-unswitch<nontrivial;no-trivial>)
; option: -unswitch-threshold=400
; option: -simple-loop-unswitch-guards
; warm-up: values@simple-loop-unswitch loop-dispositions@simple-loop-unswitch block-dispositions@simple-loop-unswitch optimized-uses@simple-loop-unswitch
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 %n, i32 noundef %m, i64 noundef %w, ptr %p) mustprogress personality ptr @unwind {
b0:
  %v1 = alloca [64 x i64], align 16
  call void @llvm.memset.p0.i64(ptr %v1, i8 0, i64 512, i1 false)
  %v3 = sdiv i32 %n, %n
  br label %b1
b1:
  %v4 = phi i32 [ 0, %b0 ], [ %v6, %b7 ]
  store i32 %n, ptr %p, align 4
  switch i32 %m, label %b4 [ i32 2, label %b3 i32 3, label %b4 i32 4, label %b2 ]
b4:
  br label %b3
b3:
  invoke void @any(i32 4) to label %b5 unwind label %b6
b5:
  %v5 = icmp eq i32 %v4, 0
  br i1 %v5, label %b7, label %b8
b8:
  br label %b7
b7:
  %v6 = add i32 %v4, 1
  %v7 = icmp slt i32 %v6, 3
  br i1 %v7, label %b1, label %b2
b2:
  %v8 = phi i32 [ %v4, %b1 ], [ %v6, %b7 ]
  br label %b9
b9:
  %v9 = phi i64 [ 1, %b2 ], [ %v16, %b11 ]
  %v11 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %v3, i32 %v8)
  %v12 = extractvalue { i32, i1 } %v11, 1
  %v13 = extractvalue { i32, i1 } %v11, 0
  br i1 %v12, label %b11, label %b12
b12:
  invoke void @any(i32 %m) to label %b13 unwind label %b6
b13:
  %v14 = getelementptr i32, ptr @b, i64 %v9
  %v15 = load i32, ptr %v14, align 4
  br label %b11
b11:
  %v16 = shl i64 %v9, 1
  %v17 = icmp ult i64 %v16, %w
  br i1 %v17, label %b9, label %b10
b10:
  %v18 = phi i64 [ %v16, %b11 ]
  %v20 = trunc i64 %v18 to i32
  ret i32 %v20
b6:
  %caught = landingpad { ptr, i32 } cleanup
  store i32 1, ptr @g
  ret i32 0
}
@b = external global [512 x i32], align 16
@g = external global i64, align 8
declare void @any(i32)
declare i32 @unwind(...)
