; stalefuzz-reproducer: 1
; passes: loop-mssa(loop-term-fold,simple-loop-unswitch<nontrivial>)
; option: -unswitch-threshold=400
; option: -simple-loop-unswitch-guards
; warm-up: counts@every values@every block-dispositions@every:1/2
; runs: 2
; origin: generated

define i32 @f(i32 noundef %m, i1 noundef %c, i1 %d) {
b0:
  br label %b1
b1:
  %v1 = phi i64 [ 3, %b0 ], [ %v6, %b3 ]
  %v2 = phi i64 [ 3, %b0 ], [ %v2, %b3 ]
  switch i32 %m, label %b4 [ i32 2, label %b6 i32 3, label %b3 i32 4, label %b5 ]
b4:
  %v3 = trunc i64 %v2 to i32
  call void @any(i32 %v3)
  br label %b3
b5:
  %v4 = select i1 %c, i64 %v2, i64 %v2
  br label %b3
b6:
  br i1 %d, label %b2, label %b7
b7:
  br label %b3
b3:
  %v5 = getelementptr i8, ptr @b, i64 %v1
  store i8 2, ptr %v5, align 1
  %v6 = add i64 %v1, 2
  %v7 = icmp ule i64 %v6, 1
  br i1 %v7, label %b1, label %b2
b2:
  %v9 = phi i64 [ %v2, %b6 ], [ %v2, %b3 ]
  %v10 = trunc i64 %v9 to i32
  ret i32 %v10
}
@b = external global [512 x i32], align 16
declare void @any(i32)
