; stalefuzz-reproducer: 1
; passes: memcpyopt,loop-unroll
; option: -unroll-runtime
; option: -unroll-count=3
; option: -unroll-runtime-epilog=false
; option: -unroll-allow-loop-nests-peeling
; option: -unroll-full-max-count=4
; warm-up: counts@loop-unroll values@loop-unroll ranges@loop-unroll block-dispositions@loop-unroll memory-ssa@loop-unroll clobbers@loop-unroll
; runs: 2
; origin: generated

target triple = "x86_64-unknown-linux-gnu"
define i32 @f(i32 noundef %n, i32 noundef %m, i64 noundef %w, i1 noundef %c, ptr noalias align 8 dereferenceable(256) %p, ptr noalias align 8 dereferenceable(256) %q) {
b0:
  %v6 = alloca [32 x i8], align 8
  %v7 = alloca [32 x i8], align 8
  br label %b1
b1:
  %v1 = phi i64 [ %w, %b0 ], [ %v57, %b6 ]
  %v2 = icmp sgt i64 %v1, 120
  br i1 %v2, label %b3, label %b4
b3:
  call void @stop()
  unreachable
b4:
  %v3 = icmp ugt i32 %n, %n
  br i1 %v3, label %b8, label %b6
b8:
  br label %b5
b5:
  %v4 = phi i32 [ 0, %b8 ], [ %v52, %b23 ]
  %v5 = phi i32 [ %n, %b8 ], [ %v53, %b23 ]
  call void @llvm.memcpy.p0.p0.i64(ptr %v6, ptr %p, i64 32, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %q, ptr %v6, i64 32, i1 false)
  %v9 = icmp sle i32 0, %n
  br i1 %v9, label %b12, label %b10
b12:
  br label %b9
b9:
  %v10 = phi i32 [ 0, %b12 ], [ %v22, %b14 ]
  %v11 = icmp slt i32 1, %n
  br i1 %v11, label %b16, label %b14
b16:
  br label %b13
b13:
  %v12 = phi i32 [ 1, %b16 ], [ %v17, %b13 ]
  %v13 = phi i32 [ 4, %b16 ], [ %v18, %b13 ]
  %v14 = sext i32 %v5 to i64
  %v15 = getelementptr i32, ptr %p, i64 %v14
  store i32 %v10, ptr %v15, align 4
  store i32 %v13, ptr @t, align 4
  %v16 = and i32 %v10, 7
  %v17 = add i32 %v12, 1
  %v18 = add i32 %v13, %n
  %v19 = icmp sge i32 %v17, %n
  br i1 %v19, label %b15, label %b13
b15:
  br label %b14
b14:
  %v22 = add i32 %v10, 2
  %v23 = icmp sle i32 %v22, %n
  br i1 %v23, label %b9, label %b11
b11:
  br label %b10
b10:
  %v24 = phi i32 [ 0, %b5 ], [ %v22, %b11 ]
  %v25 = icmp slt i64 0, %w
  br i1 %v25, label %b20, label %b18
b20:
  br label %b17
b17:
  %v26 = phi i64 [ 0, %b20 ], [ %v31, %b21 ]
  %v27 = phi i64 [ 3, %b20 ], [ %v32, %b21 ]
  %v29 = icmp sle i32 %v4, %m
  %v30 = select i1 %c, i1 true, i1 %v29
  br i1 %v30, label %b19, label %b21
b21:
  %v31 = add i64 %v26, 3
  %v32 = add i64 %v27, 4
  %v33 = icmp slt i64 %v31, %w
  br i1 %v33, label %b17, label %b19
b19:
  br label %b18
b18:
  %v39 = icmp uge i32 %v4, 0
  br i1 %v39, label %b25, label %b23
b25:
  br label %b22
b22:
  %v40 = phi i32 [ 0, %b25 ], [ %v46, %b22 ]
  %v41 = phi i32 [ %v24, %b25 ], [ %v47, %b22 ]
  %v43 = sext i32 %v40 to i64
  %v44 = getelementptr inbounds i32, ptr %p, i64 %v43
  %v45 = load i32, ptr %v44, align 4
  %v46 = add i32 %v40, 3
  %v47 = add i32 %v41, 1
  %v48 = icmp sle i32 %v46, 3
  br i1 %v48, label %b22, label %b24
b24:
  br label %b23
b23:
  %v52 = add i32 %v4, 1
  %v53 = add i32 %v5, 1
  %v54 = icmp ule i32 %v52, 6
  br i1 %v54, label %b5, label %b7
b7:
  br label %b6
b6:
  %v55 = phi i32 [ 0, %b4 ], [ %v52, %b7 ]
  %v57 = add i64 %v1, 1
  %v58 = icmp ult i64 %v57, 8
  br i1 %v58, label %b1, label %b2
b2:
  ret i32 %v55
}
@t = external global i64, align 8
declare void @stop() noreturn nounwind
