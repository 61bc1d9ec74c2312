//! Range checks, guards and conditions that a pass can take out of a loop.

use crate::generate::builder::{BOOL, Builder, I32, Size, Value, emit, lines};
use crate::generate::loops::Counting;

/// A length that is known not to be negative, and is more than most counts.
fn length(builder: &mut Builder<'_, '_>, counting: Counting) -> Value {
    let (ty, raw) = (counting.bound.ty, builder.argument(counting.bound.ty));
    let masked = emit!(builder, ty, Size::Small, "and {raw:#}, 63");
    builder.plus(masked, 9)
}

pub fn range_check(builder: &mut Builder<'_, '_>) {
    let mut counting = Counting { is_guarded: true, predicate: "slt", ..builder.plain_counting() };
    let length = length(builder, counting);
    if builder.dice.percent(25) {
        counting = Counting {
            start: counting.bound,
            bound: counting.start,
            step: -1,
            flags: " nsw",
            predicate: "sgt",
            ..counting
        };
    }
    builder.counted(counting, &[Value::number(I32, 0)], |builder, counter| {
        let offset = builder.dice.pick(&[0, 1, -2]);
        let index = if offset == 0 { counter } else { builder.plus(counter, offset) };
        let predicate = builder.dice.pick(&["ult", "slt"]);
        let (is_inside, next, way_out) =
            (builder.compare(predicate, index, length), builder.label(), builder.way_out());
        builder.branch(is_inside, next, way_out);
        builder.enter(next);
        builder.store_at("%p", index, counter);
        builder.accumulate();
        builder.noise();
    });
}

/// A branch on the counter that is true at first and false from then on.
pub fn split_bound(builder: &mut Builder<'_, '_>) {
    let counting = Counting { predicate: "slt", ..builder.plain_counting() };
    builder.counted(counting, &[Value::number(I32, 0)], |builder, counter| {
        let limit = Value::number(counter.ty, builder.dice.between(1, 4));
        let is_early = builder.compare("slt", counter, limit);
        builder.either(is_early, |builder, early| {
            builder.store_at(if early { "@a" } else { "@b" }, counter, counter);
            builder.statements(0, 1);
        });
    });
}

fn guard(builder: &mut Builder<'_, '_>, holds: Value) {
    lines!(builder, "call void (i1, ...) @llvm.experimental.guard({holds:#}) [ \"deopt\"() ]");
}

fn deoptimize_unless(builder: &mut Builder<'_, '_>, holds: Value) {
    let (next, slow) = (builder.label(), builder.label());
    builder.branch(holds, next, slow);
    builder.enter(slow);
    lines!(
        builder,
        "%slow$ = call i32 (...) @llvm.experimental.deoptimize.i32() [ \"deopt\"() ]\nret i32 %slow$"
    );
    builder.enter(next);
}

fn widenable(builder: &mut Builder<'_, '_>, holds: Value) {
    let may = emit!(builder, BOOL, Size::Any, "call i1 @llvm.experimental.widenable.condition()");
    let both = emit!(builder, BOOL, Size::Any, "and {holds:#}, {may}");
    deoptimize_unless(builder, both);
}

pub fn guards(builder: &mut Builder<'_, '_>) {
    let check = builder.dice.pick(&[guard, widenable]);
    let counting = Counting {
        predicate: builder.dice.pick(&["ult", "slt"]),
        is_guarded: false,
        ..builder.plain_counting()
    };
    let length = length(builder, counting);
    let is_widened_above = builder.dice.percent(50);
    if is_widened_above {
        let holds = builder.compare("ult", counting.bound, length);
        check(builder, holds);
    }
    builder.counted(counting, &[], |builder, counter| {
        for _ in 0..builder.dice.between(1, 2) {
            let holds = match builder.dice.below(6) {
                4 | 5 => Value::fixed(BOOL, "%c"),
                0 => builder.compare("ne", Value::fixed(I32, "%m"), Value::number(I32, 77)),
                1 => {
                    let next = builder.plus(counter, 1);
                    builder.compare("ult", next, length)
                }
                _ => builder.compare("ult", counter, length),
            };
            if is_widened_above && builder.dice.percent(40) {
                deoptimize_unless(builder, holds)
            } else {
                check(builder, holds)
            }
            builder.store_at("@a", counter, counter);
        }
        builder.noise();
    });
}

pub fn invariant_exit(builder: &mut Builder<'_, '_>) {
    let counting = builder.random_counting();
    builder.counted(counting, &[], |builder, _| {
        let mut condition = builder.argument(BOOL);
        match builder.dice.below(6) {
            0 | 1 => builder.switch_on(Value::fixed(I32, "%m")),
            2 => {
                let other = builder.counter_condition();
                condition = builder.junction(condition, other);
                builder.exit_if(condition);
            }
            _ => builder.exit_if(condition),
        }
        builder.store();
        builder.statements(0, 2);
    });
}

/// An inner loop whose only way back to the outer one is invariant, so that it can leave the nest.
pub fn invariant_way_back(builder: &mut Builder<'_, '_>) {
    builder.random_loop(|builder| {
        builder.statements(0, 1);
        let outer = builder.some_value(Size::Any);
        let counting = Counting { is_guarded: false, ..builder.plain_counting() };
        builder.counted(counting, &[], |builder, _| {
            let after = builder.loops[builder.loops.len() - 1].after;
            builder.leave_if(Value::fixed(BOOL, "%c"), after);
            builder.end_outer_loop_too();
            lines!(builder, "store {outer:#}, ptr %r, align 1");
        });
    });
}

