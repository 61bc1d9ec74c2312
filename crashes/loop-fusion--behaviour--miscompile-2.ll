; stalefuzz-reproducer: 1
; llvm: 23.1.4
; signature: loop-fusion/behaviour/miscompile
; grade: wrong
; finding: Before the pass, with %c = 1, the result is 1; after it, the result is 0.
; versions: 19 20 21 22 23
; upstream: https://github.com/llvm/llvm-project/pull/217379
; note: Cause (model-analysed): fuseCandidates does not compare the guards of two loops whose counts differ by what peeling can make up, so loops with different guards are fused.
; note: Impact: The finding is itself a crash or a change of behaviour.
; passes: loop-fusion
; option: -loop-fusion-peel-max-count=3
; runs: 2
; origin: generated
; shown-by: any build of opt
; RUN: echo 'declare i32 @"f"(i1)' > %t.main.ll
; RUN: echo 'define i32 @main() {' >> %t.main.ll
; RUN: echo '%%seen = call i32 @"f"(i1 1)' >> %t.main.ll
; RUN: echo '%%differs = icmp ne i32 %%seen, 1' >> %t.main.ll
; RUN: echo '%%status = zext i1 %%differs to i32' >> %t.main.ll
; RUN: echo 'ret i32 %%status }' >> %t.main.ll
; RUN: opt -passes=loop-fusion -loop-fusion-peel-max-count=3 %s -S | grep -v '^target ' > %t.ll
; RUN: lli -O0 --extra-module=%t.ll %t.main.ll

define i32 @f(i1 %c) {
entry:
  br i1 false, label %loop, label %body

loop:
  %iv = phi i64 [ 1, %loop ], [ 0, %entry ]
  %cmp = icmp sge i64 %iv, 1
  br i1 %cmp, label %body, label %loop

body:
  br i1 %c, label %loop2, label %exit

loop2:
  br i1 false, label %loop2, label %exit

exit:
  %merged = phi i32 [ 0, %body ], [ 1, %loop2 ]
  ret i32 %merged
}
