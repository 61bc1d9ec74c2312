; passes: loop-mssa(indvars)
; expect 19: not-wrong
; expect 22: not-wrong
; why: The second store is rightly optimized past the first, as %index is negative there. indvars then finds that the
; block never runs and makes the two pointers one.

define void @f(ptr %p, i32 %n) {
entry:
  br label %loop
loop:
  %index = phi i32 [ 0, %entry ], [ %n, %latch ]
  %negative = icmp slt i32 %index, 0
  br i1 %negative, label %latch, label %exit
latch:
  store i32 0, ptr %p
  %wide = zext i32 %index to i64
  %far = getelementptr i32, ptr %p, i64 %wide
  store i32 0, ptr %far
  br label %loop
exit:
  ret void
}
