; stalefuzz-reproducer: 1
; passes: loop-unroll,gvn-hoist
; option: -unroll-full-max-count=4
; warm-up: counts@start predicated-counts@every values@every loop-dispositions@every:1/3 memory-ssa@every optimized-uses@every
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 noundef %n, i32 noundef %m, ptr %r) mustprogress {
b0:
  %v1 = xor i128 5, 3
  br label %b1
b1:
  %v2 = phi i128 [ %v1, %b0 ], [ %v12, %b4 ]
  switch i32 %m, label %b4 [ i32 2, label %b3 i32 3, label %b4 i32 4, label %b3 ]
b3:
  br label %b5
b5:
  %v3 = phi i128 [ 1, %b3 ], [ %v10, %b10 ]
  %v4 = icmp uge i128 %v3, 4
  br i1 %v4, label %b6, label %b7
b7:
  %v5 = icmp sgt i128 %v3, 3
  br i1 %v5, label %b8, label %b9
b8:
  store i32 %n, ptr %r
  br label %b10
b9:
  store i32 %n, ptr %r
  br label %b10
b10:
  %v8 = load atomic i32, ptr %r unordered, align 4
  %v9 = mul i128 %v2, %v3
  %v10 = shl i128 %v3, 1
  br label %b5, !llvm.loop !1
b6:
  br label %b4
b4:
  %v12 = add i128 %v2, 3
  %v13 = icmp slt i128 %v12, %v1
  br i1 %v13, label %b1, label %b2, !llvm.loop !0
b2:
  %v15 = trunc i128 %v1 to i32
  ret i32 %v15
}
!0 = distinct !{!0, !{!"loop1"}}
!1 = distinct !{!1, !{!"loop5"}, !{!"llvm.loop.mustprogress"}}
