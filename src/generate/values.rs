//! Integer values and conditions.

use super::builder::{BOOL, Builder, I32, I64, Name, Size, Type, Value, emit};

impl Builder<'_, '_> {
    pub fn integer_type(&mut self) -> Type {
        if self.features.widths {
            self.dice.weighted(&[
                (6, I32),
                (6, I64),
                (4, Type::Int(8)),
                (4, Type::Int(16)),
                (1, Type::Int(128)),
            ])
        } else {
            self.dice.pick(&[I32, I32, I64])
        }
    }

    pub fn argument(&mut self, ty: Type) -> Value {
        match ty {
            BOOL => Value::fixed(ty, self.dice.pick(&["%c", "%d"])),
            I32 => Value::fixed(ty, self.dice.pick(&["%n", "%m"])),
            I64 => Value::fixed(ty, "%w"),
            Type::Int(16) => Value::fixed(ty, "%h"),
            Type::Int(8) => Value::fixed(ty, "%k"),
            Type::Pointer => Value::fixed(ty, self.dice.pick(&["%p", "%q"])),
            Type::Int(_) => Value::number(ty, 5),
        }
    }

    pub fn convert(&mut self, value: Value, to: Type) -> Value {
        let (Type::Int(from_bits), Type::Int(to_bits)) = (value.ty, to) else { return value };
        let is_flagged = self.features.flags && value.size == Size::Small && self.dice.percent(20);
        let cast = match value.name {
            _ if from_bits == to_bits => return value,
            Name::Number(number) if value.size == Size::Small => return Value::number(to, number),
            _ if from_bits > to_bits => {
                if is_flagged {
                    "trunc nsw"
                } else {
                    "trunc"
                }
            }
            _ => self.dice.pick(&["sext", if is_flagged { "zext nneg" } else { "zext" }]),
        };
        emit!(self, to, value.size, "{cast} {value:#} to {to}")
    }

    /// A value that is there already, more likely a recent one, if any is no larger than `size`.
    pub fn existing(&mut self, size: Size) -> Option<Value> {
        let fits = |value: &Value| value.size <= size && !matches!(value.ty, BOOL | Type::Pointer);
        let from_variables = self.dice.percent(45);
        let [first, second] = if from_variables {
            [&self.scope.variables, &self.scope.pool]
        } else {
            [&self.scope.pool, &self.scope.variables]
        };
        let candidates: Vec<Value> =
            first.iter().rev().chain(second.iter().rev()).copied().filter(fits).take(8).collect();
        candidates
            .get(self.dice.below(candidates.len().max(1)).min(self.dice.below(candidates.len().max(1))))
            .copied()
    }

    pub fn operand(&mut self, ty: Type, size: Size) -> Value {
        match self.dice.below(8) {
            0 | 1 => Value::number(ty, self.dice.between(1, 5)),
            2 => self.argument(ty),
            _ => match self.existing(size) {
                Some(value) => self.convert(value, ty),
                None => self.argument(ty),
            },
        }
    }

    pub fn some_value(&mut self, size: Size) -> Value {
        self.existing(size).unwrap_or_else(|| self.argument(I32))
    }

    /// A small value from before the innermost loop, or from before all loops.
    pub fn invariant(&mut self, ty: Type) -> Value {
        let open = if self.dice.percent(50) { self.loops.last() } else { self.loops.first() };
        let outside = &self.scope.pool[..open.map_or(0, |open| open.pool_before).min(self.scope.pool.len())];
        match outside.iter().rev().find(|value| value.ty == ty && value.size == Size::Small) {
            Some(&value) if self.dice.percent(50) => value,
            _ => self.argument(ty),
        }
    }

    /// The counter of an open loop, more likely the innermost.
    pub fn counter(&mut self) -> Option<Value> {
        let outward = if self.dice.percent(25) { self.dice.below(self.loops.len().max(1)) } else { 0 };
        self.loops.iter().rev().nth(outward).map(|open| open.counter)
    }

