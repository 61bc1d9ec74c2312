; passes: simplifycfg
; expect 22: not-wrong
; expect 19: not-wrong
; why: The inner latch comes to close the outer loop too. Its ID has not moved; one branch has room for only one.

define void @spin(i1 %c) {
entry:
  br label %outer
outer:
  br label %inner
inner:
  br i1 %c, label %inner, label %again, !llvm.loop !0
again:
  br label %outer
}

!0 = distinct !{!0}
