; passes: loop(loop-reduce)
; expect 22: wrong
; expect 19: clean
; why: loop-reduce builds the start address of the second loop from %pos, defined in the first loop, instead of from its exit phi %from, so the LCSSA form that loop passes promise is broken (llvm-project issue 191652).
; see: opt-22 -disable-output -passes='function(loop(loop-reduce),print)' loop-reduce-lcssa.ll -- block %between holds "shl i64 %pos, 2"; adding lcssa before the printer inserts a phi for it

target datalayout = "e-m:e-i64:64-n8:16:32:64-S128"

@marks = global [64 x i32] zeroinitializer

define void @resume_marking(i64 %n) {
entry:
  br label %probe
probe:
  %pos = phi i64 [ 1, %entry ], [ %pos.next, %probe ]
  %pos.next = shl i64 %pos, 1
  %found = icmp ugt i64 %pos.next, %n
  br i1 %found, label %between, label %probe
between:
  %from = phi i64 [ %pos, %probe ]
  br label %mark
mark:
  %cur = phi i64 [ %from, %between ], [ %cur.next, %mark ]
  %cur.next = add i64 %cur, 2
  %cell = getelementptr i32, ptr @marks, i64 %cur.next
  store i32 1, ptr %cell
  %more = icmp ult i64 %cur.next, 20
  br i1 %more, label %mark, label %done
done:
  ret void
}
