; passes: no-op-function
; expect 22: wrong
; expect 19: wrong
; why: Both counters get one recurrence, which takes nsw from %strict, yet %plain wraps with no poison. No pass is involved: the analysis is unsound.

define void @twins(i8 %n) {
entry:
  %end = add i8 %n, 126
  br label %count
count:
  %plain = phi i8 [ 126, %entry ], [ %plain.next, %count ]
  %strict = phi i8 [ 126, %entry ], [ %strict.next, %count ]
  %plain.next = add i8 %plain, 1
  %strict.next = add nsw i8 %strict, 1
  %stop = icmp eq i8 %plain, %end
  br i1 %stop, label %done, label %count
done:
  ret void
}
