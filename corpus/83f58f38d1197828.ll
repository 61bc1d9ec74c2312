; stalefuzz-reproducer: 1
; passes: loop-simplify,lcssa,stalefuzz-peel<2;1>,loop(loop-idiom)
; warm-up: counts@every scopes@every memory-ssa@every optimized-uses@every
; runs: 2
; origin: generated

target triple = "x86_64-unknown-linux-gnu"
define i32 @f(i32 noundef %m, i16 %h) "target-features"="+popcnt,+lzcnt,+bmi,+avx2" mustprogress {
b0:
  %v1 = alloca [64 x i64], align 16
  call void @llvm.memset.p0.i64(ptr %v1, i8 0, i64 512, i1 false)
  %v3 = add i32 %m, %m
  br label %b1
b1:
  %v4 = phi i32 [ 0, %b0 ], [ %v11, %b6 ]
  %v6 = icmp ugt i32 %v4, %v3
  br i1 %v6, label %b2, label %b3
b3:
  br label %b4
b4:
  %i.7 = phi i8 [ 0, %b3 ], [ %next.7, %b4 ]
  %sum.7 = phi i16 [ %h, %b3 ], [ %new.7, %b4 ]
  %top.7 = icmp sge i16 %sum.7, 0
  %moved.7 = shl i16 %sum.7, 1
  %mixed.7 = xor i16 %moved.7, 4129
  %new.7 = select i1 %top.7, i16 %moved.7, i16 %mixed.7
  %next.7 = add nuw nsw i8 %i.7, 1
  %go.7 = icmp ult i8 %i.7, 7
  br i1 %go.7, label %b4, label %b5
b5:
  %v7 = phi i16 [ %new.7, %b4 ]
  %v10 = icmp ult i32 %v3, %v4
  br i1 %v10, label %b6, label %b7
b7:
  br label %b6
b6:
  %v11 = add i32 %v4, 1
  br label %b1
b2:
  ret i32 %v4
}
