//! LLVM's intrinsics.

use super::integer::{self, Exact, exactly, predicate};
use super::machine::{Machine, Observer};
use super::memory::stored_size;
use super::{Event, Step, Stop, float, required, tainted};
use crate::snapshot::{Claims, Instruction, Opcode, Scalar, Type, Value, flag};
use num_bigint::BigInt;

const UNKNOWN: Stop = Stop::Unmodelled("this intrinsic");

/// Intrinsics that do nothing when run.
pub fn is_annotation(name: &str) -> bool {
    let name = name.strip_prefix("llvm.").unwrap_or(name);
    ["dbg.", "experimental.noalias.scope.decl", "sideeffect", "donothing", "prefetch", "pseudoprobe"]
        .iter()
        .any(|prefix| name.starts_with(prefix))
}

impl<O: Observer> Machine<'_, O> {
    pub(super) fn intrinsic(&mut self, call: &Instruction, name: &str, arguments: &[Value]) -> Step {
        let words: Vec<&str> = name.split('.').collect();
        let done = |()| Value::Poison;
        if matches!(words[0], "memcpy" | "memmove" | "memset") && call.claims.has(flag::VOLATILE) {
            self.events.push(Event { name: "volatile transfer".into(), values: arguments.to_vec() });
        }
        match words[..] {
            _ if is_annotation(name) => Ok(Value::Poison),
            ["assume"] => match required(&arguments[0], "assume of poison")? {
                0 => Err(Stop::UndefinedBehaviour("false assume")),
                _ => Ok(Value::Poison),
            },
            ["experimental", "guard"] if arguments[0] == Value::Int(1) => Ok(Value::Poison),
            ["experimental", "widenable", "condition"] => {
                self.chose = true;
                Ok(Value::Int(1))
            }
            ["expect", ..] => Ok(arguments[0].clone()),
            ["lifetime", event, ..] => {
                self.memory.set_alive(&arguments[arguments.len() - 1], event == "start").map(done)
            }
            ["memcpy" | "memmove", ..] => self.copy(arguments, words[0] == "memmove").map(done),
            ["memset", ..] => self.fill(arguments).map(done),
            ["masked", kind @ ("load" | "store" | "gather" | "scatter"), ..] => {
                self.masked(call, kind, arguments)
            }
            ["vector", "reduce", kind, ..] => self.reduce(call, kind, arguments),
            [kind, "with", "overflow", ..] => self.with_overflow(call, kind, arguments),
            _ if call.ty.scalar.bits() == 0 => Err(UNKNOWN),
            ["vector", "reverse", ..] => self.lane_by_lane(call, |_, call, lane| {
                Ok(arguments[0].lane(call.ty.lanes as usize - 1 - lane).clone())
            }),
            ["stepvector", ..] | ["experimental", "stepvector", ..] => self
                .lane_by_lane(call, |_, call, lane| {
                    Ok(integer::from_signed(lane as i64, call.ty.scalar.bits()))
                }),
            _ => self.lane_by_lane(call, |machine, call, lane| {
                let lanes: Vec<&Value> = arguments.iter().map(|argument| argument.lane(lane)).collect();
                machine.scalar_intrinsic(call, &words, &lanes, lane)
            }),
        }
    }

    fn scalar_intrinsic(
        &mut self,
        call: &Instruction,
        words: &[&str],
        operands: &[&Value],
        lane: usize,
    ) -> Step {
        let ty = if operands.is_empty() { Scalar::Void } else { self.operand_type(call, 0).scalar };
        // Stand-ins for tainted operands tell whether the intrinsic is known at all.
        let plain: Vec<&Value> =
            operands.iter().map(|&value| if value.is_defined() { value } else { &Value::Int(0) }).collect();
        let result = match ty {
            Scalar::Int(_) if words.starts_with(&["get", "active", "lane", "mask"]) => {
                Value::Int((BigInt::unsigned(plain[0]) + lane < BigInt::unsigned(plain[1])).into())
            }
            Scalar::Int(bits) => on_integers(words, bits, call.ty.scalar.bits(), &plain)?,
            Scalar::Float | Scalar::Double => self.on_floats(words[0], ty, &plain)?,
            _ => return Err(UNKNOWN),
        };
        Ok(tainted(operands).unwrap_or(result))
    }

    fn on_floats(&mut self, name: &str, ty: Scalar, operands: &[&Value]) -> Step {
        let at = |index: usize| float::read(operands[index], ty);
        let result = match name {
            "fabs" => at(0).abs(),
            "sqrt" => at(0).sqrt(),
            "floor" => at(0).floor(),
            "ceil" => at(0).ceil(),
            "trunc" => at(0).trunc(),
            "copysign" => at(0).copysign(at(1)),
            "minnum" | "maxnum" => {
                self.chose |= at(0).is_nan() || at(1).is_nan() || (at(0) == 0.0 && at(1) == 0.0);
                if name == "minnum" { at(0).min(at(1)) } else { at(0).max(at(1)) }
            }
            "fmuladd" => {
                self.chose = true;
                float::read(&float::write(at(0) * at(1), ty), ty) + at(2)
            }
            _ => return Err(UNKNOWN),
        };
        Ok(float::write(result, ty))
    }

    fn with_overflow(&mut self, call: &Instruction, kind: &str, arguments: &[Value]) -> Step {
        fn checked<N: Exact>(kind: &str, bits: u32, left: &Value, right: &Value) -> Value {
            let signed = kind.starts_with('s');
            let exact: N =
                integer::unbounded(arithmetic(&kind[1..]).unwrap_or(Opcode::Add), bits, signed, left, right);
            Value::Lanes([exact.clone().wrapped(bits), Value::Int((!exact.fits(bits, signed)).into())].into())
        }
        let Type { scalar: Scalar::Int(bits), lanes: 0 } = self.operand_type(call, 0) else {
            return Err(UNKNOWN);
        };
        let (left, right) = (&arguments[0], &arguments[1]);
        Ok(tainted(&[left, right]).unwrap_or_else(|| exactly!(bits, checked(kind, bits, left, right))))
    }

    fn reduce(&mut self, call: &Instruction, kind: &str, arguments: &[Value]) -> Step {
        let Type { scalar, lanes: count @ 1.. } = self.operand_type(call, arguments.len() - 1) else {
            return Err(UNKNOWN);
        };
        let (vector, start) = (&arguments[arguments.len() - 1], &arguments[..arguments.len() - 1]);
        let lanes: Vec<&Value> =
            start.iter().chain((0..count as usize).map(|lane| vector.lane(lane))).collect();
        if let Some(taint) = tainted(&lanes) {
            return Ok(taint);
        }
        let bits = scalar.bits();
        let total =
            lanes[1..].iter().try_fold(lanes[0].clone(), |total, lane| match (kind, arithmetic(kind)) {
                (_, Some(opcode)) => integer::binary(opcode, Claims::default(), bits, &total, lane),
                ("fadd", _) => {
                    Ok(float::write(float::read(&total, scalar) + float::read(lane, scalar), scalar))
                }
                ("fmul", _) => {
                    Ok(float::write(float::read(&total, scalar) * float::read(lane, scalar), scalar))
                }
                _ => on_integers(&[kind], bits, bits, &[&total, lane]),
            })?;
        Ok(self.float_result(call, total))
    }

    /// The place of the alignment argument, where there is one, differs between LLVM versions.
    fn masked(&mut self, call: &Instruction, kind: &str, arguments: &[Value]) -> Step {
        let stores = matches!(kind, "store" | "scatter");
        let ty = if stores { self.operand_type(call, 0) } else { call.ty };
        let element = Type { lanes: 0, ..ty };
        let size = stored_size(ty)? / u64::from(ty.lanes.max(1));
        let (pointers, mask) =
            (&arguments[usize::from(stores)], &arguments[arguments.len() - if stores { 1 } else { 2 }]);
        let lanes = (0..ty.lanes as usize).map(|lane| {
            let pointer = match *pointers {
                Value::Pointer { address, object } => {
                    Value::Pointer { address: address.wrapping_add(lane as u64 * size), object }
                }
                _ => pointers.lane(lane).clone(),
            };
            match mask.lane(lane).word().ok_or(Stop::Unmodelled("a poison mask"))? {
                0 => Ok(arguments[arguments.len() - 1].lane(lane).clone()),
                _ if stores => {
                    self.store(&pointer, element, 1, arguments[0].lane(lane)).map(|()| Value::Poison)
                }
                _ => self.load(&pointer, element, 1),
            }
        });
        Ok(Value::Lanes(lanes.collect::<Step<_>>()?))
    }
}

