//! Loops that are a library call or an instruction in disguise.

use crate::generate::builder::{Builder, I32, I64, Size, Type, Value, emit, lines};
use crate::generate::loops::Counting;

pub fn fill_or_copy(builder: &mut Builder<'_, '_>) {
    let counting =
        Counting { is_guarded: builder.features.guards, ..Counting::up_to(Value::fixed(I64, "%w")) };
    builder.counted(counting, &[], |builder, counter| {
        let to = builder.at("@a", counter);
        match builder.dice.below(6) {
            0 => lines!(builder, "call void @llvm.memset.p0.i64({to:#}, i8 1, i64 4, i1 false)"),
            1 => {
                let from = builder.at("@b", counter);
                lines!(builder, "call void @llvm.memcpy.p0.p0.i64({to:#}, {from:#}, i64 4, i1 false)");
            }
            2 | 3 => {
                let (from, offset) = builder.dice.pick(&[("@b", 0), ("@a", 1)]);
                let index = builder.plus(counter, offset);
                let value = builder.load_at(from, index);
                lines!(builder, "store {value:#}, {to:#}");
            }
            _ => lines!(builder, "store i32 0, {to:#}"),
        }
        builder.noise();
    });
}

pub fn string_length(builder: &mut Builder<'_, '_>) {
    let string = builder.dice.pick(&["@text", "%p"]);
    if builder.dice.percent(50) {
        builder.store();
    }
    let body = format!(
        "%i$ = phi i64 [ 0, ^ ], [ %next$, ~ ]
         %at$ = getelementptr inbounds i8, ptr {string}, i64 %i$
         %letter$ = load i8, ptr %at$
         %next$ = add i64 %i$, 1
         %go$ = icmp ne i8 %letter$, 0"
    );
    builder.raw_loop(&body, I64, "%i$");
}

/// Counts the steps until a value is shifted or cleared away.
pub fn bit_count(builder: &mut Builder<'_, '_>) {
    let steps = builder.dice.pick(&[
        "%less$ = add i32 %x$, -1\n%y$ = and i32 %x$, %less$\n%go$ = icmp ne i32 %y$, 0",
        "%y$ = lshr i32 %x$, 1\n%go$ = icmp ne i32 %y$, 0",
        "%y$ = shl i32 %x$, 1\n%go$ = icmp ne i32 %y$, 0",
        "%bit$ = and i32 %x$, 256\n%go$ = icmp eq i32 %bit$, 0\n%y$ = shl i32 %x$, 1",
        "%y$ = lshr i32 %n, %i$\n%go$ = icmp ne i32 %y$, 0",
    ]);
    let value = if steps.contains("%x$") { "%x$ = phi i32 [ %n, ^ ], [ %y$, ~ ]\n" } else { "" };
    let body = format!("%i$ = phi i32 [ 0, ^ ], [ %next$, ~ ]\n{value}%next$ = add nsw i32 %i$, 1\n{steps}");
    let variable = builder.scope.variables.len();
    builder.scope.variables.push(Value::number(I32, 0));
    let is_set = builder.compare("ne", Value::fixed(I32, "%n"), Value::number(I32, 0));
    builder.when(is_set, |builder| {
        let result = if steps.contains("256") { "%y$" } else { "%next$" };
        builder.scope.variables[variable] = builder.raw_loop(&body, I32, result);
    });
    builder.scope.pool.extend(builder.scope.variables.pop());
}

pub fn checksum(builder: &mut Builder<'_, '_>) {
    let body = "%i$ = phi i8 [ 0, ^ ], [ %next$, ~ ]
        %sum$ = phi i16 [ %h, ^ ], [ %new$, ~ ]
        %top$ = icmp sge i16 %sum$, 0
        %moved$ = shl i16 %sum$, 1
        %mixed$ = xor i16 %moved$, 4129
        %new$ = select i1 %top$, i16 %moved$, i16 %mixed$
        %next$ = add nuw nsw i8 %i$, 1
        %go$ = icmp ult i8 %i$, 7";
    builder.raw_loop(body, Type::Int(16), "%new$");
}

/// Finds the first place where two strings differ.
pub fn mismatch(builder: &mut Builder<'_, '_>) {
    let ([header, compare, after], index) =
        ([(); 3].map(|()| builder.label()), builder.scope.variables.len());
    builder.scope.variables.push(Value::number(I32, 0));
    builder.jump(header);
    builder.enter_merging(header, |variable| variable == index);
    let old = builder.scope.variables[index];
    let next = emit!(builder, I32, Size::Any, "add {old:#}, 1");
    builder.scope.variables[index] = next;
    let is_end = builder.compare("eq", next, Value::fixed(I32, "%n"));
    builder.branch(is_end, after, compare);
    builder.enter(compare);
    let wide = emit!(builder, I64, Size::Any, "zext {next:#} to i64");
    let [left, right] = ["%p", "%q"].map(|string| {
        let address =
            emit!(builder, Type::Pointer, Size::Any, "getelementptr inbounds i8, ptr {string}, {wide:#}");
        emit!(builder, Type::Int(8), Size::Any, "load i8, {address:#}")
    });
    let is_same = builder.compare("eq", left, right);
    builder.branch(is_same, header, after);
    builder.enter_merging(after, |variable| variable == index);
    builder.scope.pool.retain(|value| *value != next);
    builder.scope.pool.extend(builder.scope.variables.pop());
}
