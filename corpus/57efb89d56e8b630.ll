; stalefuzz-reproducer: 1
; passes: loop-mssa(simple-loop-unswitch,simple-loop-unswitch<nontrivial>),loop-simplify,lcssa,stalefuzz-peel<2;2>,loop-mssa(licm)
; option: -unswitch-threshold=400
; option: -simple-loop-unswitch-guards
; option: -licm-control-flow-hoisting
; warm-up: values@simple-loop-unswitch loop-dispositions@simple-loop-unswitch clobbers@every
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 noundef %n, i16 noundef %h, ptr %q) {
b0:
  br label %b1
b1:
  %v1 = phi i16 [ %h, %b0 ], [ %v15, %b4 ]
  %v2 = icmp slt i32 0, %n
  br i1 %v2, label %b6, label %b4
b6:
  br label %b3
b3:
  %v3 = phi i32 [ 0, %b6 ], [ %v9, %b8 ]
  %v4 = phi i32 [ 0, %b6 ], [ %n, %b8 ]
  store i32 %v4, ptr @g
  %v6 = icmp eq i32 %v3, 0
  br i1 %v6, label %b7, label %b8
b7:
  %v7 = sext i32 %v3 to i64
  %v8 = getelementptr inbounds i32, ptr %q, i64 %v7
  store i32 %n, ptr %v8, align 1
  br label %b8
b8:
  %v9 = add nuw nsw i32 %v3, 1
  %v10 = icmp slt i32 %v9, %n
  br i1 %v10, label %b3, label %b5, !llvm.loop !1
b5:
  %v11 = phi i32 [ %v9, %b8 ]
  br label %b4
b4:
  %v13 = phi i32 [ 0, %b1 ], [ %v11, %b5 ]
  call void @any(i32 %v13)
  %v15 = add i16 %v1, -1
  %v16 = icmp sgt i16 %v15, 1
  br i1 %v16, label %b1, label %b2, !llvm.loop !0
b2:
  %v17 = phi i16 [ %v15, %b4 ]
  %v18 = sext i16 %v17 to i32
  ret i32 %v18
}
@g = external global i64, align 8
declare void @any(i32)
!0 = distinct !{!0, !{!"loop1"}, !{!"llvm.loop.mustprogress"}}
!1 = distinct !{!1, !{!"loop3"}}
