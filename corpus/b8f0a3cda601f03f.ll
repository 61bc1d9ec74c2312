; stalefuzz-reproducer: 1
; passes: loop(simple-loop-unswitch<nontrivial;no-trivial>),gvn-hoist,loop-simplify,lcssa,stalefuzz-peel<1;1>
; option: -unswitch-threshold=400
; option: -simple-loop-unswitch-guards
; warm-up: values@every loop-dispositions@every:1/2 memory-ssa@every optimized-uses@every
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 %n, ptr align 8 dereferenceable(256) %r) {
b0:
  %v1 = icmp slt i32 %n, 1
  br i1 %v1, label %b3, label %b2
b3:
  br label %b1
b1:
  %v2 = phi i32 [ %n, %b3 ], [ %v8, %b6 ]
  %v3 = icmp sgt i32 %v2, 5
  br i1 %v3, label %b4, label %b5
b4:
  %x.4 = load i32, ptr %r
  store i32 %x.4, ptr @g
  br label %b6
b5:
  %x.5 = load i32, ptr %r
  store i32 %x.5, ptr @t
  br label %b6
b6:
  %v6 = load atomic i32, ptr %r unordered, align 4
  %v7 = add nsw i32 %v2, %v2
  %v8 = add i32 %v2, 3
  %v9 = icmp slt i32 %v8, 1
  br i1 %v9, label %b1, label %b2, !llvm.loop !0
b2:
  %v10 = phi i32 [ %n, %b0 ], [ %v8, %b6 ]
  ret i32 %v10
}
@g = external global i64, align 8
@t = external global i64, align 8
!0 = distinct !{!0, !{!"loop1"}, !{!"llvm.loop.unroll.count", i32 2}}
