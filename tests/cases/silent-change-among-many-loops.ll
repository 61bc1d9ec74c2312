; passes: loop-mssa(loop-idiom,simple-loop-unswitch<nontrivial;no-trivial>)
; expect 22: wrong
; why: loop-idiom adds a table load with no MemorySSA access, and says that it changed nothing. Unswitching has made so
; many loops by then that steps are only sampled.

define void @f(i32 %n, i1 %c, ptr %p, i1 %c2) {
entry:
  br label %loop

loop:
  br label %loop2

loop2:
  %loaded = load i32, ptr %p, align 4
  br i1 false, label %loop2, label %body

body:
  switch i32 %n, label %latch [
    i32 2, label %exit
    i32 3, label %body2
    i32 4, label %exit2
  ]

exit:
  ret void

exit2:
  ret void

body2:
  br i1 %c, label %exit3, label %latch

exit3:
  ret void

latch:
  br i1 %c2, label %loop3, label %loop

loop3:
  br label %loop4

loop4:
  br i1 %c2, label %loop4, label %loop5

loop5:
  br i1 %c2, label %loop5, label %loop6

loop6:
  %iv = phi i8 [ %iv.next, %loop6 ], [ 0, %loop5 ]
  %iv2 = phi i16 [ %val3, %loop6 ], [ 0, %loop5 ]
  %cmp = icmp sge i16 %iv2, 0
  %val = shl i16 %iv2, 1
  %val2 = xor i16 %val, 1
  %val3 = select i1 %cmp, i16 %val, i16 %val2
  %iv.next = add i8 %iv, 1
  %cmp2 = icmp ult i8 %iv, 7
  br i1 %cmp2, label %loop6, label %latch2

latch2:
  %lcssa = phi i16 [ %val3, %loop6 ]
  br label %loop3
}
