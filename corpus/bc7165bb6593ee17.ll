; stalefuzz-reproducer: 1
; passes: loop-mssa(simple-loop-unswitch<nontrivial>),loop-mssa(loop-deletion)
; option: -unswitch-threshold=400
; warm-up: counts@every predicated-counts@loop-deletion:1/2 values@loop-deletion scopes@start loop-dispositions@loop-deletion
; runs: 2
; origin: generated

target triple = "x86_64-unknown-linux-gnu"
define i32 @f(i32 %m, ptr noalias align 8 dereferenceable(256) %r) {
b0:
  br label %b1
b1:
  %v1 = phi i32 [ 0, %b0 ], [ %v12, %b8 ]
  store i32 %v1, ptr %r, align 4
  switch i32 %m, label %b3 [ i32 2, label %b4 i32 3, label %b2 i32 4, label %b2 ]
b4:
  %v2 = icmp sle i32 %v1, 3
  br i1 %v2, label %b5, label %b6
b5:
  ret i32 %v1
b6:
  br label %b3
b3:
  %v3 = ashr i32 %v1, 1
  %v4 = zext i32 %v3 to i64
  %v5 = zext i32 %v3 to i64
  br label %b7
b7:
  %v6 = phi i32 [ 0, %b3 ], [ %v9, %b7 ]
  %v7 = phi i64 [ %v4, %b3 ], [ %v10, %b7 ]
  %v9 = add i32 %v6, 1
  %v10 = add i64 %v7, 4
  %v11 = icmp ne i32 %v9, 2
  br i1 %v11, label %b7, label %b8, !llvm.loop !1
b8:
  %v12 = add nuw nsw i32 %v1, 1
  %v13 = icmp ult i32 %v12, 5
  br i1 %v13, label %b1, label %b2, !llvm.loop !0
b2:
  %v14 = phi i32 [ %v1, %b1 ], [ %v1, %b1 ], [ %v12, %b8 ]
  ret i32 %v14
}
!0 = distinct !{!0, !{!"loop1"}, !{!"llvm.loop.mustprogress"}}
!1 = distinct !{!1, !{!"loop7"}, !{!"llvm.loop.vectorize.enable", i1 true}}
