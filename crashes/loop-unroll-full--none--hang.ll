; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-unroll-full/none/hang
; grade: crash
; finding: LLVM fails in the pass: no end within the limit on CPU time.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): Under simplifyLoopAfterUnroll, simplifyUsersOfIV calls a replaceAllUsesWith that never ends, as it does under indvars. The loop has a backedge from unreachable code.
; note: Impact: The finding is itself a crash or a change of behaviour.
; note: No report found.
; passes: loop(loop-unroll-full)
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: timeout 10 opt -passes='loop(loop-unroll-full)' %s -disable-output

define void @f(i1 %c, i1 %c2, i1 %c3) {
entry:
  br i1 %c3, label %loop, label %exit

loop:
  %iv = phi i64 [ %iv.next, %latch2 ], [ 0, %latch ], [ 0, %entry ]
  %iv2 = phi i32 [ 0, %latch2 ], [ %cast, %latch ], [ 0, %entry ]
  br i1 %c3, label %body, label %body6

body:
  %cast = trunc i64 %iv to i32
  br i1 %c, label %latch2, label %latch2

body2:
  br i1 %c3, label %body3, label %body5

body3:
  br i1 %c3, label %body4, label %body5

body4:
  br i1 %c2, label %latch, label %body5

latch:
  br i1 %c3, label %loop, label %body6

body5:
  br i1 %c3, label %latch2, label %exit

latch2:
  %iv.next = add i64 %iv, 1
  br i1 %c3, label %loop, label %body6

body6:
  %merged = phi i32 [ %iv2, %loop ], [ 0, %latch ], [ 0, %latch2 ]
  br label %exit

exit:
  ret void
}
