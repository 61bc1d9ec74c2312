; stalefuzz-reproducer: 1
; passes: loop-unroll,loop-vectorize,loop-mssa(indvars),loop(canon-freeze)
; option: -force-vector-width=4
; option: -force-vector-interleave=1
; option: -unroll-runtime
; option: -unroll-count=2
; option: -unroll-runtime-epilog
; option: -unroll-full-max-count=4
; option: -replexitval=never
; warm-up: counts@indvars predicated-counts@indvars:1/3 values@indvars:1/2 clobbers@indvars
; runs: 2
; origin: generated

target triple = "x86_64-unknown-linux-gnu"
define i32 @f(i32 %m, i64 %w, ptr noalias align 8 dereferenceable(256) %q) "target-features"="+popcnt,+lzcnt,+bmi,+avx2" {
b0:
  %v1 = icmp ne i64 0, %w
  br i1 %v1, label %b4, label %b2
b4:
  br label %b1
b1:
  %v2 = phi i64 [ 0, %b4 ], [ %v6, %b1 ]
  %v3 = phi ptr [ %q, %b4 ], [ %v5, %b1 ]
  store i32 %m, ptr %v3
  %v5 = getelementptr inbounds i32, ptr %v3, i64 1
  %v6 = add nuw nsw i64 %v2, 1
  %v7 = icmp ne i64 %v6, %w
  br i1 %v7, label %b1, label %b3
b3:
  %v8 = phi i64 [ %v6, %b1 ]
  br label %b2
b2:
  %v10 = phi i64 [ 0, %b0 ], [ %v8, %b3 ]
  %v12 = trunc i64 %v10 to i32
  ret i32 %v12
}
