; stalefuzz-reproducer: 1
; passes: loop-mssa(licm<no-allowspeculation>),loop-mssa(loop-rotate),loop-mssa(indvars),simplifycfg<no-keep-loops;hoist-common-insts>
; option: -replexitval=noharduse
; warm-up: counts@every
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f() {
b0:
  br label %b1
b1:
  %x.1 = phi double [ 1.0, %b0 ], [ %next.1, %b1 ]
  %whole.1 = fptosi double %x.1 to i32
  store i32 %whole.1, ptr @g
  %next.1 = fadd double %x.1, 1.0
  %go.1 = fcmp olt double %next.1, 6.0
  br i1 %go.1, label %b1, label %b2
b2:
  %v1 = phi i32 [ %whole.1, %b1 ]
  ret i32 %v1
}
@g = external global i64, align 8
