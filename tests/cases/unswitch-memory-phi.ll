; passes: loop-mssa(simple-loop-unswitch<nontrivial>)
; expect 22: mismatch
; expect 19: mismatch
; why: Unswitching leaves MemoryPhis in the store-free %round loop, and the one in %round.end takes the entry store from %round.end.loopexit where the nearest access is the MemoryPhi of %round (llvm-project issue 179229). The skipped phi merges only that same store, so the nearest-access rule is broken but no store is hidden.
; see: opt-22 -disable-output -passes='function(loop-mssa(simple-loop-unswitch<nontrivial>),print<memoryssa>)' unswitch-memory-phi.ll -- %round.end has MemoryPhi({round.end.loopexit,1},{round,9}); both inputs should be 9

@state = global i8 0

define void @dispatch(i8 %mode, i8 %n) {
entry:
  store i8 7, ptr @state
  br label %round
round:
  %r = phi i8 [ 0, %entry ], [ %r.next, %round.end ]
  %skip = icmp eq i8 %r, 1
  br i1 %skip, label %round.end, label %scan
scan:
  %k = phi i8 [ 0, %round ], [ %k.next, %scan.end ]
  switch i8 %mode, label %scan.end [
    i8 1, label %stride
    i8 2, label %drain
  ]
stride:
  br label %scan.end
scan.end:
  %step = phi i8 [ 1, %scan ], [ 2, %stride ]
  %k.next = add i8 %k, %step
  %scan.more = icmp ult i8 %k.next, %n
  br i1 %scan.more, label %scan, label %round.end
round.end:
  %r.next = add i8 %r, 1
  %round.more = icmp ult i8 %r.next, 3
  br i1 %round.more, label %round, label %done
drain:
  %d = phi i8 [ %k, %scan ], [ %d.next, %drain ]
  store i8 %d, ptr @state
  %d.next = add i8 %d, 1
  %drain.more = icmp ult i8 %d.next, 4
  br i1 %drain.more, label %drain, label %done
done:
  ret void
}
