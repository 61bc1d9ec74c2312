; stalefuzz-reproducer: 1
; passes: loop(indvars),loop(loop-deletion,loop-deletion)
; warm-up: counts@every values@loop-deletion ranges@loop-deletion optimized-uses@loop-deletion
; runs: 2
; origin: generated

@g = external global i64, align 8
@t = external global i64, align 8

define i32 @f(i32 noundef %n) {
b0:
  br i1 false, label %b1, label %b2

b1:
  %v1 = xor i64 5, 3
  br label %b3

b3:
  %v2 = phi i64 [ 1, %b1 ], [ %v9, %b5 ]
  %v3 = phi i64 [ %v1, %b1 ], [ %v10, %b5 ]
  %v4 = phi i64 [ 3, %b1 ], [ %v6, %b5 ]
  %v5 = icmp uge i64 %v2, %v1
  br i1 %v5, label %b4, label %b5

b5:
  %v6 = mul i64 %v4, %v4
  %v7 = load i32, ptr @t, align 4
  %v8 = load i32, ptr @g, align 4
  %v9 = shl nuw nsw i64 %v2, 0
  %v10 = add nuw nsw i64 %v9, 1
  br label %b3

b4:
  br label %b2

b2:
  ret i32 %n
}
