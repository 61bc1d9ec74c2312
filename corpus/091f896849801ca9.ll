; stalefuzz-reproducer: 1
; passes: loop-mssa(loop-simplifycfg,simple-loop-unswitch<nontrivial;no-trivial>)
; option: -unswitch-threshold=400
; warm-up: counts@loop-simplifycfg scopes@loop-simplifycfg block-dispositions@loop-simplifycfg
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 noundef %n, i64 %w, i8 noundef %k, i1 %c, ptr align 8 dereferenceable(256) %r) {
b0:
  br label %b1
b1:
  %v1 = phi i32 [ 0, %b0 ], [ %v24, %b4 ]
  %v2 = phi i64 [ 0, %b0 ], [ %v2, %b4 ]
  %v3 = trunc i64 %v2 to i16
  %v4 = sext i32 %v1 to i64
  %v5 = getelementptr inbounds i16, ptr @a, i64 %v4
  store i16 %v3, ptr %v5, align 1
  %v6 = icmp slt i8 1, 3
  br i1 %v6, label %b6, label %b4
b6:
  br label %b3
b3:
  %v7 = phi i8 [ 1, %b6 ], [ %v14, %b8 ]
  %v8 = phi i8 [ 1, %b6 ], [ %v15, %b8 ]
  br label %b7
b7:
  %v9 = phi i64 [ 0, %b3 ], [ %v11, %b9 ]
  br i1 %c, label %b8, label %b9
b9:
  store i8 %v7, ptr %r, align 1
  %v11 = add nuw nsw i64 %v9, 1
  %v12 = icmp ult i64 %v11, %w
  br i1 %v12, label %b7, label %b4
b8:
  %v14 = add nuw i8 %v7, 1
  %v15 = add nsw i8 %v8, 2
  %v16 = icmp slt i8 %v14, 3
  %v17 = icmp ugt i8 %v7, %k
  %v18 = or i1 %c, %v17
  %v19 = select i1 %v16, i1 %v18, i1 false
  br i1 %v19, label %b3, label %b5
b5:
  br label %b4
b4:
  %v24 = add i32 %v1, 1
  %v25 = icmp sle i32 %v24, %n
  br i1 %v25, label %b1, label %b2
b2:
  %v26 = phi i32 [ %v24, %b4 ]
  ret i32 %v26
}
@a = external global [512 x i32], align 16
