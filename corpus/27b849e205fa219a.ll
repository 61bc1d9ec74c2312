; stalefuzz-reproducer: 1
; passes: loop-simplify,lcssa,stalefuzz-peel<2;2>,loop(loop-interchange,indvars)
; option: -loop-interchange-profitabilities=ignore
; option: -loop-interchange-threshold=-100
; warm-up: counts@every memory-ssa@every optimized-uses@every
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 noundef %n, i32 %m, i64 noundef %w) {
b0:
  %v1 = xor i32 %m, %n
  br label %b1
b1:
  %v2 = phi i32 [ 5, %b0 ], [ %v16, %b4 ]
  %v3 = phi i64 [ 5, %b0 ], [ %v17, %b4 ]
  %v4 = add nsw i32 %v1, 3
  br label %b3
b3:
  %v5 = phi i64 [ 0, %b1 ], [ %v13, %b6 ]
  br label %b5
b5:
  %v6 = phi i64 [ 0, %b3 ], [ %v10, %b5 ]
  %v7 = getelementptr inbounds [8 x [8 x [16 x i32]]], ptr @grid, i64 0, i64 %v6, i64 %v5
  %v8 = load i32, ptr %v7
  store i32 %v8, ptr %v7
  %v10 = add nuw nsw i64 %v6, 1
  %v11 = icmp slt i64 %v10, %w
  br i1 %v11, label %b5, label %b6
b6:
  %v13 = add nuw nsw i64 %v5, 1
  %v14 = icmp ne i64 %v13, 3
  br i1 %v14, label %b3, label %b4
b4:
  %v16 = add i32 %v2, -1
  %v17 = add nsw i64 %v3, 4
  %v18 = icmp sgt i32 %v16, 0
  br i1 %v18, label %b1, label %b2
b2:
  ret i32 %v16
}
@grid = external global [8 x [8 x [16 x i32]]], align 16
