; stalefuzz-reproducer: 1
; passes: loop-mssa(licm<no-allowspeculation>),loop-mssa(simple-loop-unswitch<nontrivial;no-trivial>),loop(loop-unroll-full)
; option: -unroll-full-max-count=4
; option: -unswitch-threshold=400
; option: -simple-loop-unswitch-guards
; runs: 2
; origin: generated

target triple = "x86_64-unknown-linux-gnu"
define i32 @f(i32 %n, i8 noundef %k, i1 noundef %d, ptr noalias %r) mustprogress {
b0:
  br label %b1
b1:
  %v1 = phi i8 [ 1, %b0 ], [ %v15, %b9 ]
  %v3 = sext i8 %v1 to i128
  br label %b3, !llvm.loop !1
b3:
  %v4 = phi i128 [ 0, %b1 ], [ %v13, %b6 ]
  %v5 = zext nneg i8 %v1 to i32
  call void @fill(ptr %r)
  br label %b5
b5:
  %v6 = phi i16 [ 0, %b3 ], [ %v11, %b7 ]
  %v7 = add nsw i32 %v5, %n
  %v8 = icmp sgt i128 %v4, 5
  %v9 = and i1 %d, %v8
  br i1 %v9, label %b7, label %b8
b8:
  %v10 = shl i8 %v1, 1
  br i1 true, label %b9, label %b10
b10:
  br label %b7
b7:
  %v11 = add nsw i16 %v6, 2
  %v12 = icmp ult i16 %v11, 8
  br i1 %v12, label %b5, label %b6, !llvm.loop !3
b6:
  %v13 = add nsw i128 %v4, 2
  %v14 = icmp slt i128 %v13, %v3
  br i1 %v14, label %b3, label %b4, !llvm.loop !2
b4:
  br label %b9
b9:
  %v15 = add i8 %v1, 1
  %v16 = icmp ult i8 %v1, %k
  br i1 %v16, label %b1, label %b2, !llvm.loop !0
b2:
  %v17 = sext i8 %v15 to i32
  ret i32 %v17
}
declare void @fill(ptr nocapture) nounwind willreturn memory(argmem: write)
!0 = distinct !{!0, !{!"loop1"}, !{!"llvm.loop.vectorize.enable", i1 true}}
!1 = distinct !{!1, !{!"misplaced"}}
!2 = distinct !{!2, !{!"loop3"}, !{!"llvm.loop.unroll.count", i32 2}}
!3 = distinct !{!3, !{!"loop5"}, !{!"llvm.loop.vectorize.enable", i1 true}}
