; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: dse/behaviour/miscompile
; grade: wrong
; finding: Before the pass, with %p = buffer 0 + 0, a call or volatile access is volatile store(0x100000000000200, 0); after it, a call or volatile access is nothing.
; versions: 19 20 21 22
; upstream: https://github.com/llvm/llvm-project/pull/199728
; note: Cause (model-analysed): DSE's eliminateDeadDefs folds a later, smaller store into an earlier one through tryToMergePartialOverlappingStores, and deletes it even if it is volatile. LLVM 23 keeps the store.
; note: Impact: The finding is itself a crash or a change of behaviour.
; passes: dse
; runs: 2
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes=dse %s -S | FileCheck %s
; CHECK-COUNT-1: store volatile

define void @f(ptr %p) {
entry:
  store i32 1, ptr %p, align 1
  store volatile i8 0, ptr %p, align 1
  ret void
}
