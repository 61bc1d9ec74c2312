; stalefuzz-reproducer: 1
; passes: loop-mssa(loop-predication,simple-loop-unswitch<nontrivial>),memcpyopt,loop(loop-interchange)
; option: -loop-interchange-threshold=-100
; option: -cache-line-size=64
; warm-up: counts@simple-loop-unswitch:0/2 ranges@simple-loop-unswitch block-dispositions@simple-loop-unswitch memory-ssa@simple-loop-unswitch optimized-uses@simple-loop-unswitch
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 noundef %n, i1 %c, i1 %d, ptr noalias align 8 dereferenceable(256) %p, ptr noalias align 8 dereferenceable(256) %q) {
b0:
  %v9 = alloca [32 x i8], align 8
  %v10 = alloca [32 x i8], align 8
  call void @tick(i32 %n)
  %v1 = xor i64 5, 3
  br label %b1
b1:
  %v2 = phi i64 [ 1, %b0 ], [ %v4, %b5 ], [ %v6, %b6 ]
  br i1 %c, label %b3, label %b4
b3:
  ret i32 5
b4:
  br i1 %d, label %b5, label %b6
b5:
  %v4 = shl i64 %v2, 1
  %v5 = icmp ult i64 %v4, %v1
  br i1 %v5, label %b1, label %b2
b6:
  %v6 = shl i64 %v2, 1
  %v7 = icmp uge i64 %v6, %v1
  br i1 %v7, label %b2, label %b1
b2:
  %v11 = icmp slt i32 0, %n
  br i1 %v11, label %b10, label %b8
b10:
  br label %b7
b7:
  %v12 = phi i32 [ 0, %b10 ], [ %v14, %b7 ]
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 32, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 16, i1 false)
  %v14 = add nuw nsw i32 %v12, 1
  %v15 = icmp slt i32 %v14, %n
  br i1 %v15, label %b7, label %b9
b9:
  br label %b8
b8:
  %v18 = trunc i64 %v1 to i32
  %v19 = icmp slt i32 0, %v18
  br i1 %v19, label %b14, label %b12
b14:
  br label %b11
b11:
  %v20 = phi i32 [ 0, %b14 ], [ %v22, %b11 ]
  call void @any(i32 %v18)
  %v22 = add i32 %v20, 2
  %v23 = icmp slt i32 %v22, %v18
  br i1 %v23, label %b11, label %b13
b13:
  br label %b12
b12:
  %v24 = phi i32 [ 0, %b8 ], [ %v22, %b13 ]
  ret i32 %v24
}
declare void @tick(i32) nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @any(i32)
