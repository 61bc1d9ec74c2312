//! Code in the shapes that particular passes look for, which random nests almost never have.

pub mod checks;
pub mod idioms;
pub mod induction;
pub mod invariants;
pub mod nests;
pub mod redundancy;

use super::builder::{Builder, I32, Size, Type, Value, emit, lines};

pub type Kernel = for<'a, 'b> fn(&mut Builder<'a, 'b>);

pub fn generic(builder: &mut Builder<'_, '_>) {
    builder.generic_kernel();
}

impl Builder<'_, '_> {
    fn at(&mut self, base: &'static str, index: Value) -> Value {
        let index = self.convert(index, Type::Int(64));
        emit!(self, Type::Pointer, Size::Any, "getelementptr inbounds i32, ptr {base}, {index:#}")
    }

    fn load_at(&mut self, base: &'static str, index: Value) -> Value {
        let address = self.at(base, index);
        emit!(self, I32, Size::Any, "load i32, {address:#}")
    }

    fn store_at(&mut self, base: &'static str, index: Value, value: Value) {
        let (value, address) = (self.convert(value, I32), self.at(base, index));
        lines!(self, "store {value:#}, {address:#}");
    }

    fn plus(&mut self, value: Value, number: i64) -> Value {
        emit!(self, value.ty, value.size, "add nsw {value:#}, {number}")
    }

    /// One of the variables that a kernel asked its innermost loop to carry.
    fn carried(&mut self, index: usize) -> &mut Value {
        let variable = self.loops[self.loops.len() - 1].assignable[index];
        &mut self.scope.variables[variable]
    }

    /// Now and then, something that a kernel's pass did not expect.
    fn noise(&mut self) {
        if self.dice.percent(20) {
            self.statements(1, 2);
        }
    }

    fn plain_loop(&mut self, body: impl FnOnce(&mut Self, Value)) {
        let counting = self.plain_counting();
        self.counted(counting, &[], body);
    }

    /// A loop for a pass that takes loops of any form.
    fn any_loop(&mut self, body: impl FnOnce(&mut Self, Value)) {
        let counting = if self.dice.percent(60) { self.random_counting() } else { self.plain_counting() };
        self.counted(counting, &[], |builder, counter| {
            builder.noise();
            body(builder, counter);
            builder.noise();
        });
    }

    /// A loop that is written out in full, for shapes that have no counter. `header` holds its
    /// phis and body, in which `^` is the block before it, `~` its own, and `%go$` says whether to go on. Gives
    /// the final value of `result`.
    fn raw_loop(&mut self, header: &str, ty: Type, result: &str) -> Value {
        let (before, body, after, value) =
            (self.current, self.label(), self.label(), self.local(ty, Size::Any));
        let suffix = format!(".{}", self.locals);
        let fill = |text: &str| {
            text.replace('^', &before.to_string()).replace('~', &body.to_string()).replace('$', &suffix)
        };
        self.jump(body);
        self.enter(body);
        self.snippet(&fill(header));
        self.end(format_args!("br i1 %go{suffix}, label {body}, label {after}"), &[after]);
        self.enter(after);
        self.snippet(&fill(&format!("{value} = phi {ty} [ {result}, ~ ]")));
        self.scope.pool.push(value);
        value
    }
}
