; stalefuzz-reproducer: 1
; passes: loop-vectorize,loop-mssa(simple-loop-unswitch<nontrivial>),loop-simplify,lcssa,stalefuzz-peel<1;1>,loop-vectorize
; option: -force-vector-width=4
; option: -force-vector-interleave=2
; option: -unswitch-threshold=400
; warm-up: values@start scopes@start ranges@stalefuzz-peel
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"

define i32 @f(i32 %m, i64 %w, ptr noalias align 8 dereferenceable(256) %q) {
b0:
  br label %b1

b1:
  %v1 = phi i32 [ 0, %b0 ], [ %v28, %b14 ]
  %v3 = sdiv i32 %v1, 4
  br label %b3

b3:
  %v5 = phi i32 [ 1, %b1 ], [ %v26, %b13 ], [ %v6, %b7 ]
  br label %b5

b5:
  %v6 = phi i32 [ 0, %b3 ], [ %v18, %b8 ]
  br label %b7

b7:
  %v7 = phi i64 [ 0, %b5 ], [ %v15, %b10 ]
  br i1 true, label %b9, label %b3

b9:
  %v8 = phi i64 [ 0, %b7 ], [ %v12, %b11 ]
  %v9 = icmp sgt i32 %v6, 2
  br i1 %v9, label %b6, label %b11

b11:
  %v10 = trunc i64 %v8 to i32
  %v11 = getelementptr inbounds i32, ptr %q, i32 %v6
  store i32 %v10, ptr %v11, align 4
  %v12 = add nuw nsw i64 %v8, 1
  %v13 = icmp ne i64 %v12, %w
  br i1 %v13, label %b9, label %b10

b10:
  %v15 = add nuw nsw i64 %v7, 1
  %v16 = icmp ne i64 %v15, %w
  br i1 %v16, label %b7, label %b8

b8:
  %v18 = add nuw nsw i32 %v6, 1
  %v19 = icmp ult i32 %v18, 5
  br i1 %v19, label %b5, label %b6

b6:
  br label %b12

b12:
  %v21 = phi i32 [ %v5, %b6 ], [ %v24, %b12 ]
  %v22 = phi i32 [ 3, %b6 ], [ %v23, %b12 ]
  %v23 = add i32 %v22, %v21
  %v24 = add i32 %v21, 1
  %v25 = icmp slt i32 %v24, 3
  store i32 %v22, ptr %q, align 4
  br i1 %v25, label %b12, label %b13

b13:
  %v26 = add nsw i32 %v5, -1
  %v27 = icmp sge i32 %v26, 0
  br i1 %v27, label %b3, label %b4

b4:
  switch i32 %m, label %b15 [
    i32 2, label %b2
    i32 3, label %b2
  ]

b15:
  call void @tick(i32 %v26)
  br label %b14

b14:
  %v28 = add nsw i32 %v1, 1
  %v29 = icmp sgt i32 %v28, %m
  br i1 %v29, label %b2, label %b1

b2:
  ret i32 %v26
}

declare void @tick(i32) #0

attributes #0 = { nounwind willreturn memory(inaccessiblemem: readwrite) }
