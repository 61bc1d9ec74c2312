; stalefuzz-reproducer: 1
; passes: move-auto-init,irce
; option: -irce-skip-profitability-checks
; warm-up: counts@move-auto-init values@move-auto-init scopes@move-auto-init assumptions@move-auto-init
; runs: 2
; origin: generated

target datalayout = "e-i64:64-n8:16:32:64-S128"
define i32 @f(i32 %n, i32 %m, i1 noundef %c, i1 %d) mustprogress {
b0:
  %v1 = alloca i32
  store i32 0, ptr %v1, !annotation !0
  %v2 = icmp sgt i32 %m, %n
  %v3 = and i1 %d, %v2
  br i1 %v3, label %b1, label %b2
b1:
  %x.4 = call i32 @scan(ptr %v1)
  store i32 %x.4, ptr @g
  br label %b2
b2:
  br label %b3
b3:
  %v5 = phi i32 [ 1, %b2 ], [ %v11, %b6 ]
  %v6 = phi i32 [ 1, %b2 ], [ %v12, %b6 ]
  %v7 = phi i32 [ 1, %b2 ], [ %v7, %b6 ]
  %v8 = sext i32 %v5 to i64
  %v9 = getelementptr inbounds i32, ptr @a, i64 %v8
  store i32 %m, ptr %v9, align 4
  br i1 %c, label %b5, label %b6
b5:
  %v10 = mul i32 %v6, %v7
  br label %b6
b6:
  %v11 = add nuw nsw i32 %v5, 1
  %v12 = add nsw i32 %v6, 1
  %v13 = icmp ule i32 %v5, %n
  br i1 %v13, label %b3, label %b4
b4:
  %v14 = phi i32 [ %v11, %b6 ]
  ret i32 %v14
}
@a = external global [512 x i32], align 16
@g = external global i64, align 8
declare i32 @scan(ptr) nounwind willreturn memory(argmem: read)
!0 = !{!"auto-init"}
