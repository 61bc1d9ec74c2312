; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-fusion/behaviour/miscompile
; grade: wrong
; finding: Before the pass, with %c = 1, the result is 3; after it, the result is 0.
; versions: 19 20 21 22
; upstream: https://github.com/llvm/llvm-project/pull/199724
; note: Cause (model-analysed): haveIdenticalGuards compares guard conditions only when both are instructions, so loops with different guards are fused.
; note: Impact: The finding is itself a crash or a change of behaviour.
; passes: loop-fusion
; runs: 2
; origin: generated
; shown-by: any build of opt
; RUN: echo 'declare i32 @"f"(i1)' > %t.main.ll
; RUN: echo 'define i32 @main() {' >> %t.main.ll
; RUN: echo '%%seen = call i32 @"f"(i1 1)' >> %t.main.ll
; RUN: echo '%%differs = icmp ne i32 %%seen, 3' >> %t.main.ll
; RUN: echo '%%status = zext i1 %%differs to i32' >> %t.main.ll
; RUN: echo 'ret i32 %%status }' >> %t.main.ll
; RUN: opt -passes=loop-fusion %s -S | grep -v '^target ' > %t.ll
; RUN: lli -O0 --extra-module=%t.ll %t.main.ll

define i32 @f(i1 %c) {
entry:
  br i1 %c, label %loop, label %body

loop:
  br i1 false, label %loop, label %body

body:
  br i1 false, label %loop2, label %exit

loop2:
  br i1 false, label %loop2, label %exit

exit:
  %merged = phi i32 [ 3, %body ], [ 0, %loop2 ]
  ret i32 %merged
}
