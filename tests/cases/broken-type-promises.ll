; passes: loop-mssa(licm),early-cse<memssa>
; expect 19: clean
; expect 22: clean
; why: Each function breaks what its type tags promise, so its runs are undefined and prove nothing.

define i8 @writes_a_constant(ptr %p) {
  store i8 7, ptr %p
  %x = load i8, ptr %p, !tbaa !3
  ret i8 %x
}

define i32 @puns(ptr %p, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x = load i32, ptr %p, !tbaa !4
  %slot = getelementptr float, ptr %p, i64 %i
  store float 1.0, ptr %slot, !tbaa !5
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret i32 %x
}

!0 = !{!"root"}
!1 = !{!"whole", !0}
!2 = !{!"real", !0}
!3 = !{!1, !1, i64 0, i64 1}
!4 = !{!1, !1, i64 0}
!5 = !{!2, !2, i64 0}
