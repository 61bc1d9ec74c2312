//! Inputs for a function. They depend only on the function and a number, so any run can be repeated.

use super::{float, integer};
use crate::snapshot::{Argument, Function, Home, Object, Opcode, Operand, Scalar, Value, flag};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

/// Each pointer argument points into a buffer of this size, with room to count downwards.
pub const BUFFER_BYTES: u64 = 2048;
pub(super) const BUFFER_START: u64 = 512;

const PATTERN_BYTES: usize = 4096;

/// What memory holds at first: small 32-bit numbers, small 64-bit numbers, or strings. Small
/// numbers keep loaded bounds and indices in range.
static PATTERNS: LazyLock<[Vec<u8>; 3]> = LazyLock::new(|| {
    let mut random = SplitMix64::seed_from_u64(1);
    [4, 8, 1].map(|width| {
        let byte = |index: usize| match width {
            1 if random.random_ratio(5, 6) => random.random(),
            1 => 0,
            _ if index.is_multiple_of(width) => random.random_range(0..10),
            _ => 0,
        };
        (0..PATTERN_BYTES).map(byte).collect()
    })
});

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Input {
    pub pattern: u8,
    /// Integers, sign-extended; floats, as quarters; pointers, as addresses.
    pub arguments: Vec<i64>,
}

impl Input {
    /// The first inputs are small, to enter and leave loops. Later ones try the function's own
    /// constants and the wrap boundaries, and let pointers overlap.
    pub fn nth(function: &Function, number: u32) -> Self {
        let mut random = SplitMix64::seed_from_u64(number.into());
        let is_pointer = |argument: &Argument| argument.ty.scalar == Scalar::Pointer;
        let may_overlap = number % 3 == 1 && !function.mentions(flag::NO_ALIAS | flag::TYPED_ACCESS);
        let shared = function.arguments.iter().position(is_pointer).filter(|_| may_overlap);
        let arguments = function.arguments.iter().enumerate().map(|(index, argument)| {
            let (small, choice) = (random.random_range(2..=8), random.random::<u32>());
            match argument.ty.scalar {
                Scalar::Pointer => {
                    let step = argument.needed_bytes.next_power_of_two().clamp(8, BUFFER_START);
                    let offset = if shared.is_some() { u64::from(choice % 2) * step } else { 0 };
                    (Object::at(Home::Argument(shared.unwrap_or(index))).base() + BUFFER_START + offset)
                        as i64
                }
                _ if argument.claims.has(flag::RANGE) => {
                    argument.claims.range.0.wrapping_add(u64::from(number % 4)) as i64
                }
                Scalar::Int(1) if number < 2 => i64::from(number == 0),
                Scalar::Int(1) => i64::from(choice % 2),
                Scalar::Int(bits) if number >= 2 => unusual(function, bits, choice).unwrap_or(small),
                _ => small,
            }
        });
        Self { pattern: (number % 3) as u8, arguments: arguments.collect() }
    }

    pub fn value(&self, function: &Function, index: usize) -> Value {
        let (ty, number) = (function.arguments[index].ty, self.arguments[index]);
        let scalar = |lane: u32| match ty.scalar {
            Scalar::Int(bits) => integer::from_signed(number.wrapping_add(lane.into()), bits),
            Scalar::Float | Scalar::Double => float::write(number as f64 / 4.0, ty.scalar),
            Scalar::Pointer => Value::pointer(number as u64),
            _ => Value::Undefined,
        };
        if ty.lanes == 0 { scalar(0) } else { Value::Lanes((0..ty.lanes).map(scalar).collect()) }
    }

    /// An argument in words.
    pub fn describe(&self, function: &Function, index: usize) -> String {
        let (ty, value) = (function.arguments[index].ty, self.value(function, index));
        match (ty.scalar, value.lane(0)) {
            (_, Value::Pointer { address, object }) => match object.home() {
                Home::Argument(buffer) => {
                    format!("buffer {buffer} + {}", address - object.base() - BUFFER_START)
                }
                _ => address.to_string(),
            },
            (Scalar::Int(bits), first) => integer::show(first, bits),
            (Scalar::Float | Scalar::Double, first) => format!("{:?}", float::read(first, ty.scalar)),
            _ => "undef".to_owned(),
        }
    }

    /// The first contents of an external global, or of the buffer that is named by its number.
    pub fn contents(&self, name: &str, size: u64) -> Vec<u8> {
        let pattern = &PATTERNS[usize::from(self.pattern) % PATTERNS.len()];
        let mut start = name.bytes().map(usize::from).sum::<usize>() * 40 % PATTERN_BYTES;
        let mut bytes = Vec::with_capacity(size as usize);
        while bytes.len() < size as usize {
            let length = (size as usize - bytes.len()).min(PATTERN_BYTES - start);
            bytes.extend_from_slice(&pattern[start..start + length]);
            start = 0;
        }
        bytes
    }
}

fn unusual(function: &Function, bits: u32, choice: u32) -> Option<i64> {
    let (pick, nudge) = (choice as usize >> 8, i64::from(choice >> 4 & 3) - 1);
    match choice % 10 {
        0 => Some(nudge),
        1 => Some((i64::MAX >> (64 - bits.min(64))).wrapping_add(nudge)),
        2 => Some(9 + (pick % 12) as i64),
        3 => {
            let compares = function
                .instructions
                .iter()
                .filter(|each| matches!(each.opcode, Opcode::ICmp | Opcode::Switch));
            let bounds = compares.flat_map(|each| &each.operands).filter_map(|operand| match operand {
                Operand::Constant(index) => function.constants[*index as usize].value.word(),
                _ => None,
            });
            let bounds: Vec<u64> = bounds.collect();
            Some((bounds[pick.checked_rem(bounds.len())?] as i64).wrapping_add(nudge))
        }
        _ => None,
    }
}
