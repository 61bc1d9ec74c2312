; stalefuzz-reproducer: 1
; passes: function(loop-mssa(licm),lcssa,stalefuzz-simplify<3;1>,loop-mssa(simple-loop-unswitch<nontrivial;no-trivial>),loop(loop-bound-split),loop-mssa(loop-predication))
; warm-up: counts@licm predicated-counts@licm values@licm scopes@licm ranges@stalefuzz-simplify loop-dispositions@licm block-dispositions@licm memory-ssa@licm
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 noundef %m, i64 noundef %w, i16 %h) mustprogress {
b0:
  br label %b1
b1:
  %v1 = phi i16 [ 1, %b0 ], [ %v8, %b4 ]
  %v2 = phi i64 [ 1, %b0 ], [ %v7, %b4 ]
  %v3 = trunc i64 %v2 to i16
  %v4 = sub i16 %v1, %v3
  %v5 = icmp ne i32 %m, 6
  br i1 %v5, label %b3, label %b4
b3:
  %v6 = sub i64 %v2, 5
  br label %b4
b4:
  %v7 = phi i64 [ %v2, %b1 ], [ %v6, %b3 ]
  %v8 = add nuw nsw i16 %v1, 3
  %v9 = icmp sge i16 %v8, %h
  br i1 %v9, label %b2, label %b1
b2:
  %v12 = and i64 %w, 63
  %v13 = add nsw i64 %v12, 9
  %v14 = icmp ult i64 %w, %v13
  %v15 = call i1 @llvm.experimental.widenable.condition()
  %v16 = and i1 %v14, %v15
  br i1 %v16, label %b5, label %b6
b6:
  %slow.17 = call i32 (...) @llvm.experimental.deoptimize.i32() [ "deopt"() ]
  ret i32 %slow.17
b5:
  br label %b7
b7:
  %v18 = phi i64 [ 0, %b5 ], [ %v33, %b11 ]
  %v19 = icmp ult i64 %v18, %v13
  br i1 %v19, label %b9, label %b10
b10:
  %slow.20 = call i32 (...) @llvm.experimental.deoptimize.i32() [ "deopt"() ]
  ret i32 %slow.20
b9:
  %v21 = trunc nsw i64 %v18 to i32
  %v22 = getelementptr inbounds i32, ptr @a, i64 %v18
  store i32 %v21, ptr %v22
  %v24 = icmp ult i64 %v18, %v13
  %v25 = call i1 @llvm.experimental.widenable.condition()
  %v26 = and i1 %v24, %v25
  br i1 %v26, label %b11, label %b12
b12:
  %slow.27 = call i32 (...) @llvm.experimental.deoptimize.i32() [ "deopt"() ]
  ret i32 %slow.27
b11:
  %v28 = trunc i64 %v18 to i32
  %v29 = getelementptr inbounds i32, ptr @a, i64 %v18
  store i32 %v28, ptr %v29
  %v31 = mul i32 %v21, 1
  %v32 = add i32 %v31, %v28
  %v33 = add nuw nsw i64 %v18, 1
  %v34 = icmp slt i64 %v33, %w
  br i1 %v34, label %b7, label %b8
b8:
  %v36 = trunc i64 %v12 to i32
  ret i32 %v36
}
@a = external global [512 x i32], align 16
