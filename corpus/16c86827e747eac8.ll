; stalefuzz-reproducer: 1
; passes: loop-mssa(simple-loop-unswitch<nontrivial>)
; option: -unswitch-threshold=400
; option: -simple-loop-unswitch-guards
; warm-up: values@every scopes@every
; runs: 2
; origin: generated

target triple = "x86_64-unknown-linux-gnu"
define i32 @f(i64 %w, i1 %c, ptr noalias %r) mustprogress {
b0:
  %v1 = alloca [64 x i64], align 16
  call void @llvm.memset.p0.i64(ptr %v1, i8 0, i64 512, i1 false)
  br label %b1
b1:
  %v3 = phi i64 [ 0, %b0 ], [ %v11, %b4 ]
  %v4 = phi i32 [ 4, %b0 ], [ %v12, %b4 ]
  %v5 = phi i64 [ 4, %b0 ], [ %v5, %b4 ]
  br label %b3
b3:
  %v6 = phi i64 [ 0, %b1 ], [ %v8, %b5 ]
  br i1 %c, label %b4, label %b5
b5:
  store i64 %v5, ptr %r, align 1
  %v8 = add nuw nsw i64 %v6, 1
  %v9 = icmp ult i64 %v8, 4
  br i1 %v9, label %b3, label %b2
b4:
  %v11 = add i64 %v3, 1
  %v12 = add i32 %v4, 4
  %v13 = icmp ne i64 %v11, %w
  br i1 %v13, label %b1, label %b2
b2:
  %v15 = phi i32 [ %v4, %b5 ], [ %v12, %b4 ]
  ret i32 %v15
}
