; stalefuzz-reproducer: 1
; passes: loop-mssa(loop-reduce),early-cse<memssa>,loop-versioning,loop-mssa(simple-loop-unswitch<nontrivial>)
; option: -unswitch-threshold=400
; option: -simple-loop-unswitch-guards
; warm-up: values@every:0/2 memory-ssa@every:1/2
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 %m, ptr %p) {
b0:
  %v1 = xor i32 5, 3
  br label %b1
b1:
  %v2 = phi i32 [ %v1, %b0 ], [ %v4, %b4 ], [ %v4, %b5 ]
  %v3 = phi i32 [ 1, %b0 ], [ %v5, %b4 ], [ %v5, %b5 ]
  %v4 = add i32 %v2, -1
  %v5 = add i32 %v3, %m
  %v6 = icmp sgt i32 %v2, %v1
  br i1 %v6, label %b3, label %b2
b3:
  br i1 false, label %b4, label %b5
b4:
  br label %b1
b5:
  %v7 = mul nuw i32 %v5, %v4
  br label %b1
b2:
  br label %b6
b6:
  %v10 = phi i64 [ 0, %b2 ], [ %v17, %b6 ]
  %v11 = phi i32 [ 0, %b2 ], [ %v16, %b6 ]
  %v12 = getelementptr inbounds i32, ptr %p, i64 %v10
  %v13 = load i32, ptr %v12
  %v14 = getelementptr inbounds i32, ptr @b, i64 %v10
  %x.15 = sitofp i32 %v13 to float
  %y.15 = fmul float %x.15, 1.5
  store float %y.15, ptr %v14
  %v16 = add i32 %v11, %v13
  %v17 = add nuw nsw i64 %v10, 1
  %v18 = icmp ult i64 %v17, 8
  br i1 %v18, label %b6, label %b7
b7:
  %v19 = phi i64 [ %v17, %b6 ]
  %v21 = trunc nsw i64 %v19 to i32
  ret i32 %v21
}
@b = external global [512 x i32], align 16
