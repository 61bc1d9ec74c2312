; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-fusion/none/invalid-ir-referring-to-a-basic-block-in-another-function
; grade: crash
; finding: The IR is invalid afterwards: Referring to a basic block in another function! | br i1 %c, label <badref>, label %exit
; versions: 19 20 22
; note: Cause (model-analysed): Once a loop is peeled, FusionCandidate::getNonLoopBlock takes the guard's second successor for the way around the loop, whichever that is.
; note: Impact: The finding is itself a crash or a change of behaviour.
; note: No report found.
; passes: loop-fusion
; option: -loop-fusion-peel-max-count=3
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes=loop-fusion -loop-fusion-peel-max-count=3 %s -disable-output

define void @f(i1 %c, i1 %c2) {
entry:
  br label %body

body:
  br i1 %c, label %body2, label %loop

loop:
  %iv = phi i32 [ %iv.next, %loop ], [ 1, %body ]
  %iv.next = add i32 %iv, 1
  %cmp = icmp uge i32 %iv.next, 4
  br i1 %cmp, label %body2, label %loop

body2:
  br i1 %c2, label %loop2, label %exit

loop2:
  br i1 false, label %loop2, label %exit

exit:
  ret void
}