fn arithmetic(name: &str) -> Option<Opcode> {
    use Opcode::*;
    Some(Opcode::named(name)).filter(|opcode| [Add, Sub, Mul, And, Or, Xor].contains(opcode))
}

fn on_integers(words: &[&str], bits: u32, result_bits: u32, operands: &[&Value]) -> Step {
    let number = |index: usize| BigInt::unsigned(operands[index]);
    let signed = words[0].starts_with('s');
    let beats = |code: u64| integer::holds(code + if signed { 4 } else { 0 }, bits, operands[0], operands[1]);
    let poison_on_edge = || operands[1].word() == Some(1);
    let result: BigInt = match words {
        ["umax" | "smax", ..] => return Ok(operands[usize::from(!beats(predicate::UGT))].clone()),
        ["umin" | "smin", ..] => return Ok(operands[usize::from(!beats(predicate::ULT))].clone()),
        ["ucmp" | "scmp", ..] => (i32::from(beats(predicate::UGT)) - i32::from(beats(predicate::ULT))).into(),
        ["abs", ..] => match BigInt::from(BigInt::signed(operands[0], bits).magnitude().clone()) {
            size if poison_on_edge() && !size.fits(bits, true) => return Ok(Value::Poison),
            size => size,
        },
        ["ctlz" | "cttz", ..] if number(0) == BigInt::ZERO && poison_on_edge() => return Ok(Value::Poison),
        ["ctlz", ..] => (u64::from(bits) - number(0).bits()).into(),
        ["cttz", ..] => number(0).trailing_zeros().unwrap_or(bits.into()).into(),
        ["ctpop", ..] => number(0).magnitude().count_ones().into(),
        ["bswap", ..] => (0..bits / 8)
            .fold(BigInt::ZERO, |high, byte| (high << 8) | ((number(0) >> (byte * 8)) & BigInt::from(255))),
        ["bitreverse", ..] => {
            (0..bits).fold(BigInt::ZERO, |high, bit| (high << 1) + u8::from(number(0).bit(bit.into())))
        }
        [direction @ ("fshl" | "fshr"), ..] => {
            let amount = u32::try_from(number(2) % bits).unwrap_or_default();
            ((number(0) << bits) | number(1)) >> if *direction == "fshl" { bits - amount } else { amount }
        }
        [kind @ ("uadd" | "sadd" | "usub" | "ssub"), "sat", ..] => {
            let exact: BigInt =
                integer::unbounded(Opcode::named(&kind[1..]), bits, signed, operands[0], operands[1]);
            let limit = BigInt::from(1) << (bits - u32::from(signed));
            exact.clamp(if signed { -limit.clone() } else { BigInt::ZERO }, limit - 1)
        }
        _ => return Err(UNKNOWN),
    };
    Ok(result.wrapped(result_bits))
}
