; stalefuzz-reproducer: 1
; passes: loop-simplify,loop-mssa(simple-loop-unswitch<nontrivial;no-trivial>)
; option: -unswitch-threshold=400
; option: -simple-loop-unswitch-guards
; warm-up: counts@every values@every block-dispositions@every loop-access@every
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 %m, i64 noundef %w, ptr %q) {
b0:
  %v1 = zext nneg i32 %m to i64
  %v2 = getelementptr inbounds i64, ptr %q, i64 %v1
  store i64 %w, ptr %v2, align 1
  br label %b1
b1:
  %v3 = phi i128 [ 0, %b0 ], [ %v4, %b4 ], [ %v3, %b5 ], [ %v4, %b6 ]
  %v4 = add nuw i128 %v3, 2
  %v5 = icmp slt i128 %v3, 6
  br i1 %v5, label %b3, label %b2
b3:
  %v6 = trunc i128 %v4 to i64
  %v7 = icmp eq i64 %v1, %v6
  br i1 %v7, label %b4, label %b5
b4:
  br label %b1
b5:
  %v8 = load i32, ptr @t
  %v9 = add i32 %v8, 1
  store i32 %v9, ptr @t
  %v11 = icmp ult i32 %v9, 7
  br i1 %v11, label %b1, label %b6
b6:
  br label %b1
b2:
  %v12 = phi i128 [ %v3, %b1 ]
  %v13 = trunc i128 %v12 to i32
  ret i32 %v13
}
@t = external global i64, align 8
