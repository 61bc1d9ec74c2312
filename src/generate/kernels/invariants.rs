//! Work that can move out of a loop, or into it.

use crate::generate::builder::{BOOL, Builder, I32, I64, Size, Type, Value, emit, lines};

pub fn promotable(builder: &mut Builder<'_, '_>) {
    let cell = builder.scalar();
    builder.any_loop(|builder, counter| {
        let (old, term) =
            (emit!(builder, I32, Size::Any, "load i32, {cell:#}"), builder.convert(counter, I32));
        let new = emit!(builder, I32, Size::Any, "add {old:#}, {term}");
        if builder.dice.percent(30) {
            let condition = builder.counter_condition();
            builder.when(condition, |builder| lines!(builder, "store {new:#}, {cell:#}"));
        } else {
            lines!(builder, "store {new:#}, {cell:#}");
        }
    });
}

pub fn hoistable(builder: &mut Builder<'_, '_>) {
    builder.any_loop(|builder, _| match builder.dice.below(5) {
        0 => lines!(builder, "store i32 %n, ptr @t"),
        1 => {
            let condition = builder.argument(BOOL);
            builder.scope.variables.push(Value::number(I32, 0));
            builder.either(condition, |builder, side| {
                let value = emit!(builder, I32, Size::Small, "add i32 %n, {}", u8::from(side));
                builder.scope.variables.pop();
                builder.scope.variables.push(value);
            });
            let merged = builder.scope.variables.pop().unwrap_or(condition);
            lines!(builder, "store {merged:#}, ptr %r");
        }
        kind => {
            let text = ["load i32, ptr @t", "mul i32 %n, %m", "call i32 @peek(i32 %n)"][kind - 2];
            emit!(builder, I32, Size::Any, "{text}");
            builder.accumulate();
        }
    });
}

/// Expressions whose invariant parts can be brought together.
pub fn reassociable(builder: &mut Builder<'_, '_>) {
    builder.any_loop(|builder, counter| {
        let x = builder.convert(counter, I32);
        let result = builder.dice.pick(&[
            "%a$ = icmp slt i32 X, %n\n%b$ = icmp slt i32 X, %m\n%r$ = and i1 %a$, %b$\nstore i1 %r$, ptr %r",
            "%a$ = add nsw i32 X, 3\n%r$ = icmp slt i32 %a$, 9\nstore i1 %r$, ptr %r",
            "%a$ = sub nsw i32 X, 3\n%r$ = icmp sgt i32 %a$, 2\nstore i1 %r$, ptr %r",
            "%a$ = getelementptr i8, ptr %p, i32 X\n%r$ = getelementptr i8, ptr %a$, i64 %w\nstore ptr %r$, ptr @t",
            "%a$ = add i32 X, %n\n%r$ = add i32 %a$, %m\nstore i32 %r$, ptr %r",
            "%a$ = mul i32 X, %n\n%b$ = mul i32 X, 5\n%s$ = add i32 %a$, %b$\n%r$ = mul i32 %s$, %m\nstore i32 %r$, ptr %r",
            "%x$ = sitofp i32 X to float\n%a$ = fmul reassoc nsz float %x$, 3.0\n%r$ = fmul reassoc nsz float %a$, 2.0\nstore float %r$, ptr %r",
            "%x$ = sitofp i32 X to float\n%r$ = fdiv arcp float %x$, 4.0\nstore float %r$, ptr %r",
            "%a$ = load i8, ptr @zeros\nstore i8 %a$, ptr %r",
            "%a$ = add i32 2, 3\n%r$ = add i32 %a$, X\nstore i32 %r$, ptr %r",
        ]);
        builder.snippet(&result.replace('X', &x.to_string()));
    });
}

/// A value that only code after the loop reads, perhaps through a phi of one input.
pub fn sinkable(builder: &mut Builder<'_, '_>) {
    let counting = builder.random_counting();
    builder.counted(counting, &[Value::number(I32, 0)], |builder, counter| {
        let number = builder.convert(counter, I32);
        *builder.carried(0) = match builder.dice.below(4) {
            0 => emit!(builder, I32, Size::Any, "mul {number:#}, %n"),
            1 => emit!(builder, I32, Size::Any, "call i32 @peek({number:#})"),
            _ => emit!(builder, I32, Size::Any, "load i32, ptr @t"),
        };
        if builder.dice.percent(60) {
            builder.side_exit();
        }
        if builder.dice.percent(30) {
            let (next, copied) = (builder.label(), builder.loops[builder.loops.len() - 1].assignable[0]);
            builder.jump(next);
            builder.enter_merging(next, |variable| variable == copied);
        }
    });
}

/// A value from before the loop that only its cold blocks read.
pub fn cold_uses(builder: &mut Builder<'_, '_>) {
    builder.features.profile = true;
    let counting = crate::generate::loops::Counting { is_guarded: false, ..builder.plain_counting() };
    let text = builder.dice.pick(&["load i32, ptr @t", "mul i32 %n, %m", "call i32 @peek(i32 %n)"]);
    let value = emit!(builder, I32, Size::Any, "{text}");
    builder.counted(counting, &[], |builder, _| {
        for _ in 0..builder.dice.between(1, 2) {
            let (condition, cold, next) = (builder.counter_condition(), builder.label(), builder.label());
            builder
                .end(format_args!("br {condition:#}, label {cold}, label {next}, !prof !111"), &[cold, next]);
            builder.enter(cold);
            lines!(builder, "%x$ = call i32 @pure({value:#})");
            builder.jump(next);
            builder.enter(next);
        }
    });
}

/// An invariant access that only a run-time check can tell from the others.
pub fn maybe_aliased(builder: &mut Builder<'_, '_>) {
    builder.features.aliasing = true;
    let counting = builder.plain_counting();
    builder.counted(counting, &[Value::number(I32, 0)], |builder, counter| {
        let value = emit!(builder, I32, Size::Any, "load i32, ptr %r");
        builder.store_at("%p", counter, value);
        *builder.carried(0) = value;
    });
}

/// Instructions that simplify to something that is there already.
pub fn trivial(builder: &mut Builder<'_, '_>) {
    builder.any_loop(|builder, counter| {
        let (ty, loaded) = (counter.ty, builder.load());
        let nothing = emit!(builder, loaded.ty, Size::Small, "and {loaded:#}, 0");
        let nothing = builder.convert(nothing, ty);
        emit!(builder, ty, counter.size, "add {counter:#}, {nothing}");
        builder.store();
    });
}

pub fn aligned(builder: &mut Builder<'_, '_>) {
    lines!(builder, "call void @llvm.assume(i1 true) [ \"align\"(ptr %p, i64 32) ]");
    builder.plain_loop(|builder, counter| {
        let index = builder.convert(counter, I64);
        let address =
            emit!(builder, Type::Pointer, Size::Any, "getelementptr inbounds [8 x i32], ptr %p, {index:#}");
        lines!(builder, "store i32 0, {address:#}");
    });
}
