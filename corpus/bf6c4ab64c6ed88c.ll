; stalefuzz-reproducer: 1
; passes: function(loop-mssa(simple-loop-unswitch<nontrivial>),loop-mssa(simple-loop-unswitch),loop-mssa(licm),loop(loop-unroll-full),loop-simplify,lcssa,stalefuzz-unroll<2;0>,loop-mssa(lnicm))
; option: -unswitch-threshold=400
; warm-up: counts@start predicated-counts@start loop-dispositions@start block-dispositions@start memory-ssa@start optimized-uses@start:0/2 clobbers@start:0/2
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"

define i32 @f(i32 %n, i64 %w, i1 noundef %c, i1 noundef %d) #0 {
b0:
  br label %b1

b1:
  %v1 = phi i64 [ 1, %b0 ], [ %v25, %b11 ]
  br i1 %d, label %b3, label %b4

b3:
  br label %b6

b6:
  %v2 = phi i64 [ 0, %b3 ], [ %v12, %b9 ]
  %v3 = phi i64 [ %v1, %b3 ], [ %v13, %b9 ]
  br label %b8

b8:
  %v4 = phi i64 [ 0, %b6 ], [ %v8, %b8 ]
  %v6 = icmp ugt i64 %v4, %w
  %v7 = select i1 %v6, i64 %v4, i64 %v4
  %v8 = add i64 %v4, 1
  %v9 = icmp ule i64 %v8, %v3
  br i1 %v9, label %b8, label %b9

b9:
  %v12 = add i64 %v2, 1
  %v13 = add i64 %v3, 4
  %v14 = icmp slt i64 %v12, 8
  br i1 %v14, label %b6, label %b7

b7:
  %v17 = select i1 %d, i64 %v1, i64 %w
  br label %b5

b4:
  br label %b5

b5:
  %v18 = icmp ult i64 0, %w
  br label %b11

b11:
  %v25 = add i64 %v1, 3
  %v26 = icmp slt i64 %v25, %w
  br i1 %v26, label %b1, label %b2

b2:
  %v27 = phi i64 [ %v25, %b11 ]
  %v28 = trunc i64 %v27 to i32
  ret i32 %v28
}

attributes #0 = { mustprogress }
