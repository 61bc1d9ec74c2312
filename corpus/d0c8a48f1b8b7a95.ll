; stalefuzz-reproducer: 1
; passes: loop-mssa(loop-predication,simple-loop-unswitch<nontrivial>)
; option: -unswitch-threshold=400
; option: -simple-loop-unswitch-guards
; option: -loop-predication-skip-profitability-checks
; warm-up: counts@every predicated-counts@every values@every loop-dispositions@every block-dispositions@every post-dominators@every assumptions@every
; runs: 2
; origin: generated

target triple = "aarch64-unknown-linux-gnu"
define i32 @f(i64 %w, i1 %d, ptr noalias %r) mustprogress {
b0:
  br label %b1
b1:
  %v1 = phi i64 [ 1, %b0 ], [ %v4, %b1 ]
  %v2 = select i1 %d, i64 %v1, i64 1
  store i64 %v2, ptr %r, align 1
  %v4 = add i64 %v1, 1
  %v5 = icmp sgt i64 %v4, %w
  br i1 %v5, label %b2, label %b1
b2:
  %v6 = trunc i64 %v4 to i32
  ret i32 %v6
}
