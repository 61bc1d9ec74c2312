//! Loops. Each has a counter that ends it within a few iterations on small inputs.

use super::builder::{BOOL, Builder, I32, Label, Name, Size, Type, Value, emit};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// Tests at the bottom.
    Rotated,
    /// Tests at the top, and steps at the bottom.
    Unrotated,
    /// Tests and steps at the top, so that any block may branch back.
    SteppedFirst,
}

#[derive(Clone, Copy, Debug)]
pub struct Counting {
    pub start: Value,
    pub bound: Value,
    pub opcode: &'static str,
    pub step: i64,
    pub flags: &'static str,
    /// Holds while the loop goes on.
    pub predicate: &'static str,
    pub form: Form,
    pub is_guarded: bool,
    /// In simplified form, with nothing random added, as a kernel needs it.
    pub is_plain: bool,
}

impl Counting {
    /// From zero up to a bound, in the form that a front end and `loop-rotate` would leave.
    pub fn up_to(bound: Value) -> Self {
        let start = Value::number(bound.ty, 0);
        let (form, flags) = (Form::Rotated, " nuw nsw");
        Self {
            start,
            bound,
            opcode: "add",
            step: 1,
            flags,
            predicate: "slt",
            form,
            is_guarded: false,
            is_plain: true,
        }
    }
}

#[derive(Clone)]
pub struct OpenLoop {
    pub counting: Counting,
    pub header: Label,
    pub exit: Label,
    /// Where control goes on after the loop; other edges than the loop's own may lead there.
    pub after: Label,
    /// The block that steps and tests, where `continue` goes.
    pub latch: Option<Label>,
    /// The counter as it is in the header.
    pub counter: Value,
    /// The variables that step by themselves: each with its opcode, flags and step. The counter is first.
    stepped: Vec<(usize, &'static str, &'static str, Value)>,
    pub assignable: Vec<usize>,
    pub pool_before: usize,
}

fn inverse(predicate: &str) -> &'static str {
    const PAIRS: [(&str, &str); 5] =
        [("slt", "sge"), ("ult", "uge"), ("sgt", "sle"), ("ugt", "ule"), ("ne", "eq")];
    PAIRS
        .iter()
        .find_map(|&(one, other)| [(one, other), (other, one)].into_iter().find(|pair| pair.0 == predicate))
        .map_or("eq", |pair| pair.1)
}

impl Builder<'_, '_> {
    /// A number, an argument, or something that earlier code computed.
    pub fn bound(&mut self, ty: Type) -> Value {
        let earlier = usize::from(self.features.live_outs) * 8;
        match self.dice.weighted(&[(7, 0), (7, 1), (earlier, 2), (1, 3), (1, 4)]) {
            0 => Value::number(ty, self.dice.pick(&[4, 3, 2, 1, 1, 5, 8, 6])),
            1 => self.argument(ty),
            2 => self.operand(ty, Size::Small),
            3 => emit!(self, ty, Size::Small, "xor {ty} 5, 3"),
            _ => {
                let loaded = self.load();
                let masked = emit!(self, loaded.ty, Size::Small, "and {loaded:#}, 7");
                self.convert(masked, ty)
            }
        }
    }

    /// LLVM gives equal recurrences one node and pools their flags, which is unsound with no pass
    /// at all. So that findings are about passes, only one counter in a function wraps.
    pub fn claim_wrapping(&mut self) -> bool {
        std::mem::take(&mut self.features.wrapping)
    }

    pub fn random_counting(&mut self) -> Counting {
        let ty = self.integer_type();
        let far = self.bound(ty);
        let near = if self.dice.percent(20) {
            self.operand(ty, Size::Small)
        } else {
            Value::number(ty, self.dice.pick(&[0, 0, 0, 1]))
        };
        let form = if self.features.unrotated {
            self.dice.pick(&[Form::Rotated, Form::Unrotated, Form::SteppedFirst])
        } else {
            Form::Rotated
        };
        let mut counting = Counting {
            start: near,
            step: self.dice.pick(&[1, 1, 1, 1, 2, 3]),
            flags: self.wrap_flags(true),
            predicate: self.dice.pick(&["slt", "ult", "ne", "slt", "ult", "sle", "ule"]),
            form,
            is_guarded: self.features.guards && self.dice.percent(60),
            is_plain: false,
            ..Counting::up_to(far)
        };
        match (self.dice.below(12), ty) {
            (9 | 10, _) => {
                (counting.start, counting.bound, counting.step) = (far, near, -counting.step);
                (counting.predicate, counting.flags) = (
                    self.dice.pick(&["sgt", "sge", "ne"]),
                    if counting.flags.contains("nsw") { " nsw" } else { "" },
                );
            }
            (11, _) => {
                (counting.start, counting.opcode, counting.step, counting.predicate) =
                    (Value::number(ty, 1), "shl", 1, "ult")
            }
            (6..=8, Type::Int(bits @ ..=32)) if self.claim_wrapping() => {
                // Across the signed or the unsigned boundary, where only the other flag holds.
                let (edge, flags) = self.dice.pick(&[((1 << (bits - 1)) - 1, " nuw"), (-1, " nsw")]);
                counting.start =
                    Value { size: Size::Any, ..Value::number(ty, edge - self.dice.between(0, 3)) };
                counting.bound = emit!(self, ty, Size::Any, "add {far:#}, {}", counting.start);
                (counting.step, counting.predicate, counting.flags) =
                    (1, "ne", if self.features.flags { flags } else { "" });
                return counting;
            }
            _ => {}
        }
        let ends_exactly = counting.step.abs() == 1
            && near.name == Name::Number(0)
            && (form != Form::Rotated || !matches!(far.name, Name::Local(_)));
        if counting.predicate == "ne" && !ends_exactly {
            counting.predicate = if counting.step > 0 { "slt" } else { "sgt" };
        }
        counting
    }

