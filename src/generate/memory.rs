//! Loads, stores and calls.

use super::builder::{Builder, I32, I64, Size, Type, Value, emit};

impl Builder<'_, '_> {
    pub fn array(&mut self) -> Value {
        let local = self
            .scope
            .pool
            .first()
            .filter(|first| first.ty == Type::Pointer && self.features.locals)
            .copied();
        match local {
            Some(local) if self.dice.percent(40) => local,
            _ => Value::fixed(Type::Pointer, self.dice.pick(&["%p", "@a", "%q", "@b"])),
        }
    }

    pub fn element(&mut self, base: Value, ty: Type, index: Value) -> Value {
        let index = if self.dice.percent(70) || index.ty == Type::Int(128) {
            self.convert(index, I64)
        } else {
            index
        };
        let flags = if self.dice.percent(25) { "" } else { " inbounds" };
        emit!(self, Type::Pointer, Size::Any, "getelementptr{flags} {ty}, {base:#}, {index:#}")
    }

    pub fn scalar(&mut self) -> Value {
        Value::fixed(Type::Pointer, self.dice.pick(&["@g", "%r", "@t", "%p"]))
    }

    /// An address that is invariant, affine in a counter, or computed from any small value.
    pub fn address(&mut self, ty: Type) -> Value {
        let earlier = self.scope.pool.iter().rev().find(|value| value.ty == Type::Pointer).copied();
        let index = match (self.dice.below(8), earlier) {
            (0..=2, _) => return self.scalar(),
            (3, Some(earlier)) => return earlier,
            (4, _) => self.some_value(Size::Small),
            _ => self
                .counter()
                .filter(|counter| counter.size == Size::Small)
                .unwrap_or_else(|| self.some_value(Size::Small)),
        };
        let base = self.array();
        self.element(base, ty, index)
    }

    /// The words before and after the operands of a load or store.
    fn ordering(&mut self, ty: Type, strong: &'static str) -> (&'static str, String) {
        let Type::Int(bits) = ty else { return ("", String::new()) };
        match self.dice.below(4) {
            0 if self.features.ordered => (" volatile", ", align 1".to_owned()),
            1 if self.features.ordered => (
                " atomic",
                format!(
                    " {}, align {}",
                    self.dice.pick(&["unordered", "monotonic", strong]),
                    (bits / 8).min(4)
                ),
            ),
            _ => ("", format!(", align {}", if self.features.widths { 1 } else { 4 })),
        }
    }

    fn stored_type(&mut self) -> Type {
        if self.features.widths { self.dice.pick(&[I32, Type::Int(8), I64, Type::Int(16)]) } else { I32 }
    }

    pub fn load(&mut self) -> Value {
        let ty = self.stored_type();
        let (address, (before, after)) = (self.address(ty), self.ordering(ty, "acquire"));
        emit!(self, ty, Size::Any, "load{before} {ty}, {address:#}{after}")
    }

    pub fn store(&mut self) {
        let ty = self.stored_type();
        let value = self.operand(ty, Size::Risky);
        let (address, (before, after)) = (self.address(ty), self.ordering(ty, "release"));
        self.write(format_args!("store{before} {value:#}, {address:#}{after}"));
    }

    pub fn synchronize(&mut self) {
        if self.dice.percent(30) {
            return self.write(format_args!("fence seq_cst"));
        }
        let (address, term) = (self.scalar(), self.operand(I32, Size::Any));
        emit!(self, I32, Size::Any, "atomicrmw add {address:#}, {term:#} monotonic, align 4");
    }

    pub fn transfer(&mut self) {
        let (base, index) = (self.array(), self.some_value(Size::Small));
        let (to, bytes) = (self.element(base, I32, index), self.dice.pick(&[4, 8, 16]));
        match self.dice.pick(&["memset", "memcpy", "memmove"]) {
            "memset" => {
                self.write(format_args!("call void @llvm.memset.p0.i64({to:#}, i8 0, i64 {bytes}, i1 false)"))
            }
            name => self.write(format_args!(
                "call void @llvm.{name}.p0.p0.i64({to:#}, ptr @e, i64 {bytes}, i1 false)"
            )),
        }
    }

    /// A call with one of the kinds of memory effect.
    pub fn call(&mut self) {
        let (number, pointer) = (self.operand(I32, Size::Any), self.scalar());
        match self.dice.below(6) {
            0 => _ = emit!(self, I32, Size::Small, "call i32 @pure({number:#})"),
            1 => _ = emit!(self, I32, Size::Small, "call i32 @peek({number:#})"),
            2 => _ = emit!(self, I32, Size::Small, "call i32 @scan({pointer:#})"),
            3 => self.write(format_args!("call void @fill({pointer:#})")),
            4 => self.write(format_args!("call void @tick({number:#})")),
            _ => self.write(format_args!("call void @any({number:#})")),
        }
    }

    /// All invokes share one landing pad, which is written last.
    pub fn invoke(&mut self) {
        let (number, next) = (self.operand(I32, Size::Any), self.label());
        let pad = self.landing_pad.unwrap_or_else(|| self.label());
        self.landing_pad = Some(pad);
        self.end(
            format_args!("invoke void @any({number:#}) to label {next} unwind label {pad}"),
            &[next, pad],
        );
        self.enter(next);
    }
}
