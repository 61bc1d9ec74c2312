; stalefuzz-reproducer: 1
; passes: loop-mssa(indvars),gvn
; option: -replexitval=always
; option: -disable-lftr
; warm-up: counts@every:0/2 values@every:0/2 ranges@every memory-ssa@every
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 noundef %m, ptr align 8 dereferenceable(256) %p, ptr %q, ptr %r) {
b0:
  %a.1 = load i32, ptr %r
  %b.1 = load i32, ptr %r
  %s.1 = add i32 %a.1, %b.1
  store i32 %s.1, ptr @t
  br label %b1
b1:
  %v2 = phi i32 [ %m, %b0 ], [ %v7, %b1 ]
  %v3 = sext i32 %v2 to i64
  %v4 = getelementptr inbounds i32, ptr %q, i64 %v3
  store i32 %v2, ptr %v4, align 4
  %v5 = add i32 %v2, 4
  %v6 = getelementptr inbounds i32, ptr %p, i32 %v2
  store i32 %m, ptr %v6, align 4
  %v7 = add nsw i32 %v2, -3
  %v8 = icmp slt i32 %v7, 0
  br i1 %v8, label %b2, label %b1
b2:
  %v9 = phi i32 [ %v7, %b1 ]
  ret i32 %v9
}
@t = external global i64, align 8
