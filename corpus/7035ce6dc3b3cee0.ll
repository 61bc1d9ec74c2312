; stalefuzz-reproducer: 1
; passes: adce,loop-mssa(licm)
; warm-up: counts@every values@every block-dispositions@every memory-ssa@every optimized-uses@every
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 %m, ptr noalias %r) {
b0:
  br label %b1
b1:
  %v1 = phi i32 [ 0, %b0 ], [ %v3, %b1 ]
  store i32 %v1, ptr %r
  %a.2 = load i32, ptr %r
  store i32 %a.2, ptr @t
  %v3 = add nuw nsw i32 %v1, 1
  %v4 = icmp ult i32 %v3, %m
  br i1 %v4, label %b1, label %b2
b2:
  %v5 = phi i32 [ %v3, %b1 ]
  ret i32 %v5
}
@t = external global i64, align 8
