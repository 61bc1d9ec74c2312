//! Redundant computations and memory traffic, for the function passes that keep SCEV or MemorySSA.

use crate::generate::builder::{Builder, I32, Size, Type, Value, emit, lines};

/// Writes one of the snippets inside a loop, or between two stores. `X` is a changing number.
fn place(builder: &mut Builder<'_, '_>, snippets: &[&str]) {
    let snippet = builder.dice.pick(snippets);
    let write = |builder: &mut Builder<'_, '_>, number: Value| {
        let number = builder.convert(number, I32);
        builder.snippet(&snippet.replace('X', &number.to_string()));
    };
    if builder.dice.percent(60) {
        builder.any_loop(write);
    } else {
        write(builder, Value::fixed(I32, "%n"));
        builder.generic_kernel();
    }
}

pub fn repeated(builder: &mut Builder<'_, '_>) {
    place(
        builder,
        &[
            "%a$ = load i32, ptr %r\n%b$ = load i32, ptr %r\n%s$ = add i32 %a$, %b$\nstore i32 %s$, ptr @t",
            "store i32 X, ptr %r\n%a$ = load i32, ptr %r\nstore i32 %a$, ptr @t",
            "%a$ = load i32, ptr %r\nstore i32 %a$, ptr %r",
            "store i32 1, ptr %r\nstore i32 X, ptr %r",
            "%a$ = call i32 @peek(i32 X)\n%b$ = call i32 @peek(i32 X)\n%s$ = add i32 %a$, %b$\nstore i32 %s$, ptr @t",
            "%a$ = load i32, ptr @t",
            "%g$ = icmp ne i32 X, 77\ncall void (i1, ...) @llvm.experimental.guard(i1 %g$) [ \"deopt\"() ]\ncall void (i1, ...) @llvm.experimental.guard(i1 %g$) [ \"deopt\"() ]",
            "%a$ = call i32 @peek(i32 X)\n%b$ = and i32 %a$, 0\nstore i32 %b$, ptr %r",
            "call void @fill(ptr %r)\ncall void @fill(ptr %r)",
            "%a$ = load i8, ptr @zeros\nstore i8 %a$, ptr %r",
            "%a$ = mul i32 X, %m\n%b$ = mul i32 X, %m\n%s$ = add i32 %a$, %b$\nstore i32 %s$, ptr @t",
            "%a$ = getelementptr i8, ptr %p, i32 X\n%b$ = getelementptr i8, ptr %p, i32 X\nstore ptr %a$, ptr @t\nstore ptr %b$, ptr @g",
            "call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 32, i1 false)\nstore i64 0, ptr %p",
        ],
    );
}

/// The same access on both sides of a branch, or on one side and after it.
pub fn on_both_sides(builder: &mut Builder<'_, '_>) {
    builder.any_loop(|builder, _| {
        let (condition, kind) = (builder.counter_condition(), builder.dice.below(5));
        builder.either(condition, |builder, side| match kind {
            0 => lines!(builder, "store i32 %n, ptr %r"),
            1 => lines!(
                builder,
                "%x$ = load i32, ptr %r\nstore i32 %x$, ptr {}",
                if side { "@g" } else { "@t" }
            ),
            2 if side => lines!(builder, "store i32 %n, ptr %r"),
            3 if side => lines!(builder, "call void @any(i32 0)"),
            4 if side => lines!(
                builder,
                "%x$ = icmp sgt i32 %n, 100\n%never$ = and i1 %x$, false\ncall void @llvm.assume(i1 %never$)"
            ),
            _ => {}
        });
        let ordering =
            builder.dice.pick(&["i32, ptr %r", "i32, ptr %r", "atomic i32, ptr %r unordered, align 4"]);
        emit!(builder, I32, Size::Any, "load {ordering}");
        builder.accumulate();
    });
}

