; stalefuzz-reproducer: 1
; passes: loop-mssa(loop-rotate,indvars)
; option: -rotation-max-header-size=64
; warm-up: counts@start values@start loop-dispositions@start optimized-uses@start post-dominators@start
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f() {
b0:
  br label %b1
b1:
  %v1 = phi i32 [ 1, %b0 ], [ %v2, %b5 ]
  %v2 = shl nuw i32 %v1, 1
  %v3 = icmp ult i32 %v1, 1
  br i1 %v3, label %b3, label %b2
b3:
  %v4 = call i32 @llvm.usub.sat.i32(i32 %v1, i32 5)
  br label %b4
b4:
  %v5 = phi i64 [ 4, %b3 ], [ %v6, %b6 ]
  %v6 = add nsw i64 %v5, -1
  %v7 = icmp sgt i64 %v5, 1
  br i1 %v7, label %b6, label %b5
b6:
  %v8 = and i32 %v1, 7
  br label %b4
b5:
  br label %b1
b2:
  %v10 = phi i32 [ %v1, %b1 ]
  ret i32 %v10
}
