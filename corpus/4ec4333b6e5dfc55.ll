; stalefuzz-reproducer: 1
; passes: function(loop-mssa(indvars),loop(loop-idiom-vectorize),gvn,loop-simplify,lcssa,stalefuzz-break-backedge<2;2>)
; warm-up: counts@loop-simplify values@loop-simplify block-dispositions@loop-simplify:1/3 memory-ssa@loop-simplify
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"

@a = external global [512 x i32], align 16

define i32 @f(i64 noundef %w) #0 {
b0:
  br label %b1

b1:
  %v1 = phi i32 [ 0, %b0 ], [ %v6, %b1 ]
  %v2 = phi i64 [ 0, %b0 ], [ %v2, %b1 ]
  %v3 = trunc i64 %v2 to i32
  %v4 = getelementptr inbounds i32, ptr @a, i32 %v1
  store i32 %v3, ptr %v4, align 4
  %v5 = mul i32 %v3, %v1
  %v6 = add nuw nsw i32 %v1, 1
  %v7 = icmp sge i32 %v6, 1
  br i1 %v7, label %b2, label %b1, !llvm.loop !0

b2:
  %v8 = phi i32 [ %v6, %b1 ]
  %v9 = phi i64 [ %v2, %b1 ]
  %v10 = zext nneg i32 %v8 to i64
  br label %b3

b3:
  %v11 = phi i64 [ 0, %b2 ]
  %v12 = phi i64 [ 5, %b2 ]
  %v14 = icmp sge i64 %v11, %v10
  br label %b4

b4:
  %v22 = trunc i64 %v9 to i32
  ret i32 %v22
}

attributes #0 = { mustprogress }

!0 = distinct !{!0, !1, !2}
!1 = !{!"loop1"}
!2 = !{!"llvm.loop.vectorize.enable", i1 true}
