; stalefuzz-reproducer: 1
; passes: loop-mssa(lnicm,loop-reduce),loop-mssa(loop-rotate)
; warm-up: counts@every values@every
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 %n) {
b0:
  %v1 = icmp ne i32 0, %n
  br i1 %v1, label %b4, label %b2
b4:
  br label %b1
b1:
  %v2 = phi i32 [ 0, %b4 ], [ %v7, %b1 ]
  %v3 = and i32 %v2, 6
  %v4 = load i32, ptr @g
  %v5 = add i32 %v4, %v2
  store i32 %v5, ptr @g
  %v7 = add nuw nsw i32 %v2, 1
  %v8 = icmp ne i32 %v7, %n
  br i1 %v8, label %b1, label %b3
b3:
  %v9 = phi i32 [ %v7, %b1 ]
  br label %b2
b2:
  %v10 = phi i32 [ 0, %b0 ], [ %v9, %b3 ]
  ret i32 %v10
}
@g = external global i64, align 8
