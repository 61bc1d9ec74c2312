; stalefuzz-reproducer: 1
; passes: lcssa,stalefuzz-simplify<2;0>,early-cse<memssa>
; warm-up: counts@start ranges@start:1/2 block-dispositions@start memory-ssa@start clobbers@start
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"

@t = external global i64, align 8

define i32 @f(i32 noundef %m) {
b0:
  br label %b1

b1:
  %v1 = phi i32 [ 0, %b0 ], [ %v1, %b4 ], [ %v2, %b5 ]
  %v2 = add i32 %v1, 1
  %v3 = icmp ne i32 %v1, 5
  br i1 %v3, label %b3, label %b2

b3:
  %v4 = icmp ne i32 %v1, %m
  br i1 %v4, label %b2, label %b4

b4:
  %v5 = load i32, ptr @t, align 4
  %v6 = add i32 %v5, 1
  store i32 %v6, ptr @t, align 4
  %v8 = icmp ult i32 %v6, 7
  br i1 %v8, label %b1, label %b5, !llvm.loop !0

b5:
  br label %b1, !llvm.loop !0

b2:
  %v9 = phi i32 [ %v1, %b1 ], [ %v1, %b3 ]
  ret i32 %v1
}

!0 = distinct !{!0, !1}
!1 = !{!"loop1"}
