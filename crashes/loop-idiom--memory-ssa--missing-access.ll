; stalefuzz-reproducer: 1
; llvm: 22.1.8
; signature: loop-idiom/memory-ssa/missing-access
; grade: wrong
; finding: MemorySSA has no access for %tbl.ld; recomputed, it has a MemoryUse.
; versions: 22 23
; upstream: https://github.com/llvm/llvm-project/pull/213054
; note: Cause (model-analysed): optimizeCRCLoop's table load and recognizeAndInsertStrLen's call get no MemorySSA access. These are two omissions under one signature; the reproducer shows the first.
; note: Cure: No invalidation call clears it; only rebuilding the analysis does.
; note: Impact: With -passes='loop-mssa(loop-idiom),loop-mssa(licm)' on a variant, licm fails.
; passes: loop-mssa(loop-idiom)
; runs: 0
; origin: generated
; shown-by: any build of opt
; RUN: opt -passes='loop-mssa(loop-idiom),print<memoryssa><no-ensure-optimized-uses>' %s -disable-output 2>&1 | FileCheck %s
; CHECK: MemorySSA for function
; CHECK-COUNT-1: MemoryUse

define void @f() {
entry:
  br label %loop

loop:
  %iv = phi i8 [ %iv.next, %loop ], [ 0, %entry ]
  %iv2 = phi i16 [ %val3, %loop ], [ 0, %entry ]
  %cmp = icmp sge i16 %iv2, 0
  %val = shl i16 %iv2, 1
  %val2 = xor i16 %val, 1
  %val3 = select i1 %cmp, i16 %val, i16 %val2
  %iv.next = add i8 %iv, 1
  %cmp2 = icmp ult i8 %iv, 7
  br i1 %cmp2, label %loop, label %exit

exit:
  %lcssa = phi i16 [ %val3, %loop ]
  ret void
}
