; stalefuzz-reproducer: 1
; passes: loop(loop-versioning-licm),loop-sink,loop-mssa(loop-deletion)
; option: -licm-versioning-invariant-threshold=0
; warm-up: values@start ranges@start:0/3 loop-dispositions@start:1/2 memory-ssa@start
; runs: 2
; origin: generated

define i32 @f(i32 %n, i32 %m, i1 %d, ptr noalias align 8 dereferenceable(256) %q, ptr noalias align 8 dereferenceable(256) %r) !prof !110 {
b0:
  %v1 = mul i32 %m, 2
  br i1 false, label %b1, label %b2
b1:
  %v2 = phi i32 [ 0, %b0 ], [ %v64, %b20 ]
  %v3 = phi i64 [ 0, %b0 ], [ %v62, %b20 ]
  br label %b4
b4:
  %v4 = phi i64 [ %v3, %b1 ], [ %v9, %b8 ], [ %v40, %b14 ]
  %v5 = phi i32 [ %m, %b1 ], [ %v18, %b8 ], [ %v52, %b14 ]
  %v6 = load i32, ptr %r, align 4
  %v7 = and i32 %v6, 7
  %v8 = icmp ult i32 %m, 4
  br i1 %v8, label %b6, label %b7
b6:
  %v9 = phi i64 [ %v4, %b4 ], [ %v9, %b9 ]
  %v10 = phi i32 [ %n, %b4 ], [ %v22, %b9 ]
  %v11 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %v5, i32 %v5)
  %v12 = extractvalue { i32, i1 } %v11, 1
  %v13 = extractvalue { i32, i1 } %v11, 0
  %v14 = call i32 @llvm.smax.i32(i32 %v6, i32 %v1)
  %v15 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %v14, i32 %v7)
  %v16 = extractvalue { i32, i1 } %v15, 1
  %v17 = extractvalue { i32, i1 } %v15, 0
  br i1 %v16, label %b8, label %b9
b8:
  %v18 = add i32 %v5, -1
  %v19 = icmp sgt i32 %v18, %v2
  %v20 = icmp sgt i32 %v10, 3
  %v21 = select i1 %v19, i1 %v20, i1 false
  br i1 %v21, label %b4, label %b5
b9:
  %v22 = add i32 %v10, 1
  %v23 = icmp sge i32 %v22, %v7
  br i1 %v23, label %b7, label %b6
b7:
  %v24 = phi i64 [ %v4, %b4 ], [ %v9, %b9 ]
  %v25 = phi i32 [ %n, %b4 ], [ %v22, %b9 ]
  %v26 = icmp sge i32 %v25, 1
  br i1 %v26, label %b12, label %b11
b12:
  br label %b10
b10:
  %v27 = phi i64 [ %v24, %b12 ], [ %v31, %b10 ]
  %v28 = phi i32 [ %v25, %b12 ], [ %v37, %b10 ]
  %v29 = phi i64 [ 4, %b12 ], [ %v38, %b10 ]
  %v30 = sext i32 %v6 to i64
  %v31 = add i64 %v27, %v30
  %v32 = sext i32 %v28 to i64
  %v33 = getelementptr i32, ptr %q, i64 %v32
  store i32 %v25, ptr %v33, align 4
  %v34 = icmp sgt i32 %v28, %m
  %v35 = or i1 %d, %v34
  %v36 = select i1 %v35, i64 %v32, i64 %v31
  %v37 = add i32 %v28, -1
  %v38 = add i64 %v29, 1
  %v39 = icmp sge i32 %v37, 1
  br i1 %v39, label %b10, label %b11
b11:
  %v40 = phi i64 [ %v24, %b7 ], [ %v31, %b10 ]
  %v43 = load i32, ptr @t
  br label %b13
b13:
  %v44 = phi i32 [ 0, %b11 ], [ %v49, %b18 ]
  %v45 = icmp ult i32 %v44, %m
  br i1 %v45, label %b15, label %b16, !prof !111
b15:
  %x.46 = call i32 @pure(i32 %v43)
  br label %b16
b16:
  %v47 = icmp ugt i32 %v44, %n
  br i1 %v47, label %b17, label %b18, !prof !111
b17:
  %x.48 = call i32 @pure(i32 %v43)
  br label %b18
b18:
  %v49 = add nuw nsw i32 %v44, 1
  %v50 = icmp ne i32 %v49, %m
  br i1 %v50, label %b13, label %b14
b14:
  %v52 = add i32 %v5, -1
  %v53 = icmp sgt i32 %v5, %v2
  br i1 %v53, label %b4, label %b5, !prof !112
b5:
  %v54 = phi i64 [ %v9, %b8 ], [ %v40, %b14 ]
  %v56 = icmp sgt i64 5, 5
  br i1 %v56, label %b19, label %b20
b19:
  %v57 = phi i64 [ %v54, %b5 ], [ %v57, %b19 ]
  %v58 = phi i64 [ 5, %b5 ], [ %v59, %b19 ]
  %v59 = add i64 %v58, -1
  %v60 = icmp sgt i64 %v59, 5
  br i1 %v60, label %b19, label %b21
b21:
  br label %b20
b20:
  %v62 = phi i64 [ %v54, %b5 ], [ %v57, %b21 ]
  %v64 = add i32 %v2, 1
  %v65 = icmp ule i32 %v64, %n
  br i1 %v65, label %b1, label %b3, !prof !112
b3:
  %v67 = phi i64 [ %v62, %b20 ]
  br label %b2
b2:
  %v69 = phi i64 [ 0, %b0 ], [ %v67, %b3 ]
  %v70 = trunc i64 %v69 to i32
  ret i32 %v70
}
@t = external global i64, align 8
declare i32 @pure(i32) nounwind willreturn memory(none)
!110 = !{!"function_entry_count", i64 1000}
!111 = !{!"branch_weights", i32 1, i32 2000}
!112 = !{!"branch_weights", i32 2000, i32 1}
!113 = !{!"branch_weights", i32 3, i32 1}
