; passes: stalefuzz-unroll<3>
; expect 19: clean
; expect 22: clean
; why: A token that is used in another block cannot be given a phi, so no pass would unroll this loop.

declare void @risky()
declare i32 @__CxxFrameHandler3(...)

define void @retry() personality ptr @__CxxFrameHandler3 {
start:
  br label %attempt
attempt:
  invoke void @risky() to label %fine unwind label %dispatch
dispatch:
  %choice = catchswitch within none [label %mild, label %grave] unwind to caller
mild:
  %caught = catchpad within %choice []
  catchret from %caught to label %again
again:
  br label %attempt
grave:
  %fatal = catchpad within %choice []
  unreachable
fine:
  ret void
}
