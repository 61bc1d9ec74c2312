//! The instructions that only compute a value. On vectors they work lane by lane.

use super::integer::{self, Exact, predicate};
use super::machine::{Machine, Observer};
use super::memory::{Byte, Span, stored_size};
use super::{Step, Stop, float, tainted};
use crate::snapshot::{Instruction, Opcode, Scalar, Type, Value, flag};

impl<O: Observer> Machine<'_, O> {
    /// Most instructions turn plain integers into another. Once that is known, the same functions
    /// as below compile to a few machine instructions. `None` leaves the work to [`Self::compute`].
    #[inline(always)]
    pub(super) fn on_words(&self, instruction: &Instruction) -> Option<u64> {
        use Opcode::*;
        let &Instruction { opcode, claims, ty: Type { scalar: Scalar::Int(bits @ ..=64), lanes: 0 }, .. } =
            instruction
        else {
            return None;
        };
        let word = |index: usize| match *self.operand(instruction, index) {
            Value::Int(word) => Some(Value::Int(word)),
            _ => None,
        };
        let from = || Some(self.operand_type(instruction, 0).scalar.bits()).filter(|&bits| bits <= 64);
        match opcode {
            Add | Sub | Mul | Shl | LShr | AShr | And | Or | Xor => {
                integer::combine::<i128>(opcode, claims, bits, &word(0)?, &word(1)?).word()
            }
            ICmp if !claims.has(flag::SAME_SIGN) => {
                Some(integer::holds(instruction.details[0], from()?, &word(0)?, &word(1)?).into())
            }
            Trunc | ZExt | SExt => integer::cast(opcode, claims, from()?, bits, &word(0)?).word(),
            _ => None,
        }
    }

    pub(super) fn compute(&mut self, instruction: &Instruction) -> Step {
        let operand = |index: usize| self.operand(instruction, index);
        let lanes = 0..instruction.ty.lanes as usize;
        match instruction.opcode {
            _ if matches!(instruction.ty.scalar, Scalar::Other | Scalar::Token) => {
                Err(Stop::Unmodelled("this type"))
            }
            Opcode::ExtractElement => Ok(tainted(&[operand(1)]).unwrap_or_else(|| {
                let count = self.operand_type(instruction, 0).lanes.into();
                let index = operand(1).word().filter(|&index| index < count);
                index.map_or(Value::Poison, |index| operand(0).lane(index as usize).clone())
            })),
            Opcode::InsertElement => Ok(tainted(&[operand(2)]).unwrap_or_else(|| match operand(2).word() {
                Some(index) if lanes.contains(&(index as usize)) => {
                    let pick =
                        |lane: usize| if lane == index as usize { operand(1) } else { operand(0).lane(lane) };
                    Value::Lanes(lanes.map(pick).cloned().collect())
                }
                _ => Value::Poison,
            })),
            Opcode::ShuffleVector => {
                let width = self.operand_type(instruction, 0).lanes as usize;
                let pick = |&index: &u64| match index as usize {
                    index if index < 2 * width => operand(index / width).lane(index % width).clone(),
                    _ => Value::Poison,
                };
                Ok(Value::Lanes(instruction.details.iter().map(pick).collect()))
            }
            Opcode::ExtractValue => Ok(instruction
                .details
                .iter()
                .fold(operand(0), |whole, &index| whole.lane(index as usize))
                .clone()),
            Opcode::InsertValue => Ok(inserted(operand(0), &instruction.details, operand(1))),
            Opcode::BitCast => reinterpret(operand(0), self.operand_type(instruction, 0), instruction.ty),
            Opcode::Freeze if instruction.ty.scalar == Scalar::Aggregate => {
                Err(Stop::Unmodelled("freezing an aggregate"))
            }
            _ => self.lane_by_lane(instruction, Self::compute_lane),
        }
    }

    pub(super) fn lane_by_lane(
        &mut self,
        instruction: &Instruction,
        mut compute: impl FnMut(&mut Self, &Instruction, usize) -> Step,
    ) -> Step {
        let value = match instruction.ty.lanes as usize {
            0 => compute(self, instruction, 0)?,
            lanes => {
                Value::Lanes((0..lanes).map(|lane| compute(self, instruction, lane)).collect::<Step<_>>()?)
            }
        };
        Ok(self.float_result(instruction, value))
    }

    /// Fast-math flags make some results poison and others a choice, as any NaN's bits are.
    #[inline]
    pub(super) fn float_result(&mut self, instruction: &Instruction, value: Value) -> Value {
        self.chose |= instruction.claims.has(flag::LOOSE_FLOAT);
        if matches!(instruction.ty.scalar, Scalar::Float | Scalar::Double) {
            self.checked_float(instruction, value)
        } else {
            value
        }
    }

    fn checked_float(&mut self, instruction: &Instruction, value: Value) -> Value {
        match (&value, instruction.ty.scalar) {
            (Value::Lanes(lanes), _) => {
                Value::Lanes(lanes.iter().map(|lane| self.checked_float(instruction, lane.clone())).collect())
            }
            (Value::Int(_), ty) => {
                let number = float::read(&value, ty);
                self.chose |= number.is_nan();
                if is_forbidden(instruction, number) { Value::Poison } else { value }
            }
            _ => value,
        }
    }

    fn compute_lane(&mut self, instruction: &Instruction, lane: usize) -> Step {
        use Opcode::*;
        let &Instruction { opcode, claims, ty, .. } = instruction;
        let operand = |index: usize| match self.operand(instruction, index) {
            whole if ty.lanes == 0 => whole,
            vector => vector.lane(lane),
        };
        match opcode {
            Add | Sub | Mul | UDiv | SDiv | URem | SRem | Shl | LShr | AShr | And | Or | Xor => {
                integer::binary(opcode, claims, ty.scalar.bits(), operand(0), operand(1))
            }
            Select => Ok(tainted(&[operand(0)])
                .unwrap_or_else(|| operand(if operand(0).word() == Some(1) { 1 } else { 2 }).clone())),
            Freeze if operand(0).is_defined() => Ok(operand(0).clone()),
            Freeze => {
                self.chose = true;
                Ok(if ty.scalar == Scalar::Pointer {
                    Value::pointer(0)
                } else {
                    integer::from_signed(0, ty.scalar.bits())
                })
            }
            Gep => self.offset_pointer(instruction, lane),
            Other => Err(Stop::Unmodelled("this instruction")),
            _ => {
                let (first, last) = (operand(0).clone(), operand(instruction.operands.len() - 1).clone());
                let from = self.operand_type(instruction, 0).scalar;
                match tainted(&[&first, &last]) {
                    _ if from.bits() == 0 => Err(Stop::Unmodelled("this type")),
                    Some(taint) => Ok(taint),
                    None => self.convert_or_compare(instruction, from, &first, &last),
                }
            }
        }
    }

    fn convert_or_compare(
        &mut self,
        instruction: &Instruction,
        from: Scalar,
        first: &Value,
        last: &Value,
    ) -> Step {
        use Opcode::*;
        let (opcode, claims, to) = (instruction.opcode, instruction.claims, instruction.ty.scalar);
        let floats = || [first, last].map(|value| float::read(value, from));
        Ok(match opcode {
            ICmp => {
                let code = instruction.details[0];
                if let (Value::Pointer { object: left, .. }, Value::Pointer { object: right, .. }) =
                    (first, last)
                    && ((left != right && code > predicate::NE) || code >= predicate::SGT)
                {
                    self.reveal(first);
                    self.reveal(last);
                }
                let negative = |value: &Value| integer::is_negative(value, from.bits());
                if claims.has(flag::SAME_SIGN) && negative(first) != negative(last) {
                    return Ok(Value::Poison);
                }
                Value::Int(integer::holds(code, from.bits(), first, last).into())
            }
            Trunc | ZExt | SExt => integer::cast(opcode, claims, from.bits(), to.bits(), first),
            PtrToInt | PtrToAddr => {
                self.reveal(first);
                integer::resize(first, 64, to.bits(), false)
            }
            IntToPtr => {
                Value::pointer(integer::resize(first, from.bits(), 64, false).word().unwrap_or_default())
            }
            UiToFp if claims.has(flag::NON_NEGATIVE) && integer::is_negative(first, from.bits()) => {
                Value::Poison
            }
            UiToFp | SiToFp => float::from_integer(first, from.bits(), opcode == SiToFp, to)
                .ok_or(Stop::Unmodelled("a wide conversion"))?,
            _ if floats().into_iter().any(|number| is_forbidden(instruction, number)) => Value::Poison,
            FpToUi | FpToSi => float::to_integer(floats()[0], to.bits(), opcode == FpToSi),
            FpTrunc | FpExt => float::write(floats()[0], to),
            FNeg => float::write(-floats()[0], to),
            FCmp => Value::Int(float::holds(instruction.details[0], floats()[0], floats()[1]).into()),
            FAdd | FSub | FMul | FDiv | FRem => {
                float::write(float::binary(opcode, floats()[0], floats()[1]), to)
            }
            _ => return Err(Stop::Unmodelled("this instruction")),
        })
    }

    pub(super) fn offset_pointer(&self, instruction: &Instruction, lane: usize) -> Step {
        let operand = |index: usize| self.operand(instruction, index).lane(lane);
        let indices = 1..instruction.operands.len();
        if let Some(taint) = (0..indices.end).filter_map(|index| tainted(&[operand(index)])).next() {
            return Ok(taint);
        }
        let &Value::Pointer { mut address, object } = operand(0) else {
            return Err(Stop::Unmodelled("another address space"));
        };
        let claims = instruction.claims;
        let is_inside = |address: u64| address.wrapping_sub(object.base()) <= self.memory.size(object);
        let (mut total, mut stays_inside, mut moves) = (0, is_inside(address), false);
        for (index, step) in indices.zip(instruction.details.chunks(2)) {
            let bits = self.operand_type(instruction, index).scalar.bits();
            if bits > 64 {
                return Err(Stop::Unmodelled("a wide size or index"));
            }
            let count = i128::signed(operand(index), bits);
            let offset = count * i128::from(step[0]) + i128::from(step[1]);
            total += offset as i64 as i128;
            let moved = i128::from(address) + offset as i64 as i128;
            let wraps_signed = !offset.fits(64, true) || !total.fits(64, true) || !moved.fits(64, false);
            let unsigned_offset = i128::from(count as u64).times(step[0].into()) + i128::from(step[1]);
            let wraps_unsigned =
                !unsigned_offset.fits(64, false) || !(unsigned_offset + i128::from(address)).fits(64, false);
            if (claims.has(flag::NSW) && wraps_signed) || (claims.has(flag::NUW) && wraps_unsigned) {
                return Ok(Value::Poison);
            }
            address = moved as u64;
            moves |= count != 0;
            stays_inside &= is_inside(address);
        }
        Ok(if claims.has(flag::IN_BOUNDS) && moves && !stays_inside {
            Value::Poison
        } else {
            Value::Pointer { address, object }
        })
    }
}

