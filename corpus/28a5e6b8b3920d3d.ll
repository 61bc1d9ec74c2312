; stalefuzz-reproducer: 1
; passes: loop-mssa(indvars),loop-mssa(simple-loop-unswitch<nontrivial>),loop-mssa(loop-idiom),loop-simplify,lcssa,stalefuzz-peel<3;1>,simplifycfg
; option: -unswitch-threshold=400
; warm-up: counts@every values@every loop-dispositions@every memory-ssa@every optimized-uses@every clobbers@every
; runs: 2
; origin: generated

target triple = "x86_64-unknown-linux-gnu"
define i32 @f(i32 noundef %n, i32 noundef %m, i64 %w, ptr align 8 dereferenceable(256) %p) "target-features"="+popcnt,+lzcnt,+bmi,+avx2" {
b0:
  %v1 = xor i32 %n, %m
  %v2 = icmp ule i32 1, 6
  br i1 %v2, label %b4, label %b2
b4:
  br label %b1
b1:
  %v3 = phi i32 [ 1, %b4 ], [ %v36, %b24 ], [ %v60, %b15 ]
  %v4 = xor i32 %v3, 4
  %v5 = icmp slt i64 0, %w
  br i1 %v5, label %b8, label %b6
b8:
  br label %b5
b5:
  %v6 = phi i64 [ 0, %b8 ], [ %v8, %b11 ]
  %v7 = phi i32 [ 3, %b8 ], [ %v11, %b11 ]
  %v8 = add i64 %v6, 1
  %v9 = add i32 %v7, 5
  %v10 = icmp slt i64 %v6, %w
  br i1 %v10, label %b9, label %b7
b9:
  %v11 = trunc i64 %v6 to i32
  %v12 = icmp ne i32 %n, 0
  br i1 %v12, label %b10, label %b11
b10:
  br label %b12
b12:
  %i.13 = phi i32 [ 0, %b10 ], [ %next.13, %b12 ]
  %x.13 = phi i32 [ %n, %b10 ], [ %y.13, %b12 ]
  %next.13 = add nsw i32 %i.13, 1
  %y.13 = shl i32 %x.13, 1
  %go.13 = icmp ne i32 %y.13, 0
  br i1 %go.13, label %b12, label %b13
b13:
  %v13 = phi i32 [ %next.13, %b12 ]
  br label %b11
b11:
  br label %b5
b7:
  %v18 = phi i32 [ %v7, %b5 ]
  br label %b6
b6:
  %v20 = phi i32 [ 3, %b1 ], [ %v18, %b7 ]
  %v21 = icmp ult i32 0, 6
  br i1 %v21, label %b17, label %b15
b17:
  br label %b14
b14:
  %v22 = phi i32 [ 0, %b17 ], [ %v24, %b20 ]
  %v23 = phi i32 [ 0, %b17 ], [ %v25, %b20 ]
  %v24 = add i32 %v22, 1
  %v25 = add i32 %v23, 2
  %v26 = shl i32 %v20, 3
  %v27 = icmp ult i32 %v22, 6
  br i1 %v27, label %b18, label %b16
b18:
  %v28 = load i32, ptr %p, align 4
  %v29 = and i32 %v28, 7
  %v30 = icmp ult i32 4, %v29
  br i1 %v30, label %b22, label %b20
b22:
  br label %b19
b19:
  %v31 = phi i32 [ 4, %b22 ], [ %v48, %b27 ]
  %v32 = phi i32 [ %m, %b22 ], [ %v49, %b27 ]
  %v34 = icmp ult i32 %v31, %v29
  br i1 %v34, label %b23, label %b21
b23:
  %v35 = icmp ugt i32 %v31, 2
  br i1 %v35, label %b24, label %b25
b24:
  %v36 = add i32 %v3, 1
  %v37 = icmp ugt i32 %v36, 6
  br i1 %v37, label %b3, label %b1
b25:
  br label %b26
b26:
  %v39 = phi i64 [ 0, %b25 ], [ %v43, %b28 ]
  %v40 = phi i64 [ 0, %b25 ], [ %v44, %b28 ]
  %v42 = icmp slt i64 %v39, 1
  br i1 %v42, label %b28, label %b27
b28:
  %v43 = add i64 %v39, 3
  %v44 = add i64 %v40, 1
  br label %b26
b27:
  %v48 = add i32 %v31, 3
  %v49 = add i32 %v32, 1
  br label %b19
b21:
  br label %b20
b20:
  br label %b14
b16:
  br label %b15
b15:
  %v60 = add i32 %v3, 1
  %v61 = icmp ule i32 %v3, 6
  br i1 %v61, label %b1, label %b3
b3:
  %v62 = phi i32 [ %v36, %b24 ], [ %v60, %b15 ]
  br label %b2
b2:
  %v63 = phi i32 [ 1, %b0 ], [ %v62, %b3 ]
  ret i32 %v63
}