    /// Further induction variables, and variables for the body to assign.
    fn add_variables(&mut self, open: &mut OpenLoop) {
        if self.dice.percent(30) {
            let ty = if self.dice.percent(50) { self.integer_type() } else { open.counting.start.ty };
            let (mut start, mut flags) = (self.operand(ty, Size::Small), self.wrap_flags(true));
            let mut step = if self.dice.percent(20) {
                self.argument(ty)
            } else {
                Value::number(ty, self.dice.pick(&[1, 1, 2, 4]))
            };
            if let Type::Int(bits @ ..=32) = ty
                && self.claim_wrapping()
            {
                start = Value {
                    size: Size::Risky,
                    ..Value::number(ty, (1 << (bits - 1)) - self.dice.between(2, 4))
                };
                (flags, step) = (self.dice.pick(&[" nsw", ""]), Value::number(ty, 1));
            }
            open.stepped.push((self.scope.variables.len(), "add", flags, step));
            self.scope.variables.push(start);
        }
        if self.dice.percent(45) {
            let ty = self.integer_type();
            let start = self.operand(ty, Size::Any);
            open.assignable.push(self.scope.variables.len());
            self.scope.variables.push(Value { size: Size::Any, ..start });
        }
    }

    /// Writes a loop around `body`, which gets the counter. Each of `carried` starts a variable
    /// for the body to assign. Gives the final values of the counter and of those variables.
    pub fn counted(
        &mut self,
        counting: Counting,
        carried: &[Value],
        body: impl FnOnce(&mut Self, Value),
    ) -> Vec<Value> {
        let first = self.scope.variables.len();
        let is_loose = self.features.loose_forms && !counting.is_plain;
        let (header, after) = (self.label(), self.label());
        let step = Value::number(counting.start.ty, counting.step);
        let mut open = OpenLoop {
            counting,
            header,
            exit: if counting.is_guarded && !(is_loose && self.dice.percent(50)) {
                self.label()
            } else {
                after
            },
            after,
            latch: None,
            counter: counting.start,
            stepped: vec![(first, counting.opcode, counting.flags, step)],
            assignable: (first + 1..=first + carried.len()).collect(),
            pool_before: 0,
        };
        self.scope.variables.push(counting.start);
        self.scope.variables.extend(carried);
        if !counting.is_plain {
            self.add_variables(&mut open);
            let inherited = self.loops.last().map(|outer| outer.assignable.clone()).unwrap_or_default();
            open.assignable.extend(inherited.into_iter().filter(|_| self.dice.percent(60)));
            let outer = self
                .loops
                .last()
                .filter(|outer| outer.counting.form == Form::SteppedFirst)
                .map(|outer| outer.header);
            if let Some(outer) = outer.filter(|_| self.features.shared_latches && self.dice.percent(60)) {
                open.exit = outer;
            } else if !self.loops.is_empty()
                && self.features.far_exits
                && self.features.side_exits
                && self.dice.percent(12)
            {
                open.exit = self.loops[self.dice.below(self.loops.len())].after;
            }
        }
        self.enter_header(&mut open, is_loose);
        let (counter, exit, pool_before) = (open.counter, open.exit, open.pool_before);
        self.loops.push(open);
        self.test_at_top();
        body(self, counter);
        if let Some(latch) = self.loops.last().and_then(|open| open.latch) {
            self.jump(latch);
            self.enter(latch);
        }
        self.branch_back(self.loops.len() - 1);
        self.loops.pop();

        let closes = self.features.lcssa || (counting.is_plain && !self.dice.percent(50));
        if exit != after && self.loops.iter().all(|outer| ![outer.header, outer.after].contains(&exit)) {
            self.enter_merging(exit, |variable| closes && variable >= first);
            self.jump(after);
        }
        self.enter_merging(after, |variable| closes && variable >= first && exit == after);
        if closes {
            self.scope.pool.truncate(pool_before);
        }
        let mut finals = self.scope.variables.split_off(first.min(self.scope.variables.len()));
        self.scope.pool.extend(finals.iter().rev());
        finals.resize(finals.len().max(carried.len() + 1), counting.start);
        finals
    }

