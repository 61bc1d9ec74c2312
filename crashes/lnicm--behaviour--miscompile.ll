; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: lnicm/behaviour/miscompile
; grade: wrong
; finding: Before the pass, with %n = 8, the run is defined; after it, the run is undefined (branch on poison).
; versions: 19 20 21 22 23
; note: Cause (model-analysed): ControlFlowHoister::getOrCreateHoistedBlock copies an invariant branch into the preheader without freezing its condition. A branch on poison that the loop never reached now always runs.
; note: Impact: The finding is itself a crash or a change of behaviour.
; note: No report found.
; passes: loop-unroll,loop-mssa(loop-simplifycfg),loop-mssa(lnicm)
; option: -unroll-runtime
; option: -unroll-count=2
; option: -unroll-runtime-multi-exit
; option: -licm-control-flow-hoisting
; runs: 2
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-unroll,loop-mssa(loop-simplifycfg),loop-mssa(lnicm)' -unroll-runtime -unroll-count=2 -unroll-runtime-multi-exit -licm-control-flow-hoisting %s -S | not FileCheck %s
; CHECK-DAG: br i1 %cmp.15, label %loop3.preheader.loopexit.1, label %latch.16
; CHECK-DAG: br i1 %cmp.1.1, label %loop3.preheader.loopexit.1, label %latch.1.1
; CHECK-DAG: %cast.14 = trunc i32 poison to i8
; CHECK-DAG: %cmp.15 = icmp ult i8 0, %cast.14
; CHECK-DAG: %cast.1.1 = trunc i32 poison to i8
; CHECK-DAG: %cmp.1.1 = icmp ult i8 0, %cast.1.1
; CHECK-DAG: br i1 %cmp.15, label %loop3.preheader.loopexit.1.licm, label %latch.16.licm

define void @f(i32 %n) {
entry:
  br label %loop

loop:
  %iv = phi i32 [ 0, %entry ], [ %cast2, %loop3 ]
  br label %loop2

loop2:
  %iv2 = phi i32 [ %iv2.next, %latch ], [ 0, %loop ]
  %cast = trunc i32 %iv to i8
  %cmp = icmp ult i8 0, %cast
  br i1 %cmp, label %loop3, label %latch

loop3:
  %cast2 = zext i8 %cast to i32
  br i1 true, label %loop3, label %loop

latch:
  %iv2.next = add i32 %iv2, 1
  %cmp2 = icmp uge i32 %iv2.next, %n
  br i1 %cmp2, label %exit, label %loop2

exit:
  ret void
}
