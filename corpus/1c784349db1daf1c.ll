; stalefuzz-reproducer: 1
; passes: function(constraint-elimination,gvn,loop-unroll,loop(canon-freeze),loop(simple-loop-unswitch<nontrivial>))
; option: -unswitch-threshold=400
; warm-up: counts@every values@every scopes@every loop-dispositions@every memory-ssa@every clobbers@every
; runs: 2
; origin: generated

target triple = "x86_64-unknown-linux-gnu"
define i32 @f(i32 noundef %n, i32 %m) mustprogress {
b0:
  %v1 = xor i32 %m, %m
  br label %b1
b1:
  %v2 = phi i64 [ 1, %b0 ], [ %v9, %b4 ]
  %v4 = getelementptr i32, ptr @b, i64 %v2
  store i32 %v1, ptr %v4, align 1
  br label %b3
b3:
  %i.5 = phi i32 [ 5, %b1 ], [ %next.5, %b3 ]
  %next.5 = add nsw i32 %i.5, %m
  %firm.5 = freeze i32 %i.5
  store i32 %firm.5, ptr @g
  %go.5 = icmp slt i32 %next.5, %n
  br i1 %go.5, label %b3, label %b4
b4:
  %v5 = phi i32 [ %firm.5, %b3 ]
  %v8 = mul i32 %v5, 1
  %v9 = shl i64 %v2, 1
  %v10 = icmp ult i64 %v2, 3
  br i1 %v10, label %b1, label %b2, !llvm.loop !0
b2:
  %v11 = phi i64 [ %v9, %b4 ]
  %v13 = trunc i64 %v11 to i32
  ret i32 %v13
}
@b = external global [512 x i32], align 16
@g = external global i64, align 8
!0 = distinct !{!0, !{!"loop1"}, !{!"llvm.loop.mustprogress"}}
