; stalefuzz-reproducer: 1
; passes: function(lcssa,stalefuzz-simplify<3;2>,loop-mssa(loop-instsimplify),loop-mssa(simple-loop-unswitch<nontrivial;no-trivial>,indvars),loop-mssa(loop-idiom,loop-simplifycfg))
; warm-up: counts@every values@every scopes@every memory-ssa@every:1/3
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"

@g = external global i64, align 8
@t = external global i64, align 8

define i32 @f(i32 %n, i32 %m, ptr noalias align 8 dereferenceable(256) %q) #0 {
b0:
  %v1 = alloca [64 x i64], align 16
  call void @llvm.memset.p0.i64(ptr %v1, i8 0, i64 512, i1 false)
  %v3 = getelementptr inbounds i32, ptr %q, i32 %m
  store i32 %n, ptr %v3, align 4
  %v4 = load i32, ptr @t, align 4
  %v5 = and i32 %v4, 7
  %v6 = icmp slt i32 1, %v5
  br i1 %v6, label %b1, label %b2

b1:
  %v7 = phi i32 [ 1, %b0 ], [ %v8, %b5 ]
  %v8 = add nuw i32 %v7, 1
  %v9 = icmp slt i32 %v7, %v5
  br i1 %v9, label %b3, label %b2

b3:
  %v10 = icmp sgt i32 %v7, 1
  br i1 %v10, label %b2, label %b4

b4:
  %v11 = icmp sle i32 %v7, %v5
  br i1 %v11, label %b2, label %b5

b5:
  %v12 = call i32 @scan(ptr @g)
  %v13 = sext i32 %v7 to i64
  %v14 = getelementptr inbounds i32, ptr %v1, i64 %v13
  store i32 2, ptr %v14, align 4
  br i1 true, label %b1, label %b4, !llvm.loop !0

b2:
  ret i32 %v5
}

declare i32 @scan(ptr) #1

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

attributes #0 = { mustprogress }
attributes #1 = { nounwind willreturn memory(argmem: read) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: write) }

!0 = distinct !{!0, !1}
!1 = !{!"loop1"}
