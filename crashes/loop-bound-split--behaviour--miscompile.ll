; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-bound-split/behaviour/miscompile
; grade: wrong
; finding: Before the pass, with %n = 8, the result is 8; after it, the result is 0.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): splitLoopBound enters the second loop whenever the counter is not equal to the original bound. A loop that ends past its bound gets an extra iteration.
; note: Impact: The finding is itself a crash or a change of behaviour.
; note: No report found.
; passes: loop(loop-bound-split)
; runs: 2
; origin: generated
; shown-by: any build of opt
; RUN: echo 'declare i32 @"f"(i32)' > %t.main.ll
; RUN: echo 'define i32 @main() {' >> %t.main.ll
; RUN: echo '%%seen = call i32 @"f"(i32 8)' >> %t.main.ll
; RUN: echo '%%differs = icmp ne i32 %%seen, 8' >> %t.main.ll
; RUN: echo '%%status = zext i1 %%differs to i32' >> %t.main.ll
; RUN: echo 'ret i32 %%status }' >> %t.main.ll
; RUN: opt -passes='loop(loop-bound-split)' %s -S | grep -v '^target ' > %t.ll
; RUN: lli -O0 --extra-module=%t.ll %t.main.ll

define i32 @f(i32 %n) {
entry:
  br label %loop

loop:
  %iv = phi i64 [ %iv.next, %latch ], [ 0, %entry ]
  %cmp = icmp slt i64 %iv, 2
  br i1 %cmp, label %body, label %body2

body:
  br label %latch

body2:
  br label %latch

latch:
  %merged = phi i32 [ %n, %body ], [ 0, %body2 ]
  %iv.next = add i64 %iv, 1
  %cmp2 = icmp slt i64 %iv.next, 0
  br i1 %cmp2, label %loop, label %exit

exit:
  ret i32 %merged
}
