; stalefuzz-reproducer: 1
; passes: function(loop(canon-freeze),loop-load-elim,loop(loop-unroll-full),loop-mssa(simple-loop-unswitch<nontrivial>),early-cse<memssa>,loop-sink,dse,loop(loop-unroll-and-jam))
; option: -unroll-runtime-epilog
; option: -unroll-runtime-multi-exit
; option: -unroll-full-max-count=4
; warm-up: counts@every values@every:1/2 block-dispositions@every memory-ssa@every assumptions@every
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"

@g = external global i64, align 8

define i32 @f(i32 %n, i32 %m) {
b0:
  br label %b1

b1:
  %v1 = phi i32 [ 0, %b0 ], [ %v9, %b6 ], [ %v2, %b3 ]
  %v2 = phi i32 [ 0, %b0 ], [ %v8, %b6 ], [ %v2, %b3 ]
  store i32 %v2, ptr @g, align 4
  %v4 = add nsw i32 %n, -1
  %v5 = icmp eq i32 %v1, %v4
  br i1 %v5, label %b3, label %b4

b3:
  store i64 1, ptr @g, align 1
  br i1 true, label %b4, label %b1

b4:
  br i1 true, label %b5, label %b6

b5:
  %v6 = add i32 %m, %v4
  %v7 = add nsw i32 %v1, %v1
  br i1 true, label %b6, label %b5

b6:
  %v8 = phi i32 [ %m, %b4 ], [ %v6, %b5 ]
  %v9 = add nuw nsw i32 %v1, 1
  %v10 = icmp ne i32 %v9, %n
  br i1 %v10, label %b1, label %b2, !llvm.loop !0

b2:
  %v11 = phi i32 [ %v9, %b6 ]
  ret i32 %v11
}

!0 = distinct !{!0, !1}
!1 = !{!"loop1"}
