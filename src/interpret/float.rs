//! `float` and `double`. Both are computed as doubles, which hold a float's sums, products,
//! quotients and roots closely enough that rounding twice changes nothing.

use super::integer::Exact;
use crate::snapshot::{Opcode, Scalar, Value};
use num_bigint::BigInt;
use num_traits::{FromPrimitive, ToPrimitive};

pub fn read(value: &Value, ty: Scalar) -> f64 {
    let bits = value.word().unwrap_or_default();
    if ty == Scalar::Float { f32::from_bits(bits as u32).into() } else { f64::from_bits(bits) }
}

pub fn write(number: f64, ty: Scalar) -> Value {
    Value::Int(if ty == Scalar::Float { (number as f32).to_bits().into() } else { number.to_bits() })
}

pub fn binary(opcode: Opcode, left: f64, right: f64) -> f64 {
    match opcode {
        Opcode::FAdd => left + right,
        Opcode::FSub => left - right,
        Opcode::FMul => left * right,
        Opcode::FDiv => left / right,
        _ => left % right,
    }
}

/// A float predicate is a set of the outcomes equal, greater, less and unordered.
pub fn holds(predicate: u64, left: f64, right: f64) -> bool {
    let outcome = match left.partial_cmp(&right) {
        Some(std::cmp::Ordering::Equal) => 1,
        Some(std::cmp::Ordering::Greater) => 2,
        Some(std::cmp::Ordering::Less) => 4,
        None => 8,
    };
    predicate & outcome != 0
}

pub fn to_integer(number: f64, bits: u32, signed: bool) -> Value {
    BigInt::from_f64(number.trunc())
        .filter(|whole| whole.fits(bits, signed))
        .map_or(Value::Poison, |whole| whole.wrapped(bits))
}

/// `None` for an integer too wide to round in one step.
pub fn from_integer(value: &Value, bits: u32, signed: bool, ty: Scalar) -> Option<Value> {
    let whole = BigInt::read(value, bits, signed).to_i128()?;
    Some(write(if ty == Scalar::Float { (whole as f32).into() } else { whole as f64 }, ty))
}
