; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-versioning-licm/none/invalid-ir-instruction-does-not-dominate-all-uses
; grade: crash
; finding: The IR is invalid afterwards: Instruction does not dominate all uses! | %cast.lver.orig = zext i8 0 to i16 | %cast.lver.ph = phi i16 [ %cast.lver.orig, %latch.lver.orig ]
; versions: 19 20 21 22 23
; note: Cause (model-analysed): findDefsUsedOutsideOfLoop counts a use in an unreachable block, so LoopVersioning::addPHINodes makes an exit phi for a value that does not dominate the exit.
; note: Impact: The finding is itself a crash or a change of behaviour.
; note: No report found.
; passes: loop(loop-versioning-licm)
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop(loop-versioning-licm)' %s -disable-output

define void @f(i1 %c, ptr %p, ptr %p2, i1 %c2, i1 %c3) {
entry:
  br label %loop

loop:
  br label %loop2

loop2:
  %loaded = load i8, ptr %p, align 1
  br i1 %c3, label %body, label %latch

body:
  %cast = zext i8 0 to i16
  br i1 %c3, label %body2, label %body3

body2:
  store i32 0, ptr %p2, align 1
  br label %latch

body3:
  br i1 %c, label %latch, label %latch

body4:
  %cast2 = trunc i16 %cast to i8
  br i1 %c3, label %latch, label %loop3

latch:
  br i1 false, label %loop2, label %loop3

loop3:
  br i1 %c3, label %loop3, label %latch2

latch2:
  br i1 %c2, label %loop, label %exit

exit:
  ret void
}
