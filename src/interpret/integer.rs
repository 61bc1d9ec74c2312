//! Integer arithmetic at any width. Each operation is written once, on exact numbers: `i128`
//! holds the results of operands of up to 64 bits, and `BigInt` the rest.

use super::{Step, Stop, tainted};
use crate::snapshot::{Claims, Opcode, Value, flag};
use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive};
use std::ops::{BitAnd, BitOr, BitXor, Shl, Shr};
use std::rc::Rc;

pub trait Exact:
    Clone
    + Ord
    + Signed
    + From<u64>
    + ToPrimitive
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
{
    /// The value must be a defined scalar.
    fn unsigned(value: &Value) -> Self;
    fn signed(value: &Value, bits: u32) -> Self;
    fn wrapped(self, bits: u32) -> Value;
    /// Two large unsigned factors may wrap an `i128`. The product is then negative, so it fits
    /// no unsigned type, and its low bits are right.
    fn times(self, other: Self) -> Self;

    fn read(value: &Value, bits: u32, signed: bool) -> Self {
        if signed { Self::signed(value, bits) } else { Self::unsigned(value) }
    }

    fn fits(&self, bits: u32, signed: bool) -> bool {
        let rest = self.clone() >> (bits - u32::from(signed));
        rest.is_zero() || (signed && rest == -Self::one())
    }
}

impl Exact for i128 {
    fn unsigned(value: &Value) -> Self {
        value.word().unwrap_or_default().into()
    }

    fn wrapped(self, bits: u32) -> Value {
        Value::Int(self as u64 & (u64::MAX >> (64 - bits)))
    }

    fn times(self, other: Self) -> Self {
        self.wrapping_mul(other)
    }

    fn signed(value: &Value, bits: u32) -> Self {
        (((Self::unsigned(value) as i64) << (64 - bits)) >> (64 - bits)).into()
    }
}

impl Exact for BigInt {
    fn unsigned(value: &Value) -> Self {
        match value {
            Value::Wide(number) => (**number).clone(),
            narrow => i128::unsigned(narrow).into(),
        }
    }

    fn signed(value: &Value, bits: u32) -> Self {
        let number = Self::unsigned(value);
        if number.bit((bits - 1).into()) { number - (Self::from(1) << bits) } else { number }
    }

    fn wrapped(self, bits: u32) -> Value {
        let low: Self = self & ((Self::from(1) << bits) - 1);
        if bits <= 64 { Value::Int(low.to_u64().unwrap_or_default()) } else { Value::Wide(Rc::new(low)) }
    }

    fn times(self, other: Self) -> Self {
        self * other
    }
}

/// Calls a generic function with the cheapest exact type for a width.
macro_rules! exactly {
    ($bits:expr, $function:ident($($argument:expr),* $(,)?)) => {
        if $bits <= 64 { $function::<i128>($($argument),*) } else { $function::<num_bigint::BigInt>($($argument),*) }
    };
}
pub(crate) use exactly;

pub fn from_signed(number: i64, bits: u32) -> Value {
    if bits <= 64 { i128::from(number).wrapped(bits) } else { BigInt::from(number).wrapped(bits) }
}

/// A defined integer as LLVM prints it.
pub fn show(value: &Value, bits: u32) -> String {
    BigInt::read(value, bits, bits > 1).to_string()
}

pub(super) fn binary(opcode: Opcode, claims: Claims, bits: u32, left: &Value, right: &Value) -> Step {
    if matches!(opcode, Opcode::UDiv | Opcode::SDiv | Opcode::URem | Opcode::SRem) {
        return exactly!(bits, divide(opcode, claims, bits, left, right));
    }
    Ok(tainted(&[left, right]).unwrap_or_else(|| exactly!(bits, combine(opcode, claims, bits, left, right))))
}

/// The unwrapped result of an addition, subtraction, multiplication or left shift.
#[inline(always)]
pub(super) fn unbounded<N: Exact>(opcode: Opcode, bits: u32, signed: bool, left: &Value, right: &Value) -> N {
    let (first, second) = (N::read(left, bits, signed), N::read(right, bits, signed));
    match opcode {
        Opcode::Add => first + second,
        Opcode::Sub => first - second,
        Opcode::Mul => first.times(second),
        _ => first << N::unsigned(right).to_u32().unwrap_or_default(),
    }
}

