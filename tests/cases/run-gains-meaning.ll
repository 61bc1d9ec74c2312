; passes: loop-mssa(indvars)
; expect 19: not-wrong
; expect 22: not-wrong
; why: With %n2 = -1 the first loop branches on poison. indvars makes that run defined, and owes it no true count for the
; second loop, neither in that step nor in a later one.

define void @f(i32 %n, i8 %n2, i1 %c) {
entry:
  br label %loop

loop:
  %iv = phi i8 [ 0, %entry ], [ %iv.next, %loop ]
  %iv.next = add nuw nsw i8 %iv, 1
  %cmp = icmp ule i8 %iv, %n2
  br i1 %cmp, label %loop, label %body

body:
  %cast = zext i8 %iv to i64
  br label %loop2

loop2:
  %iv2 = phi i64 [ 0, %body ], [ %iv2.next, %latch ]
  %iv2.next = add i64 %iv2, 1
  %cmp2 = icmp ult i64 %iv2, %cast
  br i1 %cmp2, label %latch, label %exit2

latch:
  br i1 %c, label %loop2, label %body2

body2:
  br i1 false, label %loop3, label %exit

loop3:
  %iv3 = phi i16 [ %iv3.next, %loop3 ], [ 0, %body2 ]
  %iv3.next = add i16 %iv3, 1
  %cmp3 = icmp slt i16 %iv3.next, 2
  br i1 %cmp3, label %loop3, label %exit

exit:
  ret void

exit2:
  ret void
}
