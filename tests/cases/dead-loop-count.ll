; passes: loop(indvars)
; expect 22: not-wrong
; expect 19: not-wrong
; why: The guard needs an even number to be odd, so the loop never runs and any count is true of it. indvars folds the exit test and keeps the cached count 7 where a recomputation gives 0 (the kind of false alarm in llvm-project issue 55689).
; see: opt-22 -disable-output -passes='function(loop(indvars),verify<scalar-evolution>)' dead-loop-count.ll -- aborts with "Old: 7", "New: 0" although nothing is wrong

target datalayout = "e-m:e-i64:64-n8:16:32:64-S128"

@out = global i32 0

define void @never_entered(i32 %x, i1 %enabled) {
entry:
  %even = shl i32 %x, 1
  %low = and i32 %even, 1
  %odd = icmp ne i32 %low, 0
  %go = and i1 %odd, %enabled
  br i1 %go, label %count, label %done
count:
  %i = phi i32 [ 0, %entry ], [ %i.next, %count ]
  store i32 %i, ptr @out
  %i.next = add i32 %i, 1
  %stop = icmp sgt i32 %i, 6
  br i1 %stop, label %done, label %count
done:
  ret void
}
