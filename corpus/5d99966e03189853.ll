; stalefuzz-reproducer: 1
; passes: memcpyopt
; warm-up: counts@memcpyopt:1/2 ranges@memcpyopt loop-dispositions@memcpyopt optimized-uses@memcpyopt:1/3 clobbers@memcpyopt
; runs: 2
; origin: generated

define i32 @f(i32 noundef %n, i8 noundef %k, ptr noalias %p, ptr noalias align 8 dereferenceable(256) %q) {
b0:
  %v9 = alloca [32 x i8], align 8
  %v10 = alloca [32 x i8], align 8
  %v1 = add i32 %n, %n
  br label %b1
b1:
  %v2 = phi i8 [ 3, %b0 ], [ %v6, %b5 ]
  %v3 = icmp ne i8 %v2, 0
  br i1 %v3, label %b3, label %b2
b3:
  %v4 = icmp sle i8 %v2, %k
  br i1 %v4, label %b4, label %b5
b4:
  %v5 = sdiv i32 %v1, 3
  br label %b2
b5:
  %v6 = add nsw i8 %v2, -1
  %v7 = icmp sle i8 %v6, 0
  br i1 %v7, label %b2, label %b1
b2:
  %v8 = phi i8 [ %v2, %b1 ], [ %v2, %b4 ], [ %v6, %b5 ]
  %v11 = icmp slt i8 0, %k
  br i1 %v11, label %b9, label %b7
b9:
  br label %b6
b6:
  %v12 = phi i8 [ 0, %b9 ], [ %v15, %b6 ]
  %v13 = sext i8 %v12 to i32
  %x.14 = load [4 x i32], ptr %p
  store i32 %v13, ptr %p
  %to.14 = getelementptr i8, ptr %q, i64 4
  store i8 1, ptr %to.14
  store [4 x i32] %x.14, ptr %q
  %v15 = add nuw i8 %v12, 1
  %v16 = icmp sge i8 %v15, %k
  br i1 %v16, label %b8, label %b6
b8:
  br label %b7
b7:
  %v19 = sext i8 %v8 to i32
  ret i32 %v19
}
