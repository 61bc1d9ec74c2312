; stalefuzz-reproducer: 1
; passes: loop-mssa(loop-rotate)
; warm-up: counts@every values@every scopes@every ranges@every loop-dispositions@every block-dispositions@every post-dominators@every loop-access@every
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f() {
b0:
  br label %b1
b1:
  %v1 = phi i64 [ 0, %b0 ], [ %v3, %b6 ]
  %v2 = phi i32 [ 0, %b0 ], [ %v5, %b6 ]
  %v3 = add i64 %v1, 1
  %v4 = icmp ult i64 %v1, 5
  br i1 %v4, label %b3, label %b2
b3:
  %v5 = mul i32 %v2, 3
  %v6 = icmp sle i64 %v1, 1
  br i1 %v6, label %b4, label %b5
b4:
  br label %b6
b5:
  br label %b6
b6:
  br label %b1
b2:
  %v8 = phi i32 [ %v2, %b1 ]
  ret i32 %v8
}
