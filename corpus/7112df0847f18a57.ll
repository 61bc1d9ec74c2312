; stalefuzz-reproducer: 1
; passes: loop-mssa(loop-idiom)
; warm-up: counts@every values@loop-idiom scopes@every loop-dispositions@every post-dominators@every:0/2
; runs: 2
; origin: generated

target triple = "x86_64-unknown-linux-gnu"
define i32 @f(i32 %n, ptr align 8 dereferenceable(256) %p) "target-features"="+popcnt,+lzcnt,+bmi,+avx2" {
b0:
  %v1 = mul i32 %n, %n
  %v2 = zext i32 %v1 to i64
  %v3 = zext i32 %n to i64
  %v4 = getelementptr inbounds i64, ptr %p, i64 %v3
  store i64 %v2, ptr %v4, align 1
  br label %b1
b1:
  %i.5 = phi i64 [ 0, %b0 ], [ %next.5, %b1 ]
  %at.5 = getelementptr inbounds i8, ptr %p, i64 %i.5
  %letter.5 = load i8, ptr %at.5
  %next.5 = add i64 %i.5, 1
  %go.5 = icmp ne i8 %letter.5, 0
  br i1 %go.5, label %b1, label %b2
b2:
  %v5 = phi i64 [ %i.5, %b1 ]
  %v8 = trunc i64 %v2 to i32
  ret i32 %v8
}
