; stalefuzz-reproducer: 1
; passes: early-cse<memssa>,loop-fusion,loop-mssa(simple-loop-unswitch<nontrivial>,simple-loop-unswitch<nontrivial>)
; option: -unswitch-threshold=400
; warm-up: clobbers@every
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 %n, i32 %m, i64 %w, i16 %h, i8 %k, i1 %c, i1 noundef %d, ptr %q, ptr %r) {
b0:
  %v1 = icmp ugt i64 0, %w
  br i1 %v1, label %b4, label %b2
b4:
  br label %b1
b1:
  %v2 = phi i64 [ 0, %b4 ], [ %v4, %b7 ], [ %v6, %b6 ]
  br i1 %d, label %b5, label %b6
b5:
  br i1 %c, label %b7, label %b8
b7:
  %v4 = add nuw nsw i64 %v2, 1
  %v5 = icmp uge i64 %v2, 6
  br i1 %v5, label %b3, label %b1
b8:
  br label %b6
b6:
  %v6 = add nuw nsw i64 %v2, 1
  %v7 = icmp uge i64 %v6, 6
  br i1 %v7, label %b3, label %b1
b3:
  br label %b2
b2:
  br i1 %d, label %b12, label %b10
b12:
  br label %b9
b9:
  %v11 = phi i8 [ 0, %b12 ], [ %v28, %b23 ]
  %v12 = icmp sle i32 %n, 0
  br i1 %v12, label %b13, label %b14
b13:
  %v13 = load i16, ptr %r, align 1
  br label %b14
b14:
  br i1 %d, label %b15, label %b16
b15:
  %v14 = icmp uge i8 %v11, %k
  br i1 %v14, label %b20, label %b18
b20:
  br label %b17
b17:
  %v15 = phi i16 [ 0, %b20 ], [ %v20, %b22 ]
  %v16 = phi i8 [ 0, %b20 ], [ %v16, %b22 ]
  %v17 = icmp eq i8 %v16, %v16
  br i1 %v17, label %b21, label %b22
b21:
  %v18 = sdiv i16 %v15, %h
  %v19 = load i8, ptr @t, align 1
  br label %b22
b22:
  %v20 = add nsw i16 %v15, 1
  %v21 = icmp ule i16 %v20, 3
  br i1 %v21, label %b17, label %b19
b19:
  br label %b18
b18:
  %v23 = phi i8 [ 0, %b15 ], [ %v16, %b19 ]
  %v24 = zext nneg i8 %v11 to i64
  %v25 = getelementptr inbounds i8, ptr @b, i64 %v24
  store i8 %v23, ptr %v25, align 1
  br label %b16
b16:
  switch i32 %m, label %b23 [ i32 2, label %b23 i32 3, label %b23 ]
b23:
  %v26 = getelementptr i8, ptr %q, i8 %v11
  %v27 = load i8, ptr %v26, align 1
  %v28 = add nsw i8 %v11, 3
  %v29 = icmp sge i8 %v28, 3
  br i1 %v29, label %b11, label %b9
b11:
  br label %b10
b10:
  %v30 = phi i8 [ 0, %b2 ], [ %v28, %b11 ]
  %v31 = sext i8 %v30 to i32
  ret i32 %v31
}
@b = external global [512 x i32], align 16
@t = external global i64, align 8
