; stalefuzz-reproducer: 1
; passes: loop-fusion,loop(indvars,loop-flatten),loop-unroll<O3;runtime;partial;peeling>
; option: -loop-flatten-cost-threshold=50
; option: -loop-fusion-peel-max-count=3
; option: -disable-lftr
; option: -unroll-allow-partial
; option: -unroll-max-count=4
; option: -unroll-partial-threshold=60
; option: -unroll-runtime-epilog
; option: -unroll-runtime-multi-exit
; option: -unroll-full-max-count=4
; warm-up: counts@every values@every
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 %n) mustprogress {
b0:
  br label %b1
b1:
  %v1 = phi i64 [ 0, %b0 ], [ %v10, %b4 ]
  %v2 = mul i64 %v1, 2
  br label %b3
b3:
  %v3 = phi i64 [ 0, %b1 ], [ %v7, %b3 ]
  %v4 = add i64 %v3, %v2
  %v5 = getelementptr inbounds i32, ptr @a, i64 %v4
  store i32 %n, ptr %v5
  %v7 = add nuw nsw i64 %v3, 1
  %v8 = icmp ult i64 %v7, 2
  br i1 %v8, label %b3, label %b4
b4:
  %v10 = add nuw nsw i64 %v1, 1
  %v11 = icmp ult i64 %v10, 4
  br i1 %v11, label %b1, label %b2
b2:
  %v12 = phi i64 [ %v10, %b4 ]
  %v13 = trunc i64 %v12 to i32
  ret i32 %v13
}
@a = external global [512 x i32], align 16
