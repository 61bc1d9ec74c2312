; stalefuzz-reproducer: 1
; passes: slp-vectorizer,loop-sink
; warm-up: counts@slp-vectorizer:2/3 ranges@every:0/2 optimized-uses@slp-vectorizer
; runs: 2
; origin: generated

target triple = "x86_64-unknown-linux-gnu"
define i32 @f(i32 %n, i8 %k) "target-features"="+popcnt,+lzcnt,+bmi,+avx2" {
b0:
  %v1 = getelementptr inbounds i8, ptr @a, i32 %n
  store i8 %k, ptr %v1, align 1
  br label %b1
b1:
  %v2 = phi i64 [ 0, %b0 ], [ %v18, %b1 ]
  %v3 = getelementptr inbounds i32, ptr @a, i64 %v2
  %v4 = getelementptr inbounds i32, ptr @b, i64 %v2
  %v5 = getelementptr inbounds i32, ptr %v3, i64 0
  %v6 = load i32, ptr %v5
  %v7 = add i32 %n, %v6
  %v8 = getelementptr inbounds i32, ptr %v3, i64 1
  %v9 = load i32, ptr %v8
  %v10 = add i32 %v7, %v9
  %v11 = getelementptr inbounds i32, ptr %v3, i64 2
  %v12 = load i32, ptr %v11
  %v13 = add i32 %v10, %v12
  %v14 = getelementptr inbounds i32, ptr %v3, i64 3
  %v15 = load i32, ptr %v14
  %v16 = add i32 %v13, %v15
  store i32 %v16, ptr @g
  %v18 = add nuw nsw i64 %v2, 1
  %v19 = icmp ne i64 %v18, 8
  br i1 %v19, label %b1, label %b2
b2:
  %v20 = phi i64 [ %v18, %b1 ]
  %v21 = trunc i64 %v20 to i32
  ret i32 %v21
}
@a = external global [512 x i32], align 16
@b = external global [512 x i32], align 16
@g = external global i64, align 8
