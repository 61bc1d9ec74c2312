; stalefuzz-reproducer: 1
; passes: function(loop-versioning,gvn,loop-unroll,loop-mssa(simple-loop-unswitch,loop-rotate),gvn)
; option: -unroll-runtime
; option: -unroll-count=2
; option: -unroll-runtime-epilog=false
; option: -unroll-runtime-multi-exit
; option: -unroll-full-max-count=4
; warm-up: counts@gvn:2/3 values@gvn ranges@gvn:0/2 loop-dispositions@gvn memory-ssa@gvn optimized-uses@gvn:0/3 clobbers@gvn:1/2
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"

@b = external global [512 x i32], align 16

define i32 @f(i32 %n, i32 noundef %m, i64 %w, i1 %c, ptr %p, ptr align 8 dereferenceable(256) %q) #0 {
b0:
  store i32 %m, ptr %p, align 4
  br label %b1

b1:
  %v1 = phi i32 [ 0, %b0 ], [ %v3, %b3 ]
  %v2 = phi i64 [ 5, %b0 ], [ %v2, %b3 ]
  %v3 = add i32 %v1, 3
  %v4 = getelementptr i32, ptr %p, i32 %v1
  %v5 = load atomic i32, ptr %v4 monotonic, align 4
  %v6 = icmp ugt i32 %v1, %n
  br i1 %v6, label %b3, label %b2

b3:
  %v7 = getelementptr i32, ptr @b, i32 %v1
  store volatile i32 4, ptr %v7, align 1
  %v8 = zext i32 %v5 to i64
  %v9 = freeze i64 %v2
  %v10 = icmp ugt i32 %v1, 3
  %v11 = and i1 %c, %v10
  %v12 = select i1 %v11, i64 %v9, i64 %v9
  br label %b1

b2:
  %v15 = icmp ult i64 0, %w
  br i1 %v15, label %b7, label %b5

b7:
  br label %b4

b4:
  %v16 = phi i64 [ 0, %b7 ], [ %v22, %b4 ]
  %v17 = phi i32 [ 0, %b7 ], [ %v17, %b4 ]
  %v18 = getelementptr inbounds i32, ptr %p, i64 %v16
  %v19 = load i32, ptr %v18, align 4
  %v20 = getelementptr inbounds i32, ptr %q, i64 %v16
  %x.21 = sitofp i32 %v19 to float
  %y.21 = fmul float %x.21, 1.500000e+00
  store float %y.21, ptr %v20, align 4
  %v22 = add nuw nsw i64 %v16, 1
  %v23 = icmp ult i64 %v22, %w
  br i1 %v23, label %b4, label %b6

b6:
  %v25 = phi i32 [ %v17, %b4 ]
  br label %b5

b5:
  %v27 = phi i32 [ 0, %b2 ], [ %v25, %b6 ]
  ret i32 %v27
}

attributes #0 = { mustprogress }
