; stalefuzz-reproducer: 1
; passes: loop-simplify,lcssa,stalefuzz-peel<1;2>,gvn,loop-mssa(loop-reduce)
; warm-up: counts@every values@every loop-dispositions@every memory-ssa@every optimized-uses@every:2/3
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"

@t = external global i64, align 8

define i32 @f(i32 %n, i32 %m, ptr align 8 dereferenceable(256) %r) {
b0:
  br label %b1

b1:
  %v1 = phi i32 [ 0, %b0 ], [ %v51, %b17 ]
  %v2 = icmp ult i32 %v1, 6
  br i1 %v2, label %b6, label %b4

b6:
  br label %b3

b3:
  %v3 = phi i32 [ %v1, %b6 ], [ %v33, %b15 ]
  %v4 = phi i32 [ %v1, %b6 ], [ %v34, %b15 ]
  %v6 = load i32, ptr @t, align 4
  br label %b7

b7:
  %v8 = phi i32 [ 4, %b3 ], [ %v24, %b13 ]
  %v9 = phi i32 [ %v6, %b3 ], [ %v15, %b13 ]
  %v10 = icmp ugt i32 %v8, %m
  br i1 %v10, label %b9, label %b10

b9:
  %x.11 = icmp sgt i32 %n, 100
  %never.11 = and i1 %x.11, false
  call void @llvm.assume(i1 %never.11)
  br label %b11

b10:
  br label %b11

b11:
  %v12 = load atomic i32, ptr %r unordered, align 4
  %v13 = add i32 %v9, %v6
  br label %b12

b12:
  %v15 = phi i32 [ %v13, %b11 ], [ %v15, %b12 ]
  %v16 = phi i32 [ %v4, %b11 ], [ %v19, %b12 ]
  %v17 = phi i32 [ 2, %b11 ], [ %v20, %b12 ]
  %v18 = or i32 %v16, %v17
  %v19 = add i32 %v16, 2
  %v20 = add i32 %v17, 1
  %v21 = icmp ule i32 %v19, 1
  store i32 %v16, ptr @t, align 4
  br i1 %v21, label %b12, label %b13

b13:
  %v24 = add i32 %v8, -2
  %v25 = icmp uge i32 %v24, %n
  br i1 %v25, label %b7, label %b8

b8:
  br label %b14

b14:
  %v29 = phi i64 [ 1, %b8 ], [ %v30, %b14 ]
  %v30 = add i64 %v29, 3
  %v31 = icmp ule i64 %v30, 5
  br i1 %v31, label %b14, label %b15

b15:
  %v33 = add i32 %v3, 3
  %v34 = add i32 %v4, 2
  %v35 = icmp ult i32 %v3, 6
  br i1 %v35, label %b3, label %b5

b5:
  br label %b4

b4:
  %v42 = icmp slt i32 5, %m
  br i1 %v42, label %b19, label %b17

b19:
  br label %b16

b16:
  %v43 = phi i32 [ 5, %b19 ], [ %v45, %b16 ]
  %v45 = add i32 %v43, 1
  %v46 = icmp slt i32 %v43, %m
  br i1 %v46, label %b16, label %b18

b18:
  br label %b17

b17:
  %v51 = add i32 %v1, 1
  %v52 = icmp slt i32 %v51, %m
  %v53 = icmp ugt i32 %v1, %m
  %v54 = select i1 %v52, i1 %v53, i1 false
  br i1 %v54, label %b1, label %b2

b2:
  %v55 = phi i32 [ %v51, %b17 ]
  ret i32 %v55
}

declare void @llvm.assume(i1 noundef) #0

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
