; stalefuzz-reproducer: 1
; passes: loop-mssa(loop-idiom),memcpyopt
; warm-up: loop-dispositions@every:1/2 clobbers@every:2/3
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 %n, i16 %h, i8 noundef %k, ptr noalias align 8 dereferenceable(256) %p, ptr noalias %r) !prof !110 {
b0:
  %v9 = alloca [32 x i8], align 8
  %v10 = alloca [32 x i8], align 8
  store i16 %h, ptr %p, align 1
  br label %b1
b1:
  %v1 = phi i8 [ 1, %b0 ], [ %v38, %b8 ]
  %v2 = phi i8 [ 1, %b0 ], [ %v39, %b8 ]
  %v3 = sub nsw i8 %v2, %k
  %v4 = zext i8 %v2 to i32
  %v5 = zext i32 %v4 to i64
  br label %b3
b3:
  %v6 = phi i16 [ 1, %b1 ], [ %v19, %b6 ]
  %v7 = phi i32 [ %v4, %b1 ], [ %v20, %b6 ]
  br label %b5
b5:
  %v11 = phi i64 [ 0, %b3 ], [ %v16, %b5 ]
  %v12 = trunc i64 %v5 to i32
  %v13 = xor i32 %v4, %v12
  %v14 = trunc i64 %v11 to i32
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr @zeros, i64 32, i1 false)
  %v16 = add nuw nsw i64 %v11, 1
  %v17 = icmp ne i64 %v16, 12
  br i1 %v17, label %b5, label %b6, !prof !113
b6:
  %v19 = shl nuw i16 %v6, 1
  %v20 = add i32 %v7, 1
  %v21 = icmp uge i16 %v19, 1
  br i1 %v21, label %b4, label %b3, !prof !112
b4:
  %v22 = load i8, ptr @g, align 1
  %v23 = and i8 %v22, 7
  %v24 = sext i8 %v23 to i32
  %v25 = zext i8 %v22 to i64
  br label %b7
b7:
  %v26 = phi i32 [ 0, %b4 ], [ %v35, %b12 ]
  %v27 = phi i64 [ 4, %b4 ], [ %v36, %b12 ]
  %v29 = trunc i32 %v26 to i8
  %v30 = icmp ugt i8 %v2, %v29
  %v31 = icmp sgt i8 %v23, 120
  br i1 %v31, label %b9, label %b10
b9:
  call void @stop()
  unreachable
b10:
  %v32 = icmp slt i32 %v26, %n
  br i1 %v32, label %b11, label %b12, !prof !113
b11:
  ret i32 1
b12:
  %v33 = zext nneg i8 %v29 to i32
  %v34 = call i32 @scan(ptr %r)
  %v35 = add nsw i32 %v26, 1
  %v36 = add nsw i64 %v27, 4
  %v37 = icmp uge i32 %v35, %v24
  br i1 %v37, label %b8, label %b7, !prof !111
b8:
  %v38 = add nsw i8 %v1, 3
  %v39 = add i8 %v2, 1
  %v40 = icmp sle i8 %v38, 8
  br i1 %v40, label %b1, label %b2, !prof !111
b2:
  %v41 = zext i8 %v38 to i32
  ret i32 %v41
}
@g = external global i64, align 8
@zeros = constant [64 x i8] zeroinitializer
declare i32 @scan(ptr) nounwind willreturn memory(argmem: read)
declare void @stop() noreturn nounwind
!110 = !{!"function_entry_count", i64 1000}
!111 = !{!"branch_weights", i32 1, i32 2000}
!112 = !{!"branch_weights", i32 2000, i32 1}
!113 = !{!"branch_weights", i32 3, i32 1}
