; stalefuzz-reproducer: 1
; passes: loop(loop-deletion),loop(canon-freeze),loop-simplify,lcssa,stalefuzz-unroll<2;1>
; warm-up: counts@every values@every:0/3 memory-ssa@every clobbers@every
; runs: 2
; origin: generated

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@g = external global i64, align 8

define i32 @f(i32 noundef %n, i32 noundef %m, i1 noundef %d, ptr align 8 dereferenceable(256) %p) #0 {
b0:
  br label %b1

b1:
  %i.1 = phi i32 [ 3, %b0 ], [ %next.1, %b1 ]
  %next.1 = add nsw i32 %i.1, %m
  %firm.1 = freeze i32 %i.1
  store i32 %firm.1, ptr @g, align 4
  %go.1 = icmp slt i32 %next.1, %n
  br i1 %go.1, label %b1, label %b2

b2:
  %v1 = phi i32 [ %firm.1, %b1 ], [ %v1, %b2 ]
  br i1 true, label %b3, label %b2

b3:
  %v4 = phi i32 [ 1, %b2 ], [ %v9, %b7 ]
  %v5 = icmp ugt i32 %v4, %n
  %v6 = and i1 %d, %v5
  br i1 %v6, label %b5, label %b6

b5:
  %v7 = getelementptr inbounds i32, ptr %p, i32 %v4
  store i32 2, ptr %v7, align 1
  %v8 = sub nsw i32 %v4, %v4
  br label %b7

b6:
  br label %b7

b7:
  %v9 = shl i32 %v4, 1
  %v10 = icmp uge i32 %v9, 5
  br i1 %v10, label %b4, label %b3

b4:
  %v11 = phi i32 [ %v9, %b7 ]
  ret i32 %v11
}

attributes #0 = { mustprogress }
