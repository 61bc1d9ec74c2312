//! Calls of the C library, and of functions that are only declared.
//!
//! A declared function may be anything that its attributes allow, so one harmless choice is a
//! true run: it touches no memory, and returns `(3 * sum of its integer arguments + 1) & 7`.

use super::machine::{Machine, Observer};
use super::memory::Byte;
use super::{Event, Step, Stop, float, integer, required};
use crate::snapshot::{Instruction, Scalar, Type, Value, flag};

impl<O: Observer> Machine<'_, O> {
    pub(super) fn call(&mut self, call: &Instruction) -> Step {
        let function = self.state.function;
        let name = function.callee(call).ok_or(Stop::Unmodelled("this kind of call"))?;
        let arguments: Vec<Value> =
            (0..call.operands.len() - 1).map(|index| self.operand(call, index).clone()).collect();
        if let Some(intrinsic) = name.strip_prefix("llvm.") {
            return self.intrinsic(call, intrinsic, &arguments);
        }
        if call.claims.has(flag::NO_RETURN) || !arguments.iter().all(Value::is_defined) {
            return Err(Stop::Unmodelled("a call that does not return or is given poison"));
        }
        if call.claims.has(flag::LIBRARY) {
            return self.library(call, name, &arguments);
        }
        if call.claims.has(flag::POINTER_CLAIMS) {
            return Err(Stop::Unmodelled("this kind of call"));
        }
        let integers = arguments
            .iter()
            .enumerate()
            .filter(|(index, _)| matches!(self.operand_type(call, *index).scalar, Scalar::Int(_)));
        let sum = integers.filter_map(|(_, value)| value.word()).fold(0, u64::wrapping_add);
        let result = (sum.wrapping_mul(3).wrapping_add(1) & 7) as i64;
        if call.claims.has(flag::OBSERVABLE) {
            self.events.push(Event { name: name.into(), values: arguments });
        }
        match call.ty {
            Type { scalar: Scalar::Void, .. } => Ok(Value::Poison),
            Type { scalar: Scalar::Int(bits), lanes: 0 } => Ok(integer::from_signed(result, bits)),
            Type { scalar: ty @ (Scalar::Float | Scalar::Double), lanes: 0 } => {
                Ok(float::write(result as f64, ty))
            }
            _ => Err(Stop::Unmodelled("a call that returns a pointer or vector")),
        }
    }

    fn library(&mut self, call: &Instruction, name: &str, arguments: &[Value]) -> Step {
        match name {
            "memcpy" | "memmove" => self.copy(arguments, name == "memmove").map(|()| arguments[0].clone()),
            "memset" => self.fill(arguments).map(|()| arguments[0].clone()),
            "strlen" => self.length(&arguments[0], call.ty),
            "memcmp" | "bcmp" => {
                let size = required(&arguments[2], "poison size")?;
                let (left, right) = (self.bytes(&arguments[0], size)?, self.bytes(&arguments[1], size)?);
                // Only the sign is specified.
                self.chose |= left != right;
                Ok(integer::from_signed(left.cmp(&right) as i64, call.ty.scalar.bits()))
            }
            "malloc" => {
                self.chose = true;
                self.memory.allocate(required(&arguments[0], "poison size")?)
            }
            "free" => self.memory.set_alive(&arguments[0], false).map(|()| Value::Poison),
            _ => Err(Stop::Unmodelled("this library function")),
        }
    }

    fn bytes(&mut self, pointer: &Value, size: u64) -> Step<Vec<u8>> {
        let span = self.span(pointer, size, 1, false)?;
        let is_defined = span.states.iter().all(|state| *state == Byte::Defined);
        is_defined.then(|| span.bytes.to_vec()).ok_or(Stop::Unmodelled("a library call on undefined bytes"))
    }

    fn length(&mut self, string: &Value, ty: Type) -> Step {
        let &Value::Pointer { address, object } = string else {
            return Err(Stop::Unmodelled("another address space"));
        };
        let mut length = 0;
        while self.bytes(&Value::Pointer { address: address + length, object }, 1)? != [0] {
            length += 1;
        }
        Ok(integer::from_signed(length as i64, ty.scalar.bits()))
    }

    /// The arguments are a destination, a source and a size.
    pub(super) fn copy(&mut self, arguments: &[Value], may_overlap: bool) -> Step<()> {
        let size = required(&arguments[2], "poison size")?;
        if size == 0 {
            return Ok(());
        }
        let source = self.span(&arguments[1], size, 1, false)?;
        let (bytes, states) = (source.bytes.to_vec(), source.states.to_vec());
        let destination = self.span(&arguments[0], size, 1, true)?;
        destination.bytes.copy_from_slice(&bytes);
        destination.states.copy_from_slice(&states);
        let distance =
            arguments[0].word().unwrap_or_default().abs_diff(arguments[1].word().unwrap_or_default());
        if !may_overlap && (1..size).contains(&distance) {
            Err(Stop::UndefinedBehaviour("overlapping memcpy"))
        } else {
            Ok(())
        }
    }

    /// The arguments are a destination, a byte and a size.
    pub(super) fn fill(&mut self, arguments: &[Value]) -> Step<()> {
        let size = required(&arguments[2], "poison size")?;
        if size > 0 {
            let span = self.span(&arguments[0], size, 1, true)?;
            span.bytes.fill(arguments[1].word().unwrap_or_default() as u8);
            span.states.fill(match arguments[1] {
                Value::Int(_) => Byte::Defined,
                Value::Poison => Byte::Poison,
                _ => Byte::Undefined,
            });
        }
        Ok(())
    }
}
