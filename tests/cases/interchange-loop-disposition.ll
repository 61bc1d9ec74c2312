; passes: loop(loop-interchange)
; expect 22: wrong
; expect 19: wrong
; why: The swap puts the opaque bound %height inside the %rows loop, but its cached disposition there stays Invariant; it is Variant (llvm-project issue 221571). The cached count of %rows also still names %height, which no longer dominates that header.
; see: opt-22 -disable-output -passes='function(loop(loop-interchange),verify<scalar-evolution>)' interchange-loop-disposition.ll -- aborts on %height with "cached Invariant, actual Variant"

@grid = global [8 x [16 x i16]] zeroinitializer

define void @fill_columns(i16 %seed) {
entry:
  br label %cols
cols:
  %col = phi i32 [ 0, %entry ], [ %col.next, %cols.end ]
  %height = xor i32 5, 3
  br label %rows
rows:
  %row = phi i32 [ 0, %cols ], [ %row.next, %rows ]
  %cell = getelementptr inbounds [8 x [16 x i16]], ptr @grid, i32 0, i32 %row, i32 %col
  store i16 %seed, ptr %cell
  %row.next = add nuw nsw i32 %row, 1
  %more.rows = icmp ult i32 %row.next, %height
  br i1 %more.rows, label %rows, label %cols.end
cols.end:
  %col.next = add nuw nsw i32 %col, 1
  %more.cols = icmp ult i32 %col.next, 12
  br i1 %more.cols, label %cols, label %done
done:
  ret void
}
