; stalefuzz-reproducer: 1
; passes: loop-vectorize
; option: -force-vector-interleave=2
; warm-up: values@loop-vectorize
; runs: 2
; origin: generated

target triple = "x86_64-unknown-linux-gnu"
define i32 @f(i64 %w, i1 noundef %c, ptr %p) "target-features"="+popcnt,+lzcnt,+bmi,+avx2" {
b0:
  br label %b1
b1:
  %v1 = phi i32 [ 0, %b0 ], [ %v27, %b8 ]
  %v2 = phi i64 [ 0, %b0 ], [ %v2, %b8 ]
  %v3 = shl i64 %v2, 1
  br label %b3
b3:
  %v4 = phi i64 [ 0, %b1 ], [ %v11, %b6 ]
  %v6 = getelementptr inbounds i32, ptr %p, i64 %v4
  %v7 = load i32, ptr %v6
  %v8 = icmp sgt i32 %v7, 4
  br i1 %v8, label %b5, label %b6
b5:
  %v9 = getelementptr inbounds i32, ptr @b, i64 %v4
  store i32 %v7, ptr %v9
  br label %b6
b6:
  %v11 = add nuw nsw i64 %v4, 1
  %v12 = icmp slt i64 %v11, 4
  br i1 %v12, label %b3, label %b4, !llvm.loop !1
b4:
  %v13 = phi i64 [ %v11, %b6 ]
  br label %b7
b7:
  %v15 = phi i64 [ 0, %b4 ], [ %v18, %b9 ]
  %v16 = phi i64 [ 4, %b4 ], [ %v19, %b9 ]
  %v18 = add nsw i64 %v15, 2
  %v19 = add nuw nsw i64 %v16, %w
  %v20 = icmp slt i64 %v15, %v13
  br i1 %v20, label %b9, label %b8
b9:
  %v21 = freeze i64 %v19
  %v22 = select i1 %c, i64 %v13, i64 %w
  %v23 = getelementptr i32, ptr %p, i64 %v19
  call void @llvm.memcpy.p0.p0.i64(ptr %v23, ptr @e, i64 4, i1 false)
  br label %b7, !llvm.loop !2
b8:
  %v27 = add i32 %v1, 3
  %v28 = icmp ult i32 %v1, 4
  br i1 %v28, label %b1, label %b2, !llvm.loop !0
b2:
  %v30 = phi i64 [ %v2, %b8 ]
  %v31 = trunc i64 %v30 to i32
  ret i32 %v31
}
@b = external global [512 x i32], align 16
@e = external global [512 x i32], align 16
!0 = distinct !{!0, !{!"loop1"}}
!1 = distinct !{!1, !{!"loop3"}, !{!"llvm.loop.vectorize.enable", i1 true}}
!2 = distinct !{!2, !{!"loop7"}, !{!"llvm.loop.vectorize.enable", i1 true}}
