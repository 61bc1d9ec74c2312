; stalefuzz-reproducer: 1
; passes: loop-fusion,loop-mssa(simple-loop-unswitch<nontrivial>)
; option: -unswitch-threshold=400
; option: -simple-loop-unswitch-guards
; option: -loop-fusion-peel-max-count=3
; warm-up: values@every:0/3
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 %n, i32 %m, i64 %w, ptr noalias align 8 dereferenceable(256) %p) {
b0:
  store i64 %w, ptr %p, align 1
  br label %b1
b1:
  %v1 = phi i64 [ 0, %b0 ], [ %v15, %b4 ]
  %v3 = trunc i32 %n to i16
  br label %b3
b3:
  %v5 = phi i32 [ %n, %b1 ], [ %v9, %b5 ]
  %v6 = phi i32 [ %n, %b1 ], [ %v10, %b5 ]
  %v7 = phi i16 [ %v3, %b1 ], [ %v7, %b5 ]
  switch i32 %m, label %b4 [ i32 2, label %b6 ]
b6:
  br label %b5
b5:
  %v8 = sext i16 %v7 to i64
  store i64 %v8, ptr @t, align 1
  %v9 = add i32 %v5, 1
  %v10 = add i32 %v6, %m
  %v11 = icmp sgt i32 %v9, 1
  br i1 %v11, label %b4, label %b3
b4:
  %v15 = add i64 %v1, 1
  %v16 = icmp sge i64 %v1, 2
  br i1 %v16, label %b2, label %b1
b2:
  %v17 = phi i64 [ %v15, %b4 ]
  %v19 = trunc i64 %v17 to i32
  ret i32 %v19
}
@t = external global i64, align 8
