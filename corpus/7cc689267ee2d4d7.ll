; stalefuzz-reproducer: 1
; passes: loop-mssa(lnicm,simple-loop-unswitch<nontrivial>),alignment-from-assumptions,dse
; option: -unswitch-threshold=400
; option: -simple-loop-unswitch-guards
; warm-up: counts@every values@every:1/2 loop-dispositions@every clobbers@simple-loop-unswitch
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 %m, i8 noundef %k, i1 %d) mustprogress {
b0:
  %v1 = icmp ult i32 0, %m
  br i1 %v1, label %b4, label %b2
b4:
  br label %b1
b1:
  %v2 = phi i32 [ 0, %b4 ], [ %v11, %b6 ]
  br i1 %d, label %b5, label %b6
b5:
  br label %b7
b7:
  %v3 = phi i32 [ %v2, %b5 ], [ %v10, %b13 ]
  %v4 = phi i32 [ %m, %b5 ], [ %v4, %b13 ]
  %v5 = icmp sle i32 %v3, 4
  br i1 %v5, label %b9, label %b8
b9:
  %v6 = icmp sgt i32 %v4, %v3
  br i1 %v6, label %b10, label %b11
b10:
  ret i32 3
b11:
  br i1 true, label %b8, label %b12
b12:
  %v7 = load i8, ptr @g, align 1
  %v8 = icmp sle i32 %v3, 5
  %v9 = select i1 %d, i1 true, i1 %v8
  br i1 %v9, label %b8, label %b13
b13:
  %v10 = add i32 %v3, 1
  br label %b7
b8:
  br label %b6
b6:
  %v11 = add nuw nsw i32 %v2, 1
  %v12 = icmp ult i32 %v11, %m
  br i1 %v12, label %b1, label %b3
b3:
  br label %b2
b2:
  br label %b14
b14:
  %v15 = phi i8 [ 0, %b2 ], [ %v19, %b14 ]
  %v16 = zext i8 %v15 to i64
  %v17 = getelementptr inbounds i64, ptr @b, i64 %v16
  %v18 = load i64, ptr %v17, align 1
  %v19 = add i8 %v15, 2
  %v20 = icmp slt i8 %v15, %k
  br i1 %v20, label %b14, label %b15
b15:
  %v21 = trunc i64 %v18 to i32
  ret i32 %v21
}
@b = external global [512 x i32], align 16
@g = external global i64, align 8
