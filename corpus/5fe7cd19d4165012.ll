; stalefuzz-reproducer: 1
; passes: loop-mssa(licm,loop-idiom),loop(loop-bound-split)
; warm-up: values@loop-bound-split
; runs: 2
; origin: generated

target triple = "x86_64-unknown-linux-gnu"
define i32 @f(i32 %n, i32 noundef %m, i8 %k) "target-features"="+popcnt,+lzcnt,+bmi,+avx2" {
b0:
  %v1 = alloca [64 x i64], align 16
  call void @llvm.memset.p0.i64(ptr %v1, i8 0, i64 512, i1 false)
  %v3 = getelementptr inbounds i8, ptr %v1, i32 %m
  store i8 %k, ptr %v3, align 1
  %v4 = icmp ne i32 %n, 0
  br i1 %v4, label %b1, label %b2
b1:
  br label %b3
b3:
  %i.5 = phi i32 [ 0, %b1 ], [ %next.5, %b3 ]
  %x.5 = phi i32 [ %n, %b1 ], [ %y.5, %b3 ]
  %next.5 = add nsw i32 %i.5, 1
  %less.5 = add i32 %x.5, -1
  %y.5 = and i32 %x.5, %less.5
  %go.5 = icmp ne i32 %y.5, 0
  br i1 %go.5, label %b3, label %b4
b4:
  %v5 = phi i32 [ %next.5, %b3 ]
  br label %b2
b2:
  %v8 = phi i32 [ 0, %b0 ], [ %v5, %b4 ]
  ret i32 %v8
}
