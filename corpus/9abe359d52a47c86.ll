; stalefuzz-reproducer: 1
; passes: function(loop-mssa(indvars),loop-simplify,lcssa,stalefuzz-peel<3;1>,loop-mssa(indvars),loop-mssa(simple-loop-unswitch<nontrivial;no-trivial>,loop-idiom))
; option: -unswitch-threshold=400
; option: -simple-loop-unswitch-guards
; warm-up: counts@every:0/3 ranges@every memory-ssa@every
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 %n, i32 %m) mustprogress !prof !110 {
b0:
  %v1 = icmp sle i32 0, 1
  br i1 %v1, label %b4, label %b2
b4:
  br label %b1
b1:
  %v2 = phi i32 [ 0, %b4 ], [ %v19, %b8 ]
  %v3 = icmp eq i32 %v2, %m
  %v4 = icmp sgt i32 %v2, 120
  br i1 %v4, label %b5, label %b6
b5:
  call void @stop()
  unreachable
b6:
  %v5 = icmp ult i32 0, %n
  br i1 %v5, label %b10, label %b8, !prof !112
b10:
  br label %b7
b7:
  %v6 = phi i32 [ 0, %b10 ], [ %v15, %b12 ]
  %v7 = sext i32 %v6 to i64
  %v8 = getelementptr inbounds i32, ptr @a, i64 %v7
  %v9 = load i32, ptr %v8
  %v10 = icmp ult i32 %v9, %n
  br i1 %v10, label %b11, label %b9, !prof !112
b11:
  %v11 = icmp ult i32 %v9, %m
  br i1 %v11, label %b12, label %b8, !prof !112
b12:
  %v12 = sext i32 %v6 to i64
  %v13 = getelementptr inbounds i32, ptr @b, i64 %v12
  store i32 %v9, ptr %v13
  %v15 = add nuw nsw i32 %v6, 1
  %v16 = icmp ult i32 %v15, %n
  br i1 %v16, label %b7, label %b9, !prof !112
b9:
  br label %b8
b8:
  %v19 = add nuw i32 %v2, 1
  %v20 = icmp sgt i32 %v19, 1
  br i1 %v20, label %b3, label %b1, !prof !113
b3:
  %v21 = phi i32 [ %v19, %b8 ]
  br label %b2
b2:
  %v22 = phi i32 [ 0, %b0 ], [ %v21, %b3 ]
  ret i32 %v22
}
@a = external global [512 x i32], align 16
@b = external global [512 x i32], align 16
declare void @stop() noreturn nounwind
!110 = !{!"function_entry_count", i64 1000}
!111 = !{!"branch_weights", i32 1, i32 2000}
!112 = !{!"branch_weights", i32 2000, i32 1}
!113 = !{!"branch_weights", i32 3, i32 1}
