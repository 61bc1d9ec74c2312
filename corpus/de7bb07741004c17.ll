; stalefuzz-reproducer: 1
; passes: loop(loop-unroll-full),early-cse<memssa>,irce
; option: -unroll-runtime
; option: -unroll-count=2
; option: -unroll-runtime-epilog=false
; option: -unroll-allow-loop-nests-peeling
; option: -unroll-full-max-count=4
; option: -irce-skip-profitability-checks
; warm-up: optimized-uses@loop-unroll-full
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 %n, i32 %m) {
b0:
  br label %b1, !llvm.loop !0
b1:
  %v1 = phi i32 [ 1, %b0 ], [ %v5, %b4 ]
  %a.2 = call i32 @peek(i32 %v1)
  %b.2 = call i32 @peek(i32 %v1)
  %s.2 = add i32 %a.2, %b.2
  store i32 %s.2, ptr @t
  %v3 = sub i32 %v1, %v1
  %v4 = icmp uge i32 %n, 4
  br i1 %v4, label %b3, label %b4
b3:
  br label %b2
b4:
  %v5 = shl i32 %v1, 1
  %v6 = icmp uge i32 %v5, %m
  br i1 %v6, label %b2, label %b1, !llvm.loop !1
b2:
  ret i32 %v3
}
@t = external global i64, align 8
declare i32 @peek(i32) nounwind willreturn memory(read)
!0 = distinct !{!0, !{!"misplaced"}}
!1 = distinct !{!1, !{!"loop1"}, !{!"llvm.loop.mustprogress"}}
