; stalefuzz-reproducer: 1
; passes: loop-mssa(loop-rotate),loop-simplify,lcssa,stalefuzz-break-backedge<3;1>
; warm-up: ranges@stalefuzz-break-backedge memory-ssa@stalefuzz-break-backedge optimized-uses@stalefuzz-break-backedge:0/3
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 %m, i64 noundef %w) {
b0:
  br label %b1
b1:
  %v1 = phi i64 [ 1, %b0 ], [ %v3, %b3 ]
  %v2 = phi i32 [ 1, %b0 ], [ %v2, %b3 ]
  %v3 = shl nsw i64 %v1, 1
  %v4 = icmp ult i64 %v1, 1
  %v5 = icmp slt i64 %v1, %w
  %v6 = and i1 %v4, %v5
  br i1 %v6, label %b3, label %b2
b3:
  %v7 = and i32 %v2, 6
  br label %b1
b2:
  ret i32 %m
}