pub fn invariant_branch(builder: &mut Builder<'_, '_>) {
    builder.any_loop(|builder, counter| {
        let condition = builder.argument(BOOL);
        match builder.dice.below(8) {
            0 | 1 => builder.either(condition, |builder, _| builder.statements(1, 2)),
            2 => builder.when(condition, Builder::generic_kernel),
            3 => {
                builder.store();
                builder.switch_on(Value::fixed(I32, "%m"));
            }
            4 => {
                let chosen = emit!(
                    builder,
                    counter.ty,
                    counter.size,
                    "select {condition:#}, {counter:#}, {} 1",
                    counter.ty
                );
                lines!(builder, "store {chosen:#}, ptr %r, align 1");
            }
            // Invariant for as long as the path that clobbers it is not taken.
            5 => {
                let loaded = emit!(builder, I32, Size::Any, "load i32, ptr %r");
                let is_set = builder.compare("sgt", loaded, Value::number(I32, 4));
                builder.when(is_set, |builder| lines!(builder, "call void @any(i32 0)"));
            }
            6 => {
                builder.store();
                builder.exit_if(condition);
            }
            _ => builder.when(condition, Builder::side_backedge),
        }
    });
}

/// Two likely checks of one value, of which the first may imply the second.
pub fn implied_checks(builder: &mut Builder<'_, '_>) {
    builder.features.profile = true;
    builder.plain_loop(|builder, counter| {
        let value = builder.load_at("@a", counter);
        for limit in ["%n", "%m"] {
            let (holds, next, way_out) =
                (builder.compare("ult", value, Value::fixed(I32, limit)), builder.label(), builder.way_out());
            builder.end(
                format_args!("br {holds:#}, label {next}, label {way_out}, !prof !112"),
                &[next, way_out],
            );
            builder.enter(next);
        }
        builder.store_at("@b", counter, value);
    });
}

pub fn constant_branch(builder: &mut Builder<'_, '_>) {
    (builder.features.constant_branches, builder.features.side_exits) = (true, true);
    builder.any_loop(|builder, _| {
        let condition = Value::number(BOOL, builder.dice.between(0, 1));
        builder.store();
        match builder.dice.below(5) {
            0 => builder.switch_on(Value::number(I32, 2)),
            1 => builder.when(condition, Builder::generic_kernel),
            2 => builder.either(condition, |builder, _| builder.statements(1, 2)),
            _ => builder.exit_if(condition),
        }
    });
}

/// Loops that `loop-simplify` has to work on.
pub fn tangle(builder: &mut Builder<'_, '_>) {
    let features = &mut builder.features;
    (features.backedges, features.loose_forms, features.unrotated, features.lcssa) = (true, true, true, true);
    builder.random_loop(|builder| {
        builder.statements(0, 1);
        match builder.dice.below(3) {
            0 => builder.side_backedge(),
            // Two exits in a row to one place, which can be folded into one.
            1 => {
                let way_out = builder.way_out();
                for _ in 0..2 {
                    let condition = builder.counter_condition();
                    builder.leave_if(condition, way_out);
                }
            }
            _ => inner_cycle(builder),
        }
        builder.statements(0, 2);
    });
}

/// A backedge that leaves the counter alone, so that the loop is really two.
fn inner_cycle(builder: &mut Builder<'_, '_>) {
    let header = builder.loops[builder.loops.len() - 1].header;
    let ticks = emit!(builder, I32, Size::Any, "load i32, ptr @t");
    let more = emit!(builder, I32, Size::Any, "add {ticks:#}, 1");
    lines!(builder, "store {more:#}, ptr @t");
    let again = builder.compare("ult", more, Value::number(I32, 7));
    let steps = std::mem::take(&mut builder.blocks[header.0].steps);
    builder.leave_if(again, header);
    builder.blocks[header.0].steps = steps;
}

/// Three levels, with one block that leaves them all and that each count therefore names.
pub fn deep_exit(builder: &mut Builder<'_, '_>) {
    let outermost = builder.loops.len();
    builder.plain_loop(|builder, outer| {
        let middle = Counting { is_guarded: false, ..builder.plain_counting() };
        builder.counted(middle, &[], |builder, _| {
            let inner = Counting { is_guarded: false, ..builder.plain_counting() };
            builder.counted(inner, &[], |builder, counter| {
                let (tested, predicate) =
                    (builder.dice.pick(&[outer, outer, counter]), builder.dice.pick(&["sgt", "eq", "ugt"]));
                let ends = builder.compare(predicate, tested, Value::number(tested.ty, 2));
                builder.leave_if(ends, builder.loops[outermost].exit);
                builder.statements(0, 1);
            });
        });
    });
}

/// Loops side by side, each with an ID.
pub fn marked_neighbours(builder: &mut Builder<'_, '_>) {
    builder.features.loop_ids = true;
    builder.generic_kernel();
    builder.generic_kernel();
}

pub fn cycle(builder: &mut Builder<'_, '_>) {
    builder.irreducible();
    builder.generic_kernel();
}

/// A switch on a state that each arm sets to a constant.
pub fn automaton(builder: &mut Builder<'_, '_>) {
    let counting = builder.plain_counting();
    builder.counted(counting, &[Value::number(I32, 1)], |builder, counter| {
        let (state, [first, second, join]) = (*builder.carried(0), [(); 3].map(|()| builder.label()));
        builder.end(
            format_args!("switch {state:#}, label {join} [ i32 1, label {first} i32 2, label {second} ]"),
            &[join, first, second],
        );
        for (arm, next) in [(first, 2), (second, 1)] {
            builder.enter(arm);
            builder.store_at("@a", counter, Value::number(I32, next));
            *builder.carried(0) = Value::number(I32, next);
            builder.jump(join);
        }
        builder.enter(join);
    });
}
