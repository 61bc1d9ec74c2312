; passes: loop(indvars)
; expect 22: wrong
; expect 19: wrong
; why: indvars moves the exit test onto %ticket and drops nsw from its increment, but the cache keeps {32765,+,1}<nuw><nsw>; only <nuw> holds (llvm-project issue 222490). With %n = 5 the new code steps %ticket from 32767 to -32768 with no UB.
; see: opt-22 -disable-output -passes='function(loop(indvars),print<scalar-evolution>)' indvars-stale-nsw.ll -- %ticket is <nuw><nsw>; with invalidate<all> before the printer it is <nuw>

target datalayout = "e-m:e-i64:64-n8:16:32:64-S128"

@latest = global i16 0

define void @stamp_tickets(i16 %n) {
entry:
  %rounds = and i16 %n, 15
  br label %head
head:
  %ticket = phi i16 [ 32765, %entry ], [ %ticket.next, %step ]
  %left = phi i16 [ %rounds, %entry ], [ %left.next, %step ]
  %more = icmp sgt i16 %left, 0
  br i1 %more, label %body, label %done
body:
  %first = icmp eq i16 %left, %rounds
  br i1 %first, label %record, label %step
record:
  store i16 %ticket, ptr @latest
  br label %step
step:
  %ticket.next = add nsw i16 %ticket, 1
  %left.next = add i16 %left, -1
  br label %head
done:
  ret void
}
