//! The function's outline, and the statements that branch.

use super::builder::{Builder, I32, Label, Size, Type, Value, emit, lines};
use super::loops::Form;

const DEEPEST_NEST: usize = 4;

type Statement<'a, 'b> = fn(&mut Builder<'a, 'b>);

impl<'a, 'b> Builder<'a, 'b> {
    pub fn function(mut self) -> String {
        // Most findings reduce to a dozen instructions, so many small cases beat few large ones.
        self.budget = self.dice.weighted(&[(5, 3), (6, 5), (4, 8), (1, 14)]);
        if self.features.locals {
            let local = emit!(self, Type::Pointer, Size::Any, "alloca [64 x i64], align 16");
            lines!(self, "call void @llvm.memset.p0.i64({local:#}, i8 0, i64 512, i1 false)");
        }
        if self.dice.percent(40) {
            self.simple_statement();
        }
        let kernel = if self.dice.percent(self.aim.generic_percent) {
            super::kernels::generic
        } else {
            self.dice.pick(self.aim.kernels)
        };
        let depth = if self.features.nests { self.dice.weighted(&[(3, 0), (6, 1), (3, 2)]) } else { 0 };
        self.surround(kernel, depth);
        let result = self.some_value(Size::Any);
        let result = self.convert(result, I32);
        self.end(format_args!("ret {result:#}"), &[]);
        if let Some(pad) = self.landing_pad {
            self.enter(pad);
            lines!(self, "%caught = landingpad {{ ptr, i32 }} cleanup\nstore i32 1, ptr @g\nret i32 0");
        }
        self.print()
    }

    /// Puts the kernel inside random loops, and beside some.
    fn surround(&mut self, kernel: Statement<'a, 'b>, depth: usize) {
        if self.dice.percent(15) {
            self.generic_kernel();
        }
        if depth == 0 {
            kernel(self);
        } else {
            self.random_loop(|builder| {
                builder.statements(0, 1);
                builder.surround(kernel, depth - 1);
                builder.statements(0, 1);
            });
        }
        if self.dice.percent(15) {
            self.generic_kernel();
        }
    }

    pub fn generic_kernel(&mut self) {
        self.random_loop(|builder| builder.statements(1, 4));
    }

    pub fn statements(&mut self, least: i64, most: i64) {
        for _ in 0..self.dice.between(least, most) {
            let Some(budget) = self.budget.checked_sub(1) else { return };
            self.budget = budget;
            let (features, inside) = (&self.features, !self.loops.is_empty());
            let on = |is_on: bool, weight: usize| usize::from(is_on) * weight;
            let statement = self.dice.weighted::<Statement<'a, 'b>>(&[
                (20, Self::simple_statement),
                (on(features.nests && self.loops.len() < DEEPEST_NEST, 6), Self::generic_kernel),
                (on(features.branches, 7), Self::conditional),
                (on(features.side_exits && inside, 8), Self::side_exit),
                (on(features.backedges && inside, 8), Self::side_backedge),
                (on(features.switches, 6), Self::switch),
                (on(features.unreachable, 5), Self::dead_code),
                (on(features.irreducible, 6), Self::irreducible),
                (on(features.invokes, 10), Self::invoke),
            ]);
            statement(self);
        }
    }

    pub fn simple_statement(&mut self) {
        let features = &self.features;
        let on = |is_on: bool, weight: usize| usize::from(is_on) * weight;
        let statement = self.dice.weighted::<Statement<'a, 'b>>(&[
            (6, |builder| _ = builder.arithmetic()),
            (6, Self::accumulate),
            (on(features.memory, 9), Self::store),
            (on(features.memory, 6), |builder| _ = builder.load()),
            (on(features.calls, 6), Self::call),
            (on(features.transfers, 6), Self::transfer),
            (on(features.ordered, 2), Self::synchronize),
            (on(features.selects, 6), |builder| _ = builder.selection()),
            (on(features.assumes, 6), Self::assume),
            (on(features.overflow, 4), |builder| {
                let left = builder.some_value(Size::Any);
                builder.checked(left);
            }),
        ]);
        statement(self);
    }

    pub fn conditional(&mut self) {
        let condition = self.condition();
        if self.dice.percent(40) {
            self.either(condition, |builder, _| builder.statements(0, 2));
        } else {
            self.when(condition, |builder| builder.statements(1, 2));
        }
    }

    /// One of the open loops, which is the innermost unless exits may cross levels.
    fn some_open_loop(&mut self) -> usize {
        let outward = if self.features.far_exits { self.dice.below(self.loops.len()) } else { 0 };
        self.loops.len() - 1 - outward
    }

    /// Somewhere outside the innermost loop: past an open loop, or at the latch of an outer one.
    pub fn way_out(&mut self) -> Label {
        let index = self.some_open_loop();
        match self.dice.below(4) {
            0 if index + 1 < self.loops.len() => self.way_back(index),
            1 => self.loops[index].after,
            _ => self.loops[index].exit,
        }
    }