    fn enter_header(&mut self, open: &mut OpenLoop, is_loose: bool) {
        let counting = open.counting;
        if counting.is_guarded {
            let enters = if counting.is_plain || self.dice.percent(75) {
                self.compare(counting.predicate, counting.start, counting.bound)
            } else {
                self.condition()
            };
            let preheader = if is_loose && self.dice.percent(50) { open.header } else { self.label() };
            self.branch(enters, preheader, open.after);
            if preheader != open.header {
                self.enter(preheader);
                self.jump(open.header);
            }
        } else if self.features.loop_ids && self.features.misplaced_ids && self.dice.percent(40) {
            let (stray, header) = (self.node("distinct !{!self, !{!\"misplaced\"}}"), open.header);
            self.end(format_args!("br label {header}, !llvm.loop !{stray}"), &[header]);
        } else {
            self.jump(open.header);
        }
        let first = open.stepped[0].0;
        self.enter_merging(open.header, |variable| variable >= first || open.assignable.contains(&variable));
        (open.counter, open.pool_before) = (self.scope.variables[first], self.scope.pool.len());
        if self.features.loop_ids {
            let hint = self.dice.pick(&[
                "",
                "",
                ", !{!\"llvm.loop.mustprogress\"}",
                ", !{!\"llvm.loop.unroll.count\", i32 2}",
                ", !{!\"llvm.loop.vectorize.enable\", i1 true}",
            ]);
            self.blocks[open.header.0].loop_id =
                Some(self.node(&format!("distinct !{{!self, !{{!\"loop{}\"}}{hint}}}", open.header.0)));
        }
    }

    fn stepped_values(&mut self, index: usize) -> Vec<(usize, Value)> {
        let stepped = self.loops[index].stepped.clone();
        let step = |(variable, opcode, flags, step): (usize, &str, &str, Value)| {
            let old = self.scope.variables[variable];
            (variable, emit!(self, old.ty, old.size, "{opcode}{flags} {old:#}, {step}"))
        };
        stepped.into_iter().map(step).collect()
    }

    /// Goes to `stay` while the count goes on, and otherwise leaves the loop.
    fn test(&mut self, index: usize, tested: Value, stay: Label) {
        let OpenLoop { counting, exit, .. } = self.loops[index];
        if !counting.is_plain && self.dice.percent(25) {
            let ends = self.compare(inverse(counting.predicate), tested, counting.bound);
            return self.branch(ends, exit, stay);
        }
        let mut goes_on = self.compare(counting.predicate, tested, counting.bound);
        if !counting.is_plain && self.dice.percent(10) {
            let also = self.condition();
            goes_on = match self.dice.below(3) {
                0 => emit!(self, BOOL, Size::Any, "and {goes_on:#}, {also}"),
                1 => emit!(self, BOOL, Size::Any, "select {goes_on:#}, {also:#}, i1 false"),
                _ => Value::number(BOOL, 0),
            };
        }
        self.branch(goes_on, stay, exit);
    }

    fn test_at_top(&mut self) {
        let index = self.loops.len() - 1;
        let OpenLoop { counting, counter, header, .. } = self.loops[index];
        if counting.form == Form::Rotated {
            return;
        }
        if counting.form == Form::SteppedFirst {
            self.blocks[header.0].steps = self.stepped_values(index);
        }
        if !counting.is_plain && self.dice.percent(35) {
            self.simple_statement();
        }
        let body = self.label();
        self.test(index, counter, body);
        self.enter(body);
    }

    /// Ends the current block with a backedge of an open loop. Called twice, it makes a second latch.
    pub fn branch_back(&mut self, index: usize) {
        let OpenLoop { counting, header, counter, .. } = self.loops[index];
        if counting.form == Form::SteppedFirst {
            return self.jump(header);
        }
        let stepped = self.stepped_values(index);
        stepped.iter().for_each(|&(variable, next)| self.scope.variables[variable] = next);
        match counting.form {
            Form::Rotated if !counting.is_plain && self.dice.percent(15) => self.test(index, counter, header),
            Form::Rotated => self.test(index, stepped[0].1, header),
            _ => self.jump(header),
        }
    }

    /// Makes the innermost loop's own test leave the loop around it too.
    pub fn end_outer_loop_too(&mut self) {
        if let [.., outer, inner] = &mut self.loops[..] {
            inner.exit = outer.after;
        }
    }

    pub fn random_loop(&mut self, body: impl FnOnce(&mut Self)) {
        let counting = self.random_counting();
        self.counted(counting, &[], |builder, _| body(builder));
    }

    /// A kernel's loop: a plain count over a number or an argument.
    pub fn plain_counting(&mut self) -> Counting {
        let ty = self.dice.pick(&[Type::Int(64), I32]);
        let is_constant = self.dice.percent(45);
        let bound =
            if is_constant { Value::number(ty, self.dice.pick(&[8, 4, 5, 12])) } else { self.argument(ty) };
        let predicate = self.dice.pick(&["slt", "ult", "ne"]);
        Counting { predicate, is_guarded: !is_constant && self.dice.percent(50), ..Counting::up_to(bound) }
    }
}
