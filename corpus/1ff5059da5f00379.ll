; stalefuzz-reproducer: 1
; passes: function(loop-mssa(simple-loop-unswitch<nontrivial;no-trivial>),dse,loop-mssa(loop-flatten),loop-unroll<O3;runtime;partial;peeling>,loop-unroll<O3;runtime;partial;peeling>)
; option: -unroll-count=2
; option: -unroll-full-max-count=4
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 %n, i32 %m, i64 noundef %w, i1 %c, ptr %p) {
b0:
  %v1 = call i32 @llvm.sadd.sat.i32(i32 %n, i32 %n)
  %v2 = xor i64 5, 3
  br label %b1
b1:
  %v3 = phi i64 [ 0, %b0 ], [ %v19, %b4 ]
  br label %b3
b3:
  %v4 = phi i64 [ 1, %b1 ], [ %v14, %b6 ]
  %v6 = icmp slt i32 %n, %m
  br i1 %v6, label %b8, label %b6
b8:
  br label %b5
b5:
  %v7 = phi i32 [ %n, %b8 ], [ %v10, %b5 ]
  %v8 = sext i32 %v7 to i64
  %v9 = getelementptr inbounds i32, ptr %p, i64 %v8
  store i32 %v1, ptr %v9, align 4
  %v10 = add i32 %v7, 1
  %v11 = icmp slt i32 %v10, %m
  br i1 %v11, label %b5, label %b7
b7:
  br label %b6
b6:
  %v14 = add i64 %v4, 3
  %v15 = icmp sle i64 %v14, %w
  br i1 %v15, label %b3, label %b4
b4:
  %v18 = or i64 %v3, 2
  %v19 = add i64 %v3, 2
  %v20 = icmp slt i64 %v19, %v2
  br i1 %v20, label %b1, label %b2
b2:
  br label %b9
b9:
  %v22 = phi i32 [ 0, %b2 ], [ %v36, %b12 ]
  br label %b11
b11:
  %v23 = phi i64 [ 0, %b9 ], [ %v33, %b14 ]
  br label %b13
b13:
  %v24 = phi i32 [ 0, %b11 ], [ %v30, %b15 ]
  %v25 = icmp eq i32 %v24, 2
  br i1 %v25, label %b10, label %b15
b15:
  %v26 = sext i32 %v1 to i64
  %v27 = icmp ult i32 %v22, 0
  %v28 = and i1 %c, %v27
  %v29 = select i1 %v28, i64 %v23, i64 %v26
  %v30 = add nuw nsw i32 %v24, 1
  %v31 = icmp ne i32 %v30, %n
  br i1 %v31, label %b13, label %b14
b14:
  %v33 = add nuw nsw i64 %v23, 1
  %v34 = icmp ne i64 %v33, 12
  br i1 %v34, label %b11, label %b12
b12:
  %v36 = add nuw nsw i32 %v22, 1
  %v37 = icmp ne i32 %v36, %m
  br i1 %v37, label %b9, label %b10
b10:
  %v38 = phi i32 [ %v22, %b13 ], [ %v36, %b12 ]
  ret i32 %v38
}
