; stalefuzz-reproducer: 1
; passes: lcssa,stalefuzz-simplify<1;1>,loop-unroll
; option: -unroll-runtime
; option: -unroll-count=2
; option: -unroll-runtime-epilog=false
; option: -unroll-runtime-multi-exit
; option: -unroll-remainder
; option: -unroll-full-max-count=4
; warm-up: predicated-counts@stalefuzz-simplify values@stalefuzz-simplify ranges@stalefuzz-simplify:0/2 clobbers@stalefuzz-simplify
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 %m, i64 %w) mustprogress {
b0:
  %v1 = call i32 @llvm.smin.i32(i32 %m, i32 %m)
  %v2 = zext i32 %v1 to i64
  br label %b1
b1:
  %v3 = phi i64 [ 0, %b0 ], [ %v3, %b1 ], [ %v11, %b3 ]
  %v4 = sub i64 %v2, %w
  %v5 = load i32, ptr @t
  %v6 = add i32 %v5, 1
  store i32 %v6, ptr @t
  %v8 = icmp ult i32 %v6, 7
  br i1 %v8, label %b1, label %b3
b3:
  %v9 = trunc i64 %v2 to i32
  %v10 = or i32 %v6, %v9
  %v11 = add i64 %v3, 1
  %v12 = icmp ule i64 %v11, %v2
  br i1 %v12, label %b1, label %b2
b2:
  %v14 = trunc i64 %v2 to i32
  ret i32 %v14
}
@t = external global i64, align 8
