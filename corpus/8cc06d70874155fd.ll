; stalefuzz-reproducer: 1
; passes: loop-mssa(loop-deletion),loop-simplify,lcssa,stalefuzz-unroll<1;0>,loop-simplify,lcssa,stalefuzz-unroll<2;2>,irce
; option: -irce-skip-profitability-checks
; warm-up: values@start:0/3 loop-dispositions@start memory-ssa@start:0/2 optimized-uses@start
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i64 %w, ptr %p) {
b0:
  br label %b1
b1:
  %v1 = phi i8 [ 0, %b0 ], [ %v5, %b1 ]
  %v2 = sext i8 %v1 to i64
  %v3 = getelementptr inbounds i8, ptr %p, i64 %v2
  store i8 %v1, ptr %v3, align 1
  %v4 = add i64 %v2, %w
  %v5 = add nuw nsw i8 %v1, 1
  %v6 = icmp sge i8 %v5, 3
  br i1 %v6, label %b2, label %b1
b2:
  %v7 = sext i8 %v5 to i32
  ret i32 %v7
}
