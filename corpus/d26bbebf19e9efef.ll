; stalefuzz-reproducer: 1
; passes: loop-mssa(simple-loop-unswitch<nontrivial>,simple-loop-unswitch<nontrivial;no-trivial>),loop-mssa(licm)
; option: -unswitch-threshold=400
; option: -simple-loop-unswitch-guards
; warm-up: counts@every values@every:1/3 ranges@every optimized-uses@start clobbers@every
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 noundef %n, i32 %m, i64 %w, i16 %h, i8 %k, i1 %c, ptr %p) {
b0:
  br label %b1
b1:
  %v1 = phi i64 [ %w, %b0 ], [ %v35, %b9 ]
  %v2 = phi i64 [ %w, %b0 ], [ %v36, %b9 ]
  %v3 = trunc i64 %v2 to i32
  br label %b3
b3:
  %v4 = phi i32 [ %v3, %b1 ], [ %v9, %b5 ]
  %v6 = sext i32 %v4 to i64
  %v7 = getelementptr inbounds i8, ptr %p, i64 %v6
  store i8 %k, ptr %v7, align 1
  %v8 = icmp eq i64 %v2, 5
  br i1 %v8, label %b5, label %b4
b5:
  %v9 = add nuw nsw i32 %v4, 2
  %v10 = icmp slt i32 %v9, %n
  %v11 = icmp ne i64 %v1, %v6
  %v12 = and i1 %v10, %v11
  br i1 %v12, label %b3, label %b4
b4:
  %v14 = and i32 %n, 63
  %v15 = add nsw i32 %v14, 9
  br label %b6
b6:
  %v16 = phi i32 [ 0, %b4 ], [ %v26, %b6 ]
  call void (i1, ...) @llvm.experimental.guard(i1 %c) [ "deopt"() ]
  %v18 = zext nneg i32 %v16 to i64
  %v19 = getelementptr inbounds i32, ptr @a, i64 %v18
  store i32 %v16, ptr %v19
  %v21 = icmp ne i32 %m, 77
  call void (i1, ...) @llvm.experimental.guard(i1 %v21) [ "deopt"() ]
  %v23 = sext i32 %v16 to i64
  %v24 = getelementptr inbounds i32, ptr @a, i64 %v23
  store i32 %v16, ptr %v24
  %v26 = add nuw nsw i32 %v16, 1
  %v27 = icmp ult i32 %v26, 12
  br i1 %v27, label %b6, label %b7
b7:
  br label %b8
b8:
  %v29 = phi i16 [ 0, %b7 ], [ %v30, %b10 ], [ %v32, %b11 ]
  br i1 %c, label %b10, label %b11
b10:
  %v30 = add nuw nsw i16 %v29, 1
  %v31 = icmp ule i16 %v30, %h
  br i1 %v31, label %b8, label %b9
b11:
  %v32 = add nuw nsw i16 %v29, 1
  %v33 = icmp ule i16 %v32, %h
  br i1 %v33, label %b8, label %b9
b9:
  %v35 = add nsw i64 %v1, 1
  %v36 = add nsw i64 %v2, 2
  %v37 = icmp ult i64 %v35, 6
  %v38 = icmp sle i64 %v1, %w
  %v39 = select i1 %v37, i1 %v38, i1 false
  br i1 %v39, label %b1, label %b2
b2:
  %v40 = trunc i64 %v35 to i32
  ret i32 %v40
}
@a = external global [512 x i32], align 16
