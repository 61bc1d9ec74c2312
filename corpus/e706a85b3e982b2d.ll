; stalefuzz-reproducer: 1
; passes: function(loop-mssa(loop-deletion),loop-vectorize,loop-unroll<O3;runtime;partial;peeling>,memcpyopt,loop(loop-reduce))
; warm-up: values@memcpyopt block-dispositions@every memory-ssa@every
; runs: 2
; origin: generated

target triple = "x86_64-unknown-linux-gnu"
define i32 @f(i64 %w, i16 noundef %h, i1 %d, ptr align 8 dereferenceable(256) %q) {
b0:
  br label %b1
b1:
  %v1 = phi i64 [ 0, %b0 ], [ %v2, %b1 ]
  %v2 = add i64 %v1, 1
  %v3 = icmp ne i64 %v2, %w
  br i1 %v3, label %b1, label %b2
b2:
  %v4 = phi i64 [ %v2, %b1 ]
  br label %b3
b3:
  %v5 = phi i64 [ 1, %b2 ], [ %v8, %b3 ]
  %v6 = getelementptr inbounds i32, ptr @a, i64 %v5
  store i32 1, ptr %v6
  %v8 = shl i64 %v5, 1
  %v9 = icmp ult i64 %v8, %v4
  br i1 %v9, label %b3, label %b4
b4:
  %v10 = phi i64 [ %v8, %b3 ]
  %v11 = trunc i64 %v10 to i16
  br i1 %d, label %b8, label %b6
b8:
  br label %b5
b5:
  %v12 = phi i16 [ 0, %b8 ], [ %v21, %b10 ]
  %v13 = phi i16 [ %v11, %b8 ], [ %v20, %b10 ]
  %v14 = zext i16 %v12 to i64
  %v15 = getelementptr i16, ptr %q, i64 %v14
  %v16 = load i16, ptr %v15, align 1
  %v17 = load i64, ptr @g, align 1
  %v18 = icmp sle i16 %v12, 3
  br i1 %v18, label %b9, label %b10
b9:
  %v19 = add i64 %v14, 4
  br label %b10
b10:
  %v20 = sub i16 %v13, %v11
  %v21 = add i16 %v12, 1
  %v22 = icmp ult i16 %v21, %h
  br i1 %v22, label %b5, label %b7
b7:
  %v24 = phi i16 [ %v20, %b10 ]
  br label %b6
b6:
  %v26 = phi i16 [ %v11, %b4 ], [ %v24, %b7 ]
  %v27 = zext i16 %v26 to i32
  ret i32 %v27
}
@a = external global [512 x i32], align 16
@g = external global i64, align 8
