; stalefuzz-reproducer: 1
; passes: loop-mssa(licm<no-allowspeculation>),loop-unroll,loop(loop-unroll-and-jam,loop-reduce)
; option: -unroll-allow-partial
; option: -unroll-max-count=4
; option: -unroll-partial-threshold=60
; option: -unroll-full-max-count=4
; option: -licm-force-thread-model-single
; option: -allow-unroll-and-jam
; option: -unroll-and-jam-count=4
; option: -unroll-remainder
; warm-up: counts@every values@every ranges@loop-reduce
; runs: 2
; origin: generated

define i32 @f(i32 noundef %n, i32 noundef %m, i64 %w) {
b0:
  %v1 = add i32 %n, %n
  br label %b1
b1:
  %v2 = phi i32 [ 0, %b0 ], [ %v12, %b4 ]
  br label %b3
b3:
  %v3 = phi i32 [ 0, %b1 ], [ %v9, %b6 ]
  br label %b5
b5:
  %v4 = phi i64 [ 0, %b3 ], [ %v6, %b7 ]
  %v5 = icmp ugt i32 %v2, 2
  br i1 %v5, label %b2, label %b7
b7:
  %v6 = add nuw nsw i64 %v4, 1
  %v7 = icmp slt i64 %v6, %w
  br i1 %v7, label %b5, label %b6
b6:
  %v9 = add nuw nsw i32 %v3, 1
  %v10 = icmp ne i32 %v9, %m
  br i1 %v10, label %b3, label %b4
b4:
  %v12 = add nuw nsw i32 %v2, 1
  %v13 = icmp ult i32 %v12, %m
  br i1 %v13, label %b1, label %b2
b2:
  %v14 = phi i32 [ %v2, %b5 ], [ %v12, %b4 ]
  ret i32 %v14
}
