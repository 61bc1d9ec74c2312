//! The objects of one run. Each is filled when first touched.

use super::input::BUFFER_BYTES;
use super::integer::Exact;
use super::{Input, Step, Stop, required};
use crate::snapshot::{Contents, Function, Home, Object, Scalar, Type, Value, flag};
use num_bigint::{BigInt, Sign};

const LARGEST_STACK_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Byte {
    Defined,
    Undefined,
    Poison,
}

#[derive(Clone, Debug)]
pub struct Allocation {
    pub bytes: Vec<u8>,
    pub states: Vec<Byte>,
    pub written: bool,
    alive: bool,
}

impl Allocation {
    fn of(bytes: Vec<u8>, state: Byte) -> Self {
        Self { states: vec![state; bytes.len()], bytes, written: false, alive: true }
    }

    /// An argument's buffer or a global, before the function runs.
    pub fn initial(function: &Function, input: &Input, object: Object) -> Step<Self> {
        let bytes = match object.home() {
            Home::Argument(index) => input.contents(&index.to_string(), BUFFER_BYTES),
            Home::Global(index) => match function.globals.get(index).map(|global| (global, &global.contents))
            {
                Some((global, Contents::External)) => input.contents(&global.name, global.size),
                Some((_, Contents::Bytes(bytes))) => bytes.clone(),
                _ => return Err(Stop::Unmodelled("a global's initializer")),
            },
            _ => return Err(Stop::UndefinedBehaviour("access through a wild pointer")),
        };
        Ok(Self::of(bytes, Byte::Defined))
    }
}

/// The bytes of one access.
pub struct Span<'a> {
    pub bytes: &'a mut [u8],
    pub states: &'a mut [Byte],
}

pub struct Memory<'a> {
    function: &'a Function,
    input: &'a Input,
    /// What the caller can see.
    pub shared: Vec<(Object, Allocation)>,
    stack: Vec<Allocation>,
    stack_bytes: u64,
}

impl<'a> Memory<'a> {
    pub fn new(function: &'a Function, input: &'a Input) -> Self {
        Self { function, input, shared: Vec::new(), stack: Vec::new(), stack_bytes: 0 }
    }

    pub fn allocate(&mut self, size: u64) -> Step {
        self.stack_bytes = self.stack_bytes.saturating_add(size);
        if self.stack_bytes > LARGEST_STACK_BYTES {
            return Err(Stop::Unmodelled("a very large allocation"));
        }
        self.stack.push(Allocation::of(vec![0; size as usize], Byte::Undefined));
        Ok(Value::pointer(Object::at(Home::Stack(self.stack.len() - 1)).base()))
    }

    /// Starts or ends the life of a stack object. Either way its contents are lost.
    pub fn set_alive(&mut self, pointer: &Value, alive: bool) -> Step<()> {
        let allocation = match pointer {
            Value::Poison => return Ok(()),
            Value::Pointer { address, object } if *address == object.base() => match object.home() {
                Home::Stack(index) => self.stack.get_mut(index),
                _ => None,
            },
            _ => None,
        };
        let allocation = allocation.ok_or(Stop::Unmodelled("the lifetime of another object"))?;
        allocation.alive = alive;
        allocation.states.fill(Byte::Undefined);
        Ok(())
    }

    pub fn size(&self, object: Object) -> u64 {
        match object.home() {
            Home::Argument(index) if index < self.function.arguments.len() => BUFFER_BYTES,
            Home::Global(index) => self.function.globals.get(index).map_or(0, |global| global.size),
            Home::Stack(index) => self.stack.get(index).map_or(0, |allocation| allocation.bytes.len() as u64),
            _ => 0,
        }
    }

    fn may_write(&self, object: Object) -> Step<()> {
        let is_promised_unwritten = match object.home() {
            Home::Stack(_) => return Ok(()),
            Home::Global(index) if self.function.globals[index].is_constant => {
                return Err(Stop::UndefinedBehaviour("store to a constant"));
            }
            Home::Argument(index) => !self.function.arguments[index].claims.has(flag::WRITES),
            _ => false,
        };
        if is_promised_unwritten || !self.function.claims.has(flag::WRITES) {
            return Err(Stop::Unmodelled("a store that attributes may forbid"));
        }
        Ok(())
    }