fn is_forbidden(instruction: &Instruction, number: f64) -> bool {
    (instruction.claims.has(flag::NO_NAN) && number.is_nan())
        || (instruction.claims.has(flag::NO_INFINITY) && number.is_infinite())
}

/// A snapshot does not hold an aggregate's length, so `poison` or `undef` is first spread over
/// more fields than ordinary code has.
fn inserted(whole: &Value, path: &[u64], part: &Value) -> Value {
    const SPREAD_FIELDS: usize = 8;
    let Some((&index, rest)) = path.split_first() else { return part.clone() };
    let mut fields = match whole {
        Value::Lanes(fields) => fields.to_vec(),
        filler => vec![filler.clone(); SPREAD_FIELDS],
    };
    fields.resize(fields.len().max(index as usize + 1), Value::Undefined);
    fields[index as usize] = inserted(&fields[index as usize], rest, part);
    Value::Lanes(fields.into())
}

fn reinterpret(value: &Value, from: Type, to: Type) -> Step {
    if from.lanes == to.lanes {
        return Ok(value.clone());
    }
    if from.scalar == Scalar::Int(1) && to.lanes == 0 && from.lanes <= 64 {
        let lanes: Vec<&Value> = (0..from.lanes as usize).map(|lane| value.lane(lane)).collect();
        let packed = || {
            Value::Int(lanes.iter().rev().fold(0, |high, lane| high << 1 | lane.word().unwrap_or_default()))
        };
        return Ok(tainted(&lanes).unwrap_or_else(packed));
    }
    let size = stored_size(from).and(stored_size(to))? as usize;
    let mut span = Span { bytes: &mut vec![0; size], states: &mut vec![Byte::Defined; size] };
    span.write(from, value)?;
    Ok(span.read(to))
}