pub fn copies(builder: &mut Builder<'_, '_>) {
    builder.features.aliasing = false;
    let [spare, other] = [(); 2].map(|()| builder.local(Type::Pointer, Size::Any));
    builder.blocks[0].text.insert_str(
        0,
        &format!("  {spare} = alloca [32 x i8], align 8\n  {other} = alloca [32 x i8], align 8\n"),
    );
    let copy = |to: &str, from: &str, bytes: u32| {
        format!("call void @llvm.memcpy.p0.p0.i64(ptr {to}, ptr {from}, i64 {bytes}, i1 false)\n")
    };
    let clear = |to: &str, bytes: u32| {
        format!("call void @llvm.memset.p0.i64(ptr {to}, i8 0, i64 {bytes}, i1 false)\n")
    };
    let (spare, other) = (&spare.to_string(), &other.to_string());
    let snippets = [
        copy(spare, "%p", 32) + &copy("%q", spare, 32),
        clear("%p", 32) + &copy("%p", "%q", 16),
        clear(spare, 32) + &copy("%q", spare, 16),
        copy("%p", "@zeros", 32),
        format!("call void @fill(ptr {spare})\n{}call void @any(i32 X)\n%x$ = call i32 @scan(ptr {other})", copy(other, spare, 32)),
        format!("call void @fill(ptr {spare})\n%to$ = getelementptr inbounds i8, ptr @a, i64 8\n{}", copy("%to$", spare, 32)),
        (0..4).map(|at| format!("%at{at}$ = getelementptr i32, ptr %p, i64 {at}\nstore i32 0, ptr %at{at}$\n")).collect(),
        "%x$ = load [4 x i32], ptr %p\nstore [4 x i32] %x$, ptr %q".to_owned(),
        "%x$ = load [4 x i32], ptr %p\nstore i32 X, ptr %p\n%to$ = getelementptr i8, ptr %q, i64 4\nstore i8 1, ptr %to$\nstore [4 x i32] %x$, ptr %q".to_owned(),
        "store [4 x i32] zeroinitializer, ptr %p".to_owned(),
        format!("%new$ = call ptr @malloc(i64 32)\n{}store ptr %new$, ptr @t", clear("%new$", 32)),
        format!("call void @fill(ptr {spare})\ncall void @llvm.lifetime.start.p0(i64 32, ptr {other})\n{}%x$ = call i32 @scan(ptr {other})", copy(other, spare, 32)),
    ];
    place(builder, &snippets.each_ref().map(String::as_str));
}

/// An initialization that only one path needs.
pub fn early_initialization(builder: &mut Builder<'_, '_>) {
    let (local, node) = (builder.local(Type::Pointer, Size::Any), builder.node("!{!\"auto-init\"}"));
    builder.blocks[0]
        .text
        .insert_str(0, &format!("  {local} = alloca i32\n  store i32 0, {local:#}, !annotation !{node}\n"));
    let condition = builder.condition();
    builder
        .when(condition, |builder| lines!(builder, "%x$ = call i32 @scan({local:#})\nstore i32 %x$, ptr @g"));
    builder.generic_kernel();
}

pub fn related_sums(builder: &mut Builder<'_, '_>) {
    place(
        builder,
        &[
            "%a$ = add i32 X, %m\nstore i32 %a$, ptr @g\n%b$ = add i32 X, %n\n%s$ = add i32 %b$, %m\nstore i32 %s$, ptr @t",
            "%a$ = mul i32 X, %m\nstore i32 %a$, ptr @g\n%b$ = add i32 X, 1\n%s$ = mul i32 %b$, %m\nstore i32 %s$, ptr @t",
            "%a$ = add i32 X, %m\nstore i32 %a$, ptr @g\n%b$ = shl i32 %m, 1\n%s$ = add i32 X, %b$\nstore i32 %s$, ptr @t",
            "%a$ = call i32 @llvm.smax.i32(i32 X, i32 %m)\nstore i32 %a$, ptr @g\n%b$ = call i32 @llvm.smax.i32(i32 X, i32 %n)\n%s$ = call i32 @llvm.smax.i32(i32 %b$, i32 %m)\nstore i32 %s$, ptr @t",
        ],
    );
}

/// A comparison that an enclosing one decides.
pub fn implied_condition(builder: &mut Builder<'_, '_>) {
    builder.any_loop(|builder, counter| {
        let limit = builder.invariant(counter.ty);
        let outer = builder.compare("ult", counter, limit);
        builder.when(outer, |builder| {
            let inner = builder.compare("ule", counter, limit);
            builder.exit_if(inner);
        });
    });
}
