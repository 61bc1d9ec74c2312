//! Neighbouring and nested loops, and loops over arrays.

use crate::generate::builder::{Builder, I32, I64, Name, Size, Type, Value, emit, lines};
use crate::generate::loops::Counting;

pub fn neighbours(builder: &mut Builder<'_, '_>) {
    let mut counting = builder.plain_counting();
    let shortens = builder.dice.percent(25);
    let count = if builder.dice.percent(20) { 3 } else { 2 };
    for array in &["@a", "@b", "@e"][..count] {
        let sums = builder.dice.percent(30);
        let carried = [Value::number(I32, 0)];
        builder.counted(counting, &carried[..usize::from(sums)], |builder, counter| {
            let value = match builder.dice.below(4) {
                0 => builder.load_at("@a", counter),
                1 => builder.load_at("%p", counter),
                _ => counter,
            };
            if builder.dice.percent(20) {
                let condition = builder.counter_condition();
                builder.when(condition, |builder| builder.store_at(array, counter, value));
            } else {
                builder.store_at(array, counter, value);
            }
            if sums {
                let sum = *builder.carried(0);
                *builder.carried(0) = emit!(builder, I32, Size::Any, "add {sum:#}, 3");
            }
        });
        if let (Name::Number(bound), true) = (counting.bound.name, shortens) {
            counting.bound = Value::number(counting.bound.ty, bound - 1);
        }
        match builder.dice.below(8) {
            0 | 1 => _ = emit!(builder, I32, Size::Small, "add i32 %n, 1"),
            2 => _ = builder.arithmetic(),
            _ => {}
        }
    }
}

/// Loops with nothing between them, which walk an array against its grain.
pub fn perfect(builder: &mut Builder<'_, '_>) {
    fn level(
        builder: &mut Builder<'_, '_>,
        counters: &mut Vec<Value>,
        depth: usize,
        sum: Option<Value>,
    ) -> Value {
        let bound = match builder.dice.below(8) {
            0 => emit!(builder, I64, Size::Small, "xor i64 5, 3"),
            1 | 2 => Value::fixed(I64, "%w"),
            _ => Value::number(I64, builder.dice.between(2, 5)),
        };
        let counting =
            Counting { predicate: builder.dice.pick(&["ne", "ult", "slt"]), ..Counting::up_to(bound) };
        let finals = builder.counted(counting, sum.as_slice(), |builder, counter| {
            counters.push(counter);
            let sum = sum.map(|_| *builder.carried(0));
            let next = if counters.len() < depth {
                level(builder, counters, depth, sum)
            } else {
                cell(builder, counters, sum)
            };
            if sum.is_some() {
                *builder.carried(0) = next;
            }
        });
        finals[usize::from(sum.is_some())]
    }

    fn cell(builder: &mut Builder<'_, '_>, counters: &[Value], sum: Option<Value>) -> Value {
        let indices: String = counters.iter().rev().map(|counter| format!(", {counter:#}")).collect();
        let padding = ", i64 0".repeat(3 - counters.len());
        let address = emit!(
            builder,
            Type::Pointer,
            Size::Any,
            "getelementptr inbounds [8 x [8 x [16 x i32]]], ptr @grid, i64 0{padding}{indices}"
        );
        let old = if builder.dice.percent(50) {
            emit!(builder, I32, Size::Any, "load i32, {address:#}")
        } else {
            builder.argument(I32)
        };
        match sum {
            Some(sum) => emit!(builder, I32, Size::Any, "add {sum:#}, {old}"),
            None => {
                lines!(builder, "store {old:#}, {address:#}");
                old
            }
        }
    }
    let (depth, sum) = (
        if builder.dice.percent(20) { 3 } else { 2 },
        builder.dice.percent(25).then_some(Value::number(I32, 0)),
    );
    level(builder, &mut Vec::new(), depth, sum);
}

/// An outer loop that stores what its inner loop sums.
pub fn row_sums(builder: &mut Builder<'_, '_>) {
    let inner = Counting { is_guarded: false, ..builder.plain_counting() };
    builder.plain_loop(|builder, row| {
        let finals = builder.counted(inner, &[Value::number(I32, 0)], |builder, column| {
            let (term, sum) = (builder.load_at("@b", column), *builder.carried(0));
            *builder.carried(0) = emit!(builder, I32, Size::Any, "add {sum:#}, {term}");
        });
        builder.store_at("@a", row, finals[1]);
    });
}

/// A nest that uses its counters only as `row * width + column`.
pub fn flat_index(builder: &mut Builder<'_, '_>) {
    let ty = builder.dice.pick(&[I32, I64, Type::Int(16)]);
    let [height, width] = [(); 2].map(|()| {
        if builder.dice.percent(50) {
            builder.argument(ty)
        } else {
            Value::number(ty, builder.dice.between(2, 6))
        }
    });
    let predicate = builder.dice.pick(&["ult", "ne"]);
    builder.counted(
        Counting { predicate, is_guarded: builder.features.guards, ..Counting::up_to(height) },
        &[],
        |builder, row| {
            let offset = emit!(builder, ty, Size::Any, "mul {row:#}, {width}");
            builder.counted(Counting { predicate, ..Counting::up_to(width) }, &[], |builder, column| {
                let index = emit!(builder, ty, Size::Any, "add {column:#}, {offset}");
                let address = builder.element(Value::fixed(Type::Pointer, "@a"), I32, index);
                lines!(builder, "store i32 %n, {address:#}");
            });
        },
    );
}

