; stalefuzz-reproducer: 1
; passes: loop-mssa(simple-loop-unswitch<nontrivial>)
; option: -unswitch-threshold=400
; warm-up: counts@simple-loop-unswitch values@simple-loop-unswitch loop-dispositions@every block-dispositions@every optimized-uses@every clobbers@every:0/3 loop-access@every
; runs: 2
; origin: generated

target triple = "x86_64-unknown-linux-gnu"
define i32 @f(i32 %m, i8 noundef %k, i1 %c) {
b0:
  br label %b1
b1:
  %v1 = phi i8 [ %k, %b0 ], [ %v15, %b5 ]
  %v2 = call i8 @llvm.smax.i8(i8 %v1, i8 4)
  %v3 = icmp ule i8 %v1, 4
  br i1 %v3, label %b3, label %b2
b3:
  %v4 = call i8 @llvm.umin.i8(i8 %v2, i8 2)
  %v5 = and i32 %m, 63
  %v6 = add nsw i32 %v5, 9
  br label %b4
b4:
  %v7 = phi i32 [ 0, %b3 ], [ %v12, %b4 ]
  call void (i1, ...) @llvm.experimental.guard(i1 %c) [ "deopt"() ]
  %v9 = sext i32 %v7 to i64
  %v10 = getelementptr inbounds i32, ptr @a, i64 %v9
  store i32 %v7, ptr %v10
  %v12 = add nuw nsw i32 %v7, 1
  %v13 = icmp ult i32 %v12, %m
  br i1 %v13, label %b4, label %b5
b5:
  %v15 = add nuw nsw i8 %v1, 1
  br label %b1
b2:
  %v16 = phi i8 [ %v1, %b1 ]
  %v17 = sext i8 %v16 to i32
  ret i32 %v17
}
@a = external global [512 x i32], align 16
