//! Induction variables that passes simplify, replace, peel or delete.

use crate::generate::builder::{BOOL, Builder, I32, I64, Size, Type, Value, emit, lines};
use crate::generate::loops::{Counting, Form};

/// Users of a counter whose results follow from its range.
pub fn decided_users(builder: &mut Builder<'_, '_>) {
    builder.any_loop(|builder, counter| {
        let ty = counter.ty;
        let value = match builder.dice.below(8) {
            0 => builder.checked(counter).0,
            1 => emit!(builder, ty, Size::Any, "sdiv {counter:#}, 2"),
            2 => emit!(builder, ty, Size::Any, "srem {counter:#}, 100"),
            3 => emit!(builder, ty, Size::Any, "sub {counter:#}, {counter}"),
            4 => emit!(builder, ty, Size::Any, "call {ty} @llvm.smax.{ty}({counter:#}, {ty} -1)"),
            5 => {
                let invariant = builder.invariant(ty);
                let ahead = emit!(builder, ty, Size::Any, "add {counter:#}, {invariant}");
                emit!(builder, ty, Size::Any, "sub {ahead:#}, {counter}")
            }
            _ => {
                let condition = builder.counter_condition();
                builder.exit_if(condition);
                counter
            }
        };
        builder.store_at("@a", Value::number(I64, 1), value);
    });
}

/// A second counter that moves with the first, and is read only in the first iteration.
pub fn twin_counters(builder: &mut Builder<'_, '_>) {
    let (ty, bits) = builder.dice.pick(&[(Type::Int(16), 16), (I32, 32), (Type::Int(8), 8)]);
    let start = Value::number(ty, builder.dice.pick(&[(1 << (bits - 1)) - 3, 0, 1]));
    builder.claim_wrapping();
    let rounds = builder.argument(ty);
    let rounds = emit!(builder, ty, Size::Small, "and {rounds:#}, 15");
    let form = builder.dice.pick(&[Form::Unrotated, Form::Rotated]);
    let counting = match builder.dice.percent(40) {
        false => Counting {
            start: rounds,
            step: -1,
            flags: "",
            predicate: "sgt",
            form,
            ..Counting::up_to(Value::number(ty, 0))
        },
        true => Counting { form, ..Counting::up_to(rounds) },
    };
    builder.counted(counting, &[Value { size: Size::Risky, ..start }], |builder, counter| {
        let (twin, is_first) = (*builder.carried(0), builder.compare("eq", counter, counting.start));
        builder.when(is_first, |builder| lines!(builder, "store {twin:#}, ptr @g"));
        let flags = builder.dice.pick(&[" nsw", " nuw", ""]);
        *builder.carried(0) = emit!(builder, ty, Size::Risky, "add{flags} {twin:#}, 1");
    });
}

/// A pointer that walks an array beside the counter.
pub fn walking_pointer(builder: &mut Builder<'_, '_>) {
    let (counting, start) = (builder.plain_counting(), builder.array());
    let counting = Counting { predicate: builder.dice.pick(&["ne", counting.predicate]), ..counting };
    builder.counted(counting, &[start], |builder, _| {
        let at = *builder.carried(0);
        lines!(builder, "store i32 %m, {at:#}");
        *builder.carried(0) =
            emit!(builder, Type::Pointer, Size::Any, "getelementptr inbounds i32, {at:#}, i64 1");
    });
}

/// A loop that starts, or ends, where the one before it ended.
pub fn relay(builder: &mut Builder<'_, '_>) {
    let first = builder.random_counting();
    let finals = builder.counted(first, &[], |builder, _| builder.statements(0, 1));
    let handed = builder
        .scope
        .pool
        .iter()
        .rev()
        .take(3)
        .copied()
        .filter(|value| value.size == Size::Small)
        .collect::<Vec<_>>();
    let handed = handed
        .get(builder.dice.below(3))
        .copied()
        .filter(|value| !matches!(value.ty, BOOL | Type::Pointer))
        .unwrap_or(finals[0]);
    let (one, limit) = (Value::number(handed.ty, 1), Value::number(handed.ty, 14));
    let second = match builder.dice.below(3) {
        0 => Counting {
            start: handed,
            step: builder.dice.between(1, 2),
            flags: "",
            predicate: "ult",
            ..Counting::up_to(limit)
        },
        1 => Counting { start: one, opcode: "shl", flags: "", predicate: "ult", ..Counting::up_to(handed) },
        _ => Counting { is_plain: false, ..Counting::up_to(handed) },
    };
    builder.counted(second, &[], |builder, counter| builder.store_at("@a", counter, one));
}