    pub fn wrap_flags(&mut self, are_safe: bool) -> &'static str {
        if self.features.flags && are_safe { self.dice.pick(&["", " nsw", " nuw nsw", " nuw"]) } else { "" }
    }

    pub fn arithmetic(&mut self) -> Value {
        let left = self.some_value(Size::Risky);
        let ty = left.ty;
        let divides = usize::from(self.features.division) * 3;
        let opcode = self.dice.weighted(&[
            (8, "add"),
            (3, "sub"),
            (3, "mul"),
            (2, "shl"),
            (2, "and"),
            (1, "or"),
            (1, "xor"),
            (1, "lshr"),
            (1, "ashr"),
            (divides, "udiv"),
            (divides, "sdiv"),
            (divides, "urem"),
            (divides, "srem"),
        ]);
        let right = match opcode {
            "add" | "sub" | "mul" | "or" | "xor" => self.operand(ty, Size::Any),
            "and" => Value::number(ty, self.dice.pick(&[7, 3, 1, 15, 6])),
            "shl" | "lshr" | "ashr" => Value::number(ty, self.dice.between(1, 3)),
            _ if self.dice.percent(30) => self.argument(ty),
            _ => Value::number(ty, self.dice.between(2, 5)),
        };
        let both = left.size.or(right.size);
        let flags = match opcode {
            "add" | "mul" | "shl" => self.wrap_flags(both == Size::Small && ty != Type::Int(8)),
            "sub" if self.features.flags && both == Size::Small => " nsw",
            _ => "",
        };
        let size = match opcode {
            "and" | "urem" if both != Size::Risky => Size::Small,
            "sub" | "mul" | "shl" => both.or(Size::Any),
            _ => both,
        };
        emit!(self, ty, size, "{opcode}{flags} {left:#}, {right}")
    }

    pub fn selection(&mut self) -> Value {
        let left = self.some_value(Size::Any);
        let (ty, right) = (left.ty, self.operand(left.ty, Size::Any));
        let size = left.size.or(right.size);
        match self.dice.below(6) {
            0 | 1 => {
                let name = self.dice.pick(&["smin", "smax", "umin", "umax", "usub.sat", "sadd.sat"]);
                emit!(self, ty, size, "call {ty} @llvm.{name}.{ty}({left:#}, {right:#})")
            }
            2 => emit!(self, ty, left.size, "freeze {left:#}"),
            _ => {
                let condition = self.condition();
                emit!(self, ty, size, "select {condition:#}, {left:#}, {right:#}")
            }
        }
    }

    /// An operation with an overflow check. Gives the result and whether it overflowed.
    pub fn checked(&mut self, left: Value) -> (Value, Value) {
        let (ty, right) = (left.ty, self.operand(left.ty, Size::Small));
        let name = self.dice.pick(&["sadd", "uadd", "ssub", "usub", "smul", "umul"]);
        let pair = self.local(ty, Size::Any);
        self.write(format_args!(
            "{pair} = call {{ {ty}, i1 }} @llvm.{name}.with.overflow.{ty}({left:#}, {right:#})"
        ));
        let overflowed = emit!(self, BOOL, Size::Any, "extractvalue {{ {ty}, i1 }} {pair}, 1");
        (emit!(self, ty, Size::Any, "extractvalue {{ {ty}, i1 }} {pair}, 0"), overflowed)
    }

    pub fn compare(&mut self, predicate: &str, left: Value, right: Value) -> Value {
        emit!(self, BOOL, Size::Any, "icmp {predicate} {left:#}, {right}")
    }

    pub fn predicate(&mut self) -> &'static str {
        self.dice.pick(&["slt", "ult", "eq", "ne", "sgt", "ugt", "sle", "uge"])
    }

    pub fn invariant_condition(&mut self) -> Value {
        if self.dice.percent(70) {
            return self.argument(BOOL);
        }
        let (predicate, left, right) = (self.predicate(), self.invariant(I32), self.dice.between(0, 6));
        self.compare(predicate, left, Value::number(I32, right))
    }

    pub fn counter_condition(&mut self) -> Value {
        let left = self.counter().unwrap_or_else(|| self.some_value(Size::Any));
        let right = if self.dice.percent(45) {
            self.invariant(left.ty)
        } else {
            Value::number(left.ty, self.dice.pick(&[2, 0, 1, 3, 5, 100]))
        };
        let predicate = self.predicate();
        self.compare(predicate, left, right)
    }

    pub fn condition(&mut self) -> Value {
        let constants = usize::from(self.features.constant_branches) * 7;
        match self.dice.weighted(&[
            (7, 0),
            (5, 1),
            (3, 2),
            (2, 3),
            (constants, 4),
            (usize::from(self.features.overflow) * 3, 5),
        ]) {
            0 => self.counter_condition(),
            1 => self.invariant_condition(),
            2 => {
                let (predicate, left) = (self.predicate(), self.some_value(Size::Any));
                let right = self.operand(left.ty, Size::Any);
                self.compare(predicate, left, right)
            }
            3 => {
                let (left, right) = (self.invariant_condition(), self.counter_condition());
                self.junction(left, right)
            }
            4 => Value::number(BOOL, self.dice.between(0, 1)),
            _ => {
                let left = self.some_value(Size::Any);
                self.checked(left).1
            }
        }
    }

    pub fn junction(&mut self, left: Value, right: Value) -> Value {
        match self.dice.below(4) {
            0 => emit!(self, BOOL, Size::Any, "and {left:#}, {right}"),
            1 => emit!(self, BOOL, Size::Any, "or {left:#}, {right}"),
            2 => emit!(self, BOOL, Size::Any, "select {left:#}, {right:#}, i1 false"),
            _ => emit!(self, BOOL, Size::Any, "select {left:#}, i1 true, {right:#}"),
        }
    }

    /// Gives a new value to a variable that the innermost loop carries.
    pub fn accumulate(&mut self) {
        let Some(open) = self.loops.last().filter(|open| !open.assignable.is_empty()) else {
            self.arithmetic();
            return;
        };
        let variable = open.assignable[self.dice.below(open.assignable.len())];
        let old = self.scope.variables[variable];
        let (ty, term) = (old.ty, self.operand(old.ty, Size::Any));
        self.scope.variables[variable] =
            match self.dice.pick(&["add", "add", "add", "", "", "xor", "mul", "sub"]) {
                "" => Value { size: Size::Any, ..term },
                opcode => emit!(self, ty, Size::Any, "{opcode} {old:#}, {term}"),
            };
    }

    pub fn assume(&mut self) {
        let value = self.some_value(Size::Small);
        let (predicate, limit) = self.dice.pick(&[("slt", 100), ("sgt", -50), ("ne", 99), ("sge", 0)]);
        let holds = self.compare(predicate, value, Value::number(value.ty, limit));
        self.write(format_args!("call void @llvm.assume({holds:#})"));
    }
}