#[inline(always)]
pub(super) fn combine<N: Exact>(
    opcode: Opcode,
    claims: Claims,
    bits: u32,
    left: &Value,
    right: &Value,
) -> Value {
    let (first, second) = (N::unsigned(left), N::unsigned(right));
    let is_shift = matches!(opcode, Opcode::Shl | Opcode::LShr | Opcode::AShr);
    if is_shift && second >= N::from(u64::from(bits)) {
        return Value::Poison;
    }
    let result = match opcode {
        Opcode::And => first & second,
        Opcode::Xor => first ^ second,
        Opcode::Or if claims.has(flag::DISJOINT) && !(first.clone() & second.clone()).is_zero() => {
            return Value::Poison;
        }
        Opcode::Or => first | second,
        Opcode::LShr | Opcode::AShr => {
            let (whole, amount) =
                (N::read(left, bits, opcode == Opcode::AShr), second.to_u32().unwrap_or_default());
            let shifted = whole.clone() >> amount;
            if claims.has(flag::EXACT) && shifted.clone() << amount != whole {
                return Value::Poison;
            }
            shifted
        }
        _ => {
            let result: N = unbounded(opcode, bits, false, left, right);
            if (claims.has(flag::NUW) && !result.fits(bits, false))
                || (claims.has(flag::NSW)
                    && !unbounded::<N>(opcode, bits, true, left, right).fits(bits, true))
            {
                return Value::Poison;
            }
            result
        }
    };
    result.wrapped(bits)
}

fn divide<N: Exact>(opcode: Opcode, claims: Claims, bits: u32, left: &Value, right: &Value) -> Step {
    let signed = matches!(opcode, Opcode::SDiv | Opcode::SRem);
    let divisor = N::read(right, bits, signed);
    if *right == Value::Undefined || (!left.is_defined() && divisor == -N::one()) {
        return Err(Stop::Unmodelled("a division that may be undefined"));
    }
    if *right == Value::Poison || divisor.is_zero() {
        return Err(Stop::UndefinedBehaviour("division by zero or poison"));
    }
    if let Some(taint) = tainted(&[left]) {
        return Ok(taint);
    }
    let dividend = N::read(left, bits, signed);
    let (quotient, remainder) = (dividend.clone() / divisor.clone(), dividend % divisor);
    if !quotient.fits(bits, signed) {
        return Err(Stop::UndefinedBehaviour("division overflow"));
    }
    Ok(match opcode {
        Opcode::URem | Opcode::SRem => remainder.wrapped(bits),
        _ if claims.has(flag::EXACT) && !remainder.is_zero() => Value::Poison,
        _ => quotient.wrapped(bits),
    })
}

/// LLVM's numbers for the integer predicates, which its C API fixes.
pub mod predicate {
    pub const EQ: u64 = 32;
    pub const NE: u64 = 33;
    pub const UGT: u64 = 34;
    pub const UGE: u64 = 35;
    pub const ULT: u64 = 36;
    pub const SGT: u64 = 38;
    pub const SGE: u64 = 39;
    pub const SLT: u64 = 40;
    pub const SLE: u64 = 41;
}

/// Compares two defined integers or pointers.
#[inline(always)]
pub fn holds(code: u64, bits: u32, left: &Value, right: &Value) -> bool {
    #[inline]
    fn order<N: Exact>(bits: u32, signed: bool, left: &Value, right: &Value) -> std::cmp::Ordering {
        N::read(left, bits, signed).cmp(&N::read(right, bits, signed))
    }
    use predicate::*;
    let order = exactly!(bits, order(bits, code >= SGT, left, right));
    match code {
        EQ => order.is_eq(),
        NE => order.is_ne(),
        UGT | SGT => order.is_gt(),
        UGE | SGE => order.is_ge(),
        ULT | SLT => order.is_lt(),
        _ => order.is_le(),
    }
}

pub(super) fn is_negative(value: &Value, bits: u32) -> bool {
    holds(predicate::SLT, bits, value, &Value::Int(0))
}

/// Whether a defined value lies in a half-open range that may wrap.
pub fn within(value: &Value, bits: u32, low: &Value, high: &Value) -> bool {
    let (above, below) = (holds(predicate::UGE, bits, value, low), holds(predicate::ULT, bits, value, high));
    if holds(predicate::UGT, bits, low, high) { above || below } else { above && below }
}

/// Truncates or extends a defined integer or pointer.
#[inline(always)]
pub fn resize(value: &Value, from: u32, to: u32, signed: bool) -> Value {
    fn convert<N: Exact>(value: &Value, from: u32, to: u32, signed: bool) -> Value {
        N::read(value, from, signed).wrapped(to)
    }
    exactly!(from.max(to), convert(value, from, to, signed))
}

#[inline(always)]
pub(super) fn cast(opcode: Opcode, claims: Claims, from: u32, to: u32, value: &Value) -> Value {
    let result = resize(value, from, to, opcode == Opcode::SExt);
    let loses = |signed: bool| resize(&result, to, from, signed) != *value;
    let is_poison = (claims.has(flag::NUW) && loses(false))
        || (claims.has(flag::NSW) && loses(true))
        || (claims.has(flag::NON_NEGATIVE) && is_negative(value, from));
    if is_poison { Value::Poison } else { result }
}
