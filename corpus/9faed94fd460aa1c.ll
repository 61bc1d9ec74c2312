; stalefuzz-reproducer: 1
; passes: loop-mssa(simple-loop-unswitch),memcpyopt,loop-mssa(loop-reduce),simplifycfg
; option: -unswitch-threshold=400
; warm-up: values@simplifycfg memory-ssa@simplifycfg
; runs: 2
; origin: generated

target triple = "x86_64-unknown-linux-gnu"
define i32 @f(i32 %n, i32 %m, ptr noalias align 8 dereferenceable(256) %p, ptr noalias %q) mustprogress personality ptr @unwind !prof !110 {
b0:
  %v3 = alloca [32 x i8], align 8
  %v4 = alloca [32 x i8], align 8
  br label %b1
b1:
  %v1 = phi i32 [ %n, %b0 ], [ %v12, %b5 ]
  br label %b3
b3:
  %v6 = phi i32 [ 0, %b1 ], [ %v9, %b3 ]
  %v7 = phi i32 [ %n, %b1 ], [ %v10, %b3 ]
  %x.8 = load [4 x i32], ptr %p
  store [4 x i32] %x.8, ptr %q
  %v9 = add nuw i32 %v6, 2
  %v10 = add nuw nsw i32 %v7, %m
  %v11 = icmp sgt i32 %v9, %v1
  br i1 %v11, label %b4, label %b3
b4:
  invoke void @any(i32 %v10) to label %b5 unwind label %b6
b5:
  %v12 = add nuw i32 %v1, 1
  %v13 = icmp ult i32 %v12, %m
  br i1 %v13, label %b1, label %b2
b2:
  ret i32 %v12
b6:
  %caught = landingpad { ptr, i32 } cleanup
  store i32 1, ptr @g
  ret i32 0
}
@g = external global i64, align 8
declare void @any(i32)
declare i32 @unwind(...)
!110 = !{!"function_entry_count", i64 1000}
!111 = !{!"branch_weights", i32 1, i32 2000}
!112 = !{!"branch_weights", i32 2000, i32 1}
!113 = !{!"branch_weights", i32 3, i32 1}
