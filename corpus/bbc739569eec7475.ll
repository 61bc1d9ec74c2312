; stalefuzz-reproducer: 1
; passes: constraint-elimination,loop-mssa(guard-widening),loop-versioning
; warm-up: counts@constraint-elimination predicated-counts@constraint-elimination block-dispositions@start optimized-uses@constraint-elimination clobbers@loop-versioning
; runs: 2
; origin: generated

target triple = "x86_64-unknown-linux-gnu"
define i32 @f(i32 noundef %n, i32 %m, i1 %c) mustprogress !prof !110 {
b0:
  %v1 = sub nsw i32 %m, %m
  %v2 = and i32 %n, 63
  %v3 = add nsw i32 %v2, 9
  br label %b1
b1:
  %v4 = phi i32 [ 0, %b0 ], [ %v15, %b3 ], [ %v17, %b4 ]
  call void (i1, ...) @llvm.experimental.guard(i1 %c) [ "deopt"() ]
  %v6 = zext i32 %v4 to i64
  %v7 = getelementptr inbounds i32, ptr @a, i64 %v6
  store i32 %v4, ptr %v7
  %v9 = icmp ne i32 %m, 77
  call void (i1, ...) @llvm.experimental.guard(i1 %v9) [ "deopt"() ]
  %v11 = zext i32 %v4 to i64
  %v12 = getelementptr inbounds i32, ptr @a, i64 %v11
  store i32 %v4, ptr %v12
  %v14 = icmp ugt i64 %v11, %v11
  br i1 %v14, label %b3, label %b4, !prof !112
b3:
  %v15 = add nuw nsw i32 %v4, 1
  %v16 = icmp slt i32 %v15, %n
  br i1 %v16, label %b1, label %b2, !prof !113
b4:
  %v17 = add nuw nsw i32 %v4, 1
  %v18 = icmp slt i32 %v17, %n
  br i1 %v18, label %b1, label %b2
b2:
  %v19 = phi i32 [ %v15, %b3 ], [ %v17, %b4 ]
  ret i32 %v19
}
@a = external global [512 x i32], align 16
!110 = !{!"function_entry_count", i64 1000}
!111 = !{!"branch_weights", i32 1, i32 2000}
!112 = !{!"branch_weights", i32 2000, i32 1}
!113 = !{!"branch_weights", i32 3, i32 1}