    /// Where to go for the next iteration of an open loop.
    pub fn way_back(&mut self, index: usize) -> Label {
        let open = &self.loops[index];
        if open.counting.form == Form::SteppedFirst {
            return open.header;
        }
        let latch = open.latch.unwrap_or_else(|| self.label());
        *self.loops[index].latch.insert(latch)
    }

    /// Runs `leave`, which must end its block, when the condition holds.
    pub fn divert(&mut self, condition: Value, leave: impl FnOnce(&mut Self)) {
        let (side, next) = (self.label(), self.label());
        self.branch(condition, side, next);
        self.enter(side);
        leave(self);
        self.enter(next);
    }

    pub fn side_exit(&mut self) {
        let condition = self.condition();
        self.exit_if(condition);
    }

    pub fn exit_if(&mut self, condition: Value) {
        let way_out = self.way_out();
        match self.dice.below(8) {
            0..=2 => self.leave_if(condition, way_out),
            3 => {
                let next = self.label();
                self.branch(condition, next, way_out);
                self.enter(next);
            }
            4 | 5 => self.divert(condition, |builder| {
                builder.statements(0, 1);
                builder.jump(way_out);
            }),
            6 => self.divert(condition, |builder| {
                let result = builder.operand(I32, Size::Any);
                builder.end(format_args!("ret {result:#}"), &[]);
            }),
            // Seldom reached, as such a run proves nothing.
            _ => {
                let value = self.some_value(Size::Small);
                let never = self.compare("sgt", value, Value::number(value.ty, 120));
                self.divert(never, |builder| {
                    builder.end(format_args!("call void @stop()\n  unreachable"), &[])
                });
            }
        }
    }

    pub fn side_backedge(&mut self) {
        let (condition, index) = (self.condition(), self.some_open_loop());
        if self.dice.percent(50) {
            self.divert(condition, |builder| builder.branch_back(index));
        } else {
            let way_back = self.way_back(index);
            self.leave_if(condition, way_back);
        }
    }

    pub fn switch(&mut self) {
        let chosen = match self.dice.below(5) {
            0 if self.features.constant_branches => Value::number(I32, self.dice.between(0, 4)),
            0..=2 => self.invariant(I32),
            _ => self.some_value(Size::Any),
        };
        self.switch_on(chosen);
    }

    pub fn switch_on(&mut self, chosen: Value) {
        let (join, mut arms, mut targets) = (self.label(), Vec::new(), Vec::<Label>::new());
        for _ in 0..self.dice.between(2, 4) {
            targets.push(match self.dice.below(7) {
                0 => join,
                1 if !targets.is_empty() => self.dice.pick(&targets),
                2 | 3 if !self.loops.is_empty() && !targets.is_empty() => self.way_out(),
                4 if !self.loops.is_empty() && self.features.backedges => self.way_back(self.loops.len() - 1),
                _ => {
                    arms.push(self.label());
                    arms[arms.len() - 1]
                }
            });
        }
        let default = targets.swap_remove(self.dice.below(targets.len()));
        let cases: String =
            targets.iter().zip(2..).map(|(to, case)| format!(" {} {case}, label {to}", chosen.ty)).collect();
        targets.push(default);
        self.end(format_args!("switch {chosen:#}, label {default} [{cases} ]"), &targets);
        for arm in arms {
            self.enter(arm);
            self.statements(0, 1);
            self.jump(join);
        }
        self.enter(join);
    }

    /// A block that nothing reaches, which leads into live code.
    fn dead_code(&mut self) {
        let (dead, next) = (self.label(), self.label());
        self.jump(next);
        self.enter(dead);
        self.statements(1, 1);
        if self.loops.is_empty() || self.dice.percent(50) {
            self.jump(next);
        } else {
            let (condition, way_out) = (self.condition(), self.way_out());
            self.branch(condition, next, way_out);
        }
        self.enter(next);
    }

    /// A cycle of two blocks that can each be entered first.
    pub fn irreducible(&mut self) {
        let (condition, [one, other, after]) = (self.condition(), [(); 3].map(|()| self.label()));
        let turns = self.scope.variables.len();
        self.scope.variables.push(Value::number(I32, 0));
        self.branch(condition, one, other);
        for (this, next) in [(one, other), (other, one)] {
            self.enter_merging(this, |variable| variable == turns);
            self.store();
            let so_far = self.scope.variables[turns];
            self.scope.variables[turns] = emit!(self, I32, Size::Small, "add {so_far:#}, 1");
            let again = self.compare("ult", so_far, Value::number(I32, 3));
            self.branch(again, next, after);
        }
        self.enter(after);
        self.scope.variables.truncate(turns);
    }
}