/// A loop that a vectorizer can take: a map, a reduction or a recurrence over arrays.
pub fn stream(builder: &mut Builder<'_, '_>) {
    let (counting, kind) = (builder.plain_counting(), builder.dice.below(6));
    let (from, to) = (builder.dice.pick(&["@a", "%p"]), builder.dice.pick(&["@b", "%q"]));
    builder.counted(counting, &[Value::number(I32, 0)], |builder, counter| {
        let index = match builder.dice.below(8) {
            0 => emit!(builder, counter.ty, Size::Any, "shl nsw {counter:#}, 1"),
            1 => builder.convert(counter, Type::Int(8)),
            _ => counter,
        };
        let (value, old) = (builder.load_at(from, index), *builder.carried(0));
        match kind {
            0 => builder.store_at(to, counter, value),
            1 => {
                let opcode = builder.dice.pick(&["add", "xor", "mul", "or"]);
                *builder.carried(0) = emit!(builder, I32, Size::Any, "{opcode} {old:#}, {value}");
            }
            2 => {
                let difference = emit!(builder, I32, Size::Any, "sub {value:#}, {old}");
                builder.store_at(to, counter, difference);
                *builder.carried(0) = value;
            }
            3 => {
                let is_large = builder.compare("sgt", value, Value::number(I32, 4));
                builder.when(is_large, |builder| builder.store_at(to, counter, value));
            }
            4 => {
                let address = builder.at(to, counter);
                lines!(
                    builder,
                    "%x$ = sitofp {value:#} to float\n%y$ = fmul float %x$, 1.5\nstore float %y$, {address:#}"
                );
            }
            _ => {
                *builder.carried(0) =
                    emit!(builder, I32, Size::Any, "call i32 @llvm.smax.i32({old:#}, {value:#})")
            }
        }
        builder.noise();
    });
}

/// A loop too short to repay the run-time checks that vectorizing it would need.
pub fn brief_overlap(builder: &mut Builder<'_, '_>) {
    builder.features.aliasing = true;
    let trips = Value::number(I64, builder.dice.pick(&[16, 4, 8]));
    builder.counted(Counting::up_to(trips), &[], |builder, counter| {
        let (value, scale) =
            (builder.load_at("%p", counter), emit!(builder, I32, Size::Any, "load i32, ptr @g"));
        let product = emit!(builder, I32, Size::Any, "mul {value:#}, {scale}");
        ["%q", "%r", "@a"].into_iter().for_each(|array| builder.store_at(array, counter, product));
    });
}

/// A value that one iteration stores and the next loads, beside work that is independent of it.
pub fn carried_store(builder: &mut Builder<'_, '_>) {
    let (chain, [from, to]) =
        (builder.dice.pick(&["@a", "%r"]), builder.dice.pick(&[["%p", "%q"], ["@b", "@e"]]));
    let counting =
        Counting { is_guarded: builder.features.guards, ..Counting::up_to(Value::fixed(I64, "%w")) };
    builder.counted(counting, &[Value::number(I32, 0)], |builder, counter| {
        let (old, next) = (builder.load_at(chain, counter), builder.plus(counter, 1));
        let new = emit!(builder, I32, Size::Any, "mul {old:#}, 3");
        builder.store_at(chain, next, new);
        let other = builder.load_at(from, counter);
        builder.store_at(to, counter, other);
        *builder.carried(0) = other;
    });
}

/// Stores side by side, and a sum of loads side by side.
pub fn lanes(builder: &mut Builder<'_, '_>) {
    builder.any_loop(|builder, counter| {
        let index = if counter.size == Size::Small { counter } else { Value::number(I64, 0) };
        let (from, to, sums) = (builder.at("@a", index), builder.at("@b", index), builder.dice.percent(40));
        let mut total = builder.argument(I32);
        for lane in 0..builder.dice.pick(&[4, 8]) {
            let address = emit!(builder, Type::Pointer, Size::Any, "getelementptr inbounds i32, {from:#}, i64 {lane}");
            let value = emit!(builder, I32, Size::Any, "load i32, {address:#}");
            if sums {
                total = emit!(builder, I32, Size::Any, "add {total:#}, {value}");
            } else {
                lines!(builder, "%x$ = add {value:#}, 7\n%lane$ = add i64 0, {lane}\n%to$ = getelementptr inbounds i32, {to:#}, i64 %lane$\nstore i32 %x$, ptr %to$");
            }
        }
        lines!(builder, "store {total:#}, ptr @g");
    });
}
