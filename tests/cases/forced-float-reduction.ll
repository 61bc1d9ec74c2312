; passes: loop-vectorize
; expect 22: not-wrong
; expect 19: not-wrong
; why: The pragma lets the vectorizer reorder the sum although it has no fast-math flags, so another rounding is allowed.

define double @sum_of_tenths(i64 %n) {
entry:
  br label %add
add:
  %i = phi i64 [ 0, %entry ], [ %i.next, %add ]
  %sum = phi double [ 1.0e16, %entry ], [ %sum.next, %add ]
  %sum.next = fadd double %sum, 0.9
  %i.next = add i64 %i, 1
  %more = icmp ult i64 %i.next, %n
  br i1 %more, label %add, label %done, !llvm.loop !0
done:
  ret double %sum.next
}

!0 = distinct !{!0, !{!"llvm.loop.vectorize.width", i32 2}}