    pub fn span(&mut self, pointer: &Value, size: u64, alignment: u64, writes: bool) -> Step<Span<'_>> {
        let address = required(pointer, "access through poison")?;
        let &Value::Pointer { object, .. } = pointer else {
            return Err(Stop::Unmodelled("another address space"));
        };
        let offset = address.wrapping_sub(object.base());
        if size == 0 {
            return Ok(Span { bytes: &mut [], states: &mut [] });
        }
        if offset.checked_add(size).is_none_or(|end| end > self.size(object)) {
            return Err(Stop::UndefinedBehaviour("access out of bounds"));
        }
        if address & (alignment - 1) != 0 {
            return Err(Stop::UndefinedBehaviour("misaligned access"));
        }
        if writes {
            self.may_write(object)?;
        }
        let allocation = match (object.home(), self.shared.iter().position(|(each, _)| *each == object)) {
            (Home::Stack(index), _) => &mut self.stack[index],
            (_, Some(index)) => &mut self.shared[index].1,
            (_, None) => {
                let index = self.shared.len();
                self.shared.push((object, Allocation::initial(self.function, self.input, object)?));
                &mut self.shared[index].1
            }
        };
        if !allocation.alive {
            return Err(Stop::Unmodelled("an access outside a lifetime"));
        }
        allocation.written |= writes;
        let range = offset as usize..(offset + size) as usize;
        Ok(Span { bytes: &mut allocation.bytes[range.clone()], states: &mut allocation.states[range] })
    }
}

/// The bytes that a value of this type takes in memory.
pub fn stored_size(ty: Type) -> Step<u64> {
    match ty.scalar.bits() {
        0 => Err(Stop::Unmodelled("this type in memory")),
        bits if ty.lanes > 0 && !bits.is_multiple_of(8) => Err(Stop::Unmodelled("packed vectors in memory")),
        bits => Ok(u64::from(bits.div_ceil(8)) * u64::from(ty.lanes.max(1))),
    }
}

impl Span<'_> {
    pub fn read(&self, ty: Type) -> Value {
        let size = self.bytes.len() / ty.lanes.max(1) as usize;
        let lane = |index: usize| {
            read_scalar(&self.bytes[index * size..][..size], &self.states[index * size..][..size], ty.scalar)
        };
        if ty.lanes == 0 { lane(0) } else { Value::Lanes((0..ty.lanes as usize).map(lane).collect()) }
    }

    pub fn write(&mut self, ty: Type, value: &Value) -> Step<()> {
        let size = self.bytes.len() / ty.lanes.max(1) as usize;
        for (index, (bytes, states)) in
            self.bytes.chunks_mut(size).zip(self.states.chunks_mut(size)).enumerate()
        {
            states.fill(Byte::Defined);
            match value.lane(index) {
                Value::Poison => states.fill(Byte::Poison),
                // Memory keeps only the address, so that must name the pointer's object.
                pointer @ Value::Pointer { address, .. } if *pointer != Value::pointer(*address) => {
                    return Err(Stop::Unmodelled("storing a pointer far outside its object"));
                }
                Value::Int(word) | Value::Pointer { address: word, .. } => {
                    bytes.copy_from_slice(&word.to_le_bytes()[..size])
                }
                Value::Wide(number) => {
                    let digits = number.to_bytes_le().1;
                    bytes.fill(0);
                    bytes[..digits.len()].copy_from_slice(&digits);
                }
                _ => states.fill(Byte::Undefined),
            }
        }
        Ok(())
    }
}

fn read_scalar(bytes: &[u8], states: &[Byte], ty: Scalar) -> Value {
    let spare_bits = bytes.len() as u32 * 8 - ty.bits();
    match states.iter().max() {
        Some(Byte::Poison) => Value::Poison,
        Some(Byte::Undefined) => Value::Undefined,
        // Only a store of the same odd width defines such a load.
        _ if bytes[bytes.len() - 1].leading_zeros() < spare_bits => Value::Undefined,
        _ if bytes.len() > 8 => BigInt::from_bytes_le(Sign::Plus, bytes).wrapped(ty.bits()),
        _ => {
            let word = bytes.iter().rev().fold(0, |high, &byte| high << 8 | u64::from(byte));
            if ty == Scalar::Pointer { Value::pointer(word) } else { Value::Int(word) }
        }
    }
}
