; stalefuzz-reproducer: 1
; passes: loop(simple-loop-unswitch<nontrivial;no-trivial>),loop-fusion,loop(loop-idiom),loop-simplify,lcssa,stalefuzz-peel<1;2>
; option: -unswitch-threshold=400
; option: -simple-loop-unswitch-guards
; warm-up: counts@loop-simplify:0/2 memory-ssa@loop-simplify:0/3
; runs: 2
; origin: generated

target triple = "x86_64-unknown-linux-gnu"
define i32 @f(i32 %n, i32 noundef %m, i64 %w, i1 %c, ptr noalias align 8 dereferenceable(256) %q) "target-features"="+popcnt,+lzcnt,+bmi,+avx2" {
b0:
  br label %b1
b1:
  %v1 = phi i32 [ 1, %b0 ], [ %v31, %b14 ]
  br label %b3
b3:
  %v2 = phi i32 [ 1, %b1 ], [ %v18, %b10 ]
  %v3 = phi i32 [ 5, %b1 ], [ %v19, %b10 ]
  br i1 %c, label %b5, label %b6
b5:
  br label %b7
b7:
  %v4 = phi i32 [ 0, %b5 ], [ %v8, %b7 ]
  %v5 = zext i32 %v4 to i64
  %v6 = getelementptr inbounds i32, ptr @b, i64 %v5
  store i32 %v4, ptr %v6, align 4
  %v7 = and i64 %v5, 7
  %v8 = add nsw i32 %v4, 1
  %v9 = icmp ule i32 %v8, 5
  br i1 %v9, label %b7, label %b8
b8:
  %v10 = phi i32 [ %v8, %b7 ]
  %v11 = sext i32 %v3 to i64
  %v12 = getelementptr i32, ptr %q, i64 %v11
  store i32 %v10, ptr %v12, align 4
  br label %b6
b6:
  %v13 = icmp ne i32 %n, 0
  br i1 %v13, label %b9, label %b10
b9:
  br label %b11
b11:
  %i.14 = phi i32 [ 0, %b9 ], [ %next.14, %b11 ]
  %x.14 = phi i32 [ %n, %b9 ], [ %y.14, %b11 ]
  %next.14 = add nsw i32 %i.14, 1
  %bit.14 = and i32 %x.14, 256
  %go.14 = icmp eq i32 %bit.14, 0
  %y.14 = shl i32 %x.14, 1
  br i1 %go.14, label %b11, label %b12
b12:
  %v14 = phi i32 [ %y.14, %b11 ]
  br label %b10
b10:
  %v18 = shl i32 %v2, 1
  %v19 = add i32 %v3, 1
  %v20 = icmp ult i32 %v18, %n
  br i1 %v20, label %b3, label %b4
b4:
  %v21 = phi i32 [ %v18, %b10 ]
  %v22 = phi i32 [ %v19, %b10 ]
  %v23 = icmp eq i32 %v1, %m
  br i1 %v23, label %b13, label %b14
b13:
  %v24 = add nsw i32 %v22, %v21
  br label %b15
b15:
  %v25 = phi i32 [ 0, %b13 ], [ %v27, %b15 ]
  %v27 = add nsw i32 %v25, 1
  %v28 = icmp sle i32 %v27, 1
  br i1 %v28, label %b15, label %b16
b16:
  br label %b14
b14:
  %v31 = shl i32 %v1, 1
  %v32 = icmp ult i32 %v1, 8
  br i1 %v32, label %b1, label %b2
b2:
  br label %b17
b17:
  %v34 = phi i64 [ 1, %b2 ], [ %v36, %b17 ]
  %v36 = add nuw i64 %v34, 1
  %v37 = icmp slt i64 %v36, %w
  br i1 %v37, label %b17, label %b18
b18:
  %v38 = phi i64 [ %v36, %b17 ]
  %v40 = trunc i64 %v38 to i32
  ret i32 %v40
}
@b = external global [512 x i32], align 16
