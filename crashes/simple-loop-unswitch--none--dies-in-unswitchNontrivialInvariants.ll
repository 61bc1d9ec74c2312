; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: simple-loop-unswitch/none/dies-in-unswitchNontrivialInvariants
; grade: crash
; finding: LLVM fails in the pass: segmentation fault, in unswitchNontrivialInvariants < unswitchBestCondition < unswitchLoop < SimpleLoopUnswitchPass::run < PassManager::runSinglePass < PassManager::runWithoutLoopNestPasses.
; versions: 19 20 21 22 23
; note: Cause (model-analysed): LoopIdiomVectorize::expandFindMismatch leaves loops out of simplified form. unswitchNontrivialInvariants, in the same adaptor, relies on their preheaders; the fault is loop-idiom-vectorize's.
; note: Impact: The finding is itself a crash or a change of behaviour.
; note: No report found.
; passes: loop(loop-idiom-vectorize,simple-loop-unswitch<nontrivial>)
; option: -unswitch-threshold=400
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop(loop-idiom-vectorize,simple-loop-unswitch<nontrivial>)' -unswitch-threshold=400 %s -disable-output

target triple = "aarch64-unknown-linux-gnu"

define void @f(i1 %c, ptr %p, ptr %p2) #0 {
entry:
  br label %loop

loop:
  br label %loop2

loop2:
  %iv = phi i32 [ 0, %loop ], [ %iv.next, %latch ]
  %iv.next = add i32 %iv, 1
  %cmp = icmp eq i32 %iv.next, 0
  br i1 %cmp, label %latch2, label %latch

latch:
  %cast = zext i32 %iv.next to i64
  %addr = getelementptr i8, ptr %p, i64 %cast
  %loaded = load i8, ptr %addr, align 1
  %addr2 = getelementptr i8, ptr %p2, i64 %cast
  %loaded2 = load i8, ptr %addr2, align 1
  %cmp2 = icmp eq i8 %loaded, %loaded2
  br i1 %cmp2, label %loop2, label %latch2

latch2:
  br i1 %c, label %exit, label %loop

exit:
  ret void
}

attributes #0 = { "target-features"="+sve" }
