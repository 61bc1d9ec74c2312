; stalefuzz-reproducer: 1
; passes: function(loop(simple-loop-unswitch<nontrivial>),loop-simplify,lcssa,stalefuzz-peel<1;1>,loop-simplify,lcssa,stalefuzz-peel<2;0>,memcpyopt,nary-reassociate)
; warm-up: counts@start:0/3 values@start scopes@start loop-dispositions@start block-dispositions@start
; runs: 2
; origin: generated

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@g = external global i64, align 8
@t = external global i64, align 8

define i32 @f(i32 %n, i32 noundef %m) {
b0:
  br label %b1

b1:
  %v1 = phi i32 [ 0, %b0 ], [ %v3, %b1 ]
  store i32 %v1, ptr @g, align 4
  %b.2 = add i32 %v1, %n
  %s.2 = add i32 %b.2, %m
  store i32 %s.2, ptr @t, align 4
  %v3 = add nuw nsw i32 %v1, 1
  %v4 = icmp slt i32 %v3, 12
  br i1 %v4, label %b1, label %b2

b2:
  %v5 = phi i32 [ %v3, %b1 ]
  ret i32 %v5
}
