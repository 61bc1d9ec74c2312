; stalefuzz-reproducer: 1
; passes: function(loop-simplify,lcssa,stalefuzz-peel<1;2>,loop(loop-idiom-vectorize),loop-mssa(loop-idiom),loop(loop-versioning-licm))
; option: -licm-versioning-invariant-threshold=0
; warm-up: counts@every values@every:0/3 scopes@every loop-dispositions@loop-simplify block-dispositions@every memory-ssa@every:2/3
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 %n, i16 %h, ptr noalias %p) {
b0:
  %v1 = zext nneg i32 %n to i64
  %v2 = getelementptr inbounds i16, ptr %p, i64 %v1
  store i16 %h, ptr %v2, align 1
  br label %b1
b1:
  %v3 = phi i64 [ 0, %b0 ], [ %v26, %b16 ]
  %v4 = phi i128 [ 0, %b0 ], [ %v27, %b16 ]
  %v6 = icmp ule i64 %v3, 4
  br i1 %v6, label %b3, label %b2
b3:
  %v7 = icmp slt i16 0, %h
  br i1 %v7, label %b6, label %b5
b6:
  br label %b4
b4:
  %v8 = phi i16 [ 0, %b6 ], [ %v9, %b11 ], [ %v9, %b14 ]
  %v9 = add nsw i16 %v8, 1
  %v10 = shl i16 %v9, 2
  %v11 = icmp slt i16 %v8, %h
  br i1 %v11, label %b7, label %b5
b7:
  %v12 = icmp ne i16 %v8, %h
  %v13 = icmp sgt i16 %v8, 120
  br i1 %v13, label %b8, label %b9
b8:
  call void @stop()
  unreachable
b9:
  %v14 = icmp ne i32 %n, 0
  br i1 %v14, label %b10, label %b11
b10:
  br label %b12
b12:
  %i.15 = phi i32 [ 0, %b10 ], [ %next.15, %b12 ]
  %next.15 = add nsw i32 %i.15, 1
  %y.15 = lshr i32 %n, %i.15
  %go.15 = icmp ne i32 %y.15, 0
  br i1 %go.15, label %b12, label %b13
b13:
  %v15 = phi i32 [ %next.15, %b12 ]
  br label %b11
b11:
  %v19 = icmp ne i16 %v8, %h
  br i1 %v19, label %b4, label %b14
b14:
  br label %b4
b5:
  %v20 = phi i16 [ 0, %b3 ], [ %v8, %b4 ]
  %v21 = trunc i128 %v4 to i16
  %v22 = call { i16, i1 } @llvm.umul.with.overflow.i16(i16 %v20, i16 %v21)
  %v23 = extractvalue { i16, i1 } %v22, 1
  %v24 = extractvalue { i16, i1 } %v22, 0
  %v25 = icmp sgt i128 %v4, 120
  br i1 %v25, label %b15, label %b16
b15:
  call void @stop()
  unreachable
b16:
  %v26 = add nsw i64 %v3, 3
  %v27 = add nsw i128 %v4, 4
  br label %b1
b2:
  %v28 = phi i64 [ %v3, %b1 ]
  %v31 = trunc i64 %v28 to i32
  ret i32 %v31
}
declare void @stop() noreturn nounwind