pub fn float_counter(builder: &mut Builder<'_, '_>) {
    let body = "%x$ = phi double [ 1.0, ^ ], [ %next$, ~ ]
        %whole$ = fptosi double %x$ to i32
        store i32 %whole$, ptr @g
        %next$ = fadd double %x$, 1.0
        %go$ = fcmp olt double %next$, 6.0";
    builder.raw_loop(body, I32, "%whole$");
}

pub fn frozen_counter(builder: &mut Builder<'_, '_>) {
    let (start, step) = (builder.operand(I32, Size::Small), builder.dice.pick(&["1", "%m"]));
    let frozen = builder.dice.pick(&["%i$", "%next$"]);
    let body = format!(
        "%i$ = phi i32 [ {start}, ^ ], [ %next$, ~ ]
         %next$ = add nsw i32 %i$, {step}
         %firm$ = freeze i32 {frozen}
         store i32 %firm$, ptr @g
         %go$ = icmp slt i32 %next$, %n"
    );
    builder.raw_loop(&body, I32, "%firm$");
}

/// A phi that is invariant after the first iteration, or a test that only the last one passes.
pub fn peelable(builder: &mut Builder<'_, '_>) {
    let counting =
        if builder.dice.percent(50) { builder.random_counting() } else { builder.plain_counting() };
    builder.counted(counting, &[Value::number(I32, 0)], |builder, counter| {
        let flag = *builder.carried(0);
        lines!(builder, "store {flag:#}, ptr @g");
        *builder.carried(0) = builder.argument(I32);
        if builder.dice.percent(40) {
            let edge =
                if builder.dice.percent(50) { builder.plus(counting.bound, -1) } else { counting.start };
            let is_edge = builder.compare("eq", counter, edge);
            builder.when(is_edge, Builder::store);
        }
        builder.statements(0, 2);
    });
}

/// A loop with a few iterations, known in advance.
pub fn short(builder: &mut Builder<'_, '_>) {
    let counting = builder.random_counting();
    let [start, bound] =
        [0, builder.dice.between(1, 3)].map(|number| Value::number(counting.start.ty, number));
    let counting = Counting { start, form: counting.form, is_plain: false, ..Counting::up_to(bound) };
    builder.counted(counting, &[], |builder, _| {
        builder.store();
        builder.statements(0, 2);
    });
}

/// A loop that does nothing, runs once, or is never entered.
pub fn needless(builder: &mut Builder<'_, '_>) {
    match builder.dice.below(4) {
        0 => builder.when(Value::number(BOOL, 0), Builder::generic_kernel),
        1 => {
            let pool = builder.scope.pool.len();
            builder.random_loop(|builder| match builder.dice.below(3) {
                0 => builder.random_loop(|_| {}),
                1 => _ = builder.load(),
                _ => _ = builder.arithmetic(),
            });
            builder.scope.pool.truncate(pool);
        }
        _ => {
            let form = builder.dice.pick(&[Form::Rotated, Form::Rotated, Form::Unrotated]);
            let bound = Value::number(I32, i64::from(form == Form::Rotated));
            builder.counted(
                Counting { form, is_plain: false, ..Counting::up_to(bound) },
                &[],
                |builder, _| {
                    builder.store();
                    builder.statements(0, 2);
                },
            );
        }
    }
}

pub fn unrotated(builder: &mut Builder<'_, '_>) {
    let counting = Counting {
        form: builder.dice.pick(&[Form::Unrotated, Form::SteppedFirst]),
        ..builder.random_counting()
    };
    builder.counted(counting, &[], |builder, _| builder.statements(1, 3));
}
