; stalefuzz-reproducer: 1
; passes: function(memcpyopt,loop-mssa(loop-simplifycfg),loop-unroll,loop-mssa(loop-flatten))
; warm-up: counts@loop-simplifycfg values@loop-simplifycfg block-dispositions@loop-simplifycfg memory-ssa@loop-simplifycfg
; runs: 2
; origin: generated

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define i32 @f(i32 %n, i32 noundef %m, i64 %w, i1 %c, ptr noalias %p, ptr noalias align 8 dereferenceable(256) %q) {
b0:
  %v7 = alloca [32 x i8], align 8
  %v8 = alloca [32 x i8], align 8
  %v1 = trunc nsw i64 %w to i32
  br label %b1

b1:
  %v2 = phi i64 [ %w, %b0 ], [ %v60, %b4 ]
  %v3 = phi i32 [ %v1, %b0 ], [ %v61, %b4 ]
  br label %b3

b3:
  %v4 = phi i32 [ 0, %b1 ], [ %v5, %b5 ], [ %v57, %b21 ]
  br i1 %c, label %b5, label %b6

b5:
  %v5 = add nuw i32 %v4, 3
  %v6 = icmp ule i32 %v5, %m
  br i1 %v6, label %b3, label %b4

b6:
  %at0.9 = getelementptr i32, ptr %p, i64 0
  store i32 0, ptr %at0.9, align 4
  %at1.9 = getelementptr i32, ptr %p, i64 1
  store i32 0, ptr %at1.9, align 4
  %at2.9 = getelementptr i32, ptr %p, i64 2
  store i32 0, ptr %at2.9, align 4
  %at3.9 = getelementptr i32, ptr %p, i64 3
  store i32 0, ptr %at3.9, align 4
  br label %b7

b7:
  %v10 = phi i64 [ 2, %b6 ], [ %v14, %b7 ]
  %v11 = phi i64 [ 1, %b6 ], [ %v15, %b7 ]
  %v12 = icmp slt i64 %v10, 3
  %v13 = select i1 %v12, i64 %v10, i64 %v2
  %v14 = add nuw i64 %v10, 3
  %v15 = add nuw nsw i64 %v11, 1
  %v16 = icmp slt i64 %v14, 6
  br i1 %v16, label %b7, label %b8

b8:
  %v17 = phi i64 [ %v14, %b7 ]
  %v18 = phi i64 [ %v15, %b7 ]
  br label %b9

b9:
  %v19 = phi i64 [ 4, %b8 ], [ %v24, %b11 ], [ %v50, %b18 ]
  %v20 = phi i32 [ %n, %b8 ], [ %v25, %b11 ], [ %v51, %b18 ]
  %v21 = trunc nsw i64 %v17 to i32
  %v22 = sub nsw i32 %v4, %v21
  %v23 = icmp uge i32 %v3, %v20
  br i1 %v23, label %b11, label %b12

b11:
  %v24 = add nsw i64 %v19, 1
  %v25 = add nuw nsw i32 %v20, 1
  %v26 = icmp ult i64 %v24, %v18
  br i1 %v26, label %b9, label %b10

b12:
  br i1 %c, label %b13, label %b14

b13:
  %v27 = phi i64 [ 0, %b12 ], [ %v31, %b15 ], [ %v33, %b16 ]
  %v28 = phi i32 [ 5, %b12 ], [ %v28, %b15 ], [ %v28, %b16 ]
  %v29 = call i32 @llvm.sadd.sat.i32(i32 %v28, i32 5)
  %v30 = icmp ne i64 %v27, %v17
  br i1 %v30, label %b15, label %b16

b15:
  %v31 = add nuw i64 %v27, 1
  %v32 = icmp sle i64 %v31, 1
  br i1 %v32, label %b13, label %b14

b16:
  %v33 = add nuw i64 %v27, 1
  %v34 = icmp sle i64 %v33, 1
  br i1 %v34, label %b13, label %b14

b14:
  %v35 = phi i64 [ %v31, %b15 ], [ %v33, %b16 ], [ %v19, %b12 ]
  %v37 = trunc i64 %v18 to i32
  br label %b17

b17:
  %v38 = phi i32 [ 0, %b14 ], [ %v42, %b19 ], [ %v45, %b20 ]
  %v39 = phi i64 [ %v35, %b14 ], [ %v43, %b19 ], [ %v46, %b20 ]
  %v40 = mul i32 %v37, %v22
  %v41 = icmp ult i32 %n, 5
  br i1 %v41, label %b19, label %b20

b19:
  %v42 = add nuw nsw i32 %v38, 1
  %v43 = add nuw i64 %v39, %w
  %v44 = icmp slt i32 %v42, %v37
  br i1 %v44, label %b17, label %b18

b20:
  %v45 = add nuw nsw i32 %v38, 1
  %v46 = add nuw i64 %v39, %w
  %v47 = icmp slt i32 %v45, %v37
  br i1 %v47, label %b17, label %b18

b18:
  %v50 = add nsw i64 %v19, 1
  %v51 = add nuw nsw i32 %v20, 1
  %v52 = icmp ult i64 %v50, %v18
  br i1 %v52, label %b9, label %b10

b10:
  switch i32 %m, label %b22 [
    i32 2, label %b4
  ]

b22:
  %v55 = getelementptr i32, ptr %q, i64 %v18
  %v56 = load i32, ptr %v55, align 4
  br label %b21

b21:
  %v57 = add nuw i32 %v4, 3
  %v58 = icmp ule i32 %v57, %m
  br i1 %v58, label %b3, label %b4

b4:
  %v60 = add nsw i64 %v2, -2
  %v61 = add nsw i32 %v3, %n
  %v62 = icmp slt i64 %v60, 0
  br i1 %v62, label %b2, label %b1

b2:
  %v63 = phi i64 [ %v60, %b4 ]
  %v65 = trunc nsw i64 %v63 to i32
  ret i32 %v65
}

declare i32 @llvm.sadd.sat.i32(i32, i32) #0

attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
