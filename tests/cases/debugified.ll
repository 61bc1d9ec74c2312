; passes: debugify,function(loop(indvars))
; expect 22: clean
; expect 19: clean
; why: debugify names its file after the module, which is invalid if the module has no name.

define void @count(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %i.next = add nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}
