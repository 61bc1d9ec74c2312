; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: indvars/none/hang
; grade: crash
; finding: LLVM fails in the pass: no end within the limit on CPU time.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): Under simplifyUsersOfIV, replaceAllUsesWith never ends, as happens without assertions when a value is replaced by itself. The loop has a backedge from unreachable code.
; note: Impact: The finding is itself a crash or a change of behaviour.
; note: No report found.
; passes: loop-mssa(indvars)
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: timeout 10 opt -passes='loop-mssa(indvars)' %s -disable-output

define void @f(i1 %c, i64 %n, i1 %c2, i1 %c3) {
entry:
  br i1 %c3, label %loop, label %exit

loop:
  %iv = phi i64 [ %n, %latch2 ], [ 0, %latch ], [ 0, %entry ]
  %iv2 = phi i32 [ 0, %latch2 ], [ %cast, %latch ], [ 0, %entry ]
  br i1 %c3, label %body, label %exit

body:
  %cast = trunc i64 %iv to i32
  br label %latch2

body2:
  br i1 %c3, label %latch, label %body3

latch:
  br i1 %c3, label %loop, label %exit

body3:
  br i1 %c2, label %latch2, label %exit

latch2:
  br i1 %c, label %loop, label %exit

exit:
  ret void
}
