//! Types and values, of constants and at run time.

use num_bigint::BigInt;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scalar {
    Void,
    Int(u32),
    Float,
    Double,
    Pointer,
    Aggregate,
    Token,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Type {
    pub scalar: Scalar,
    /// Zero unless this is a fixed vector.
    pub lanes: u32,
}

impl Scalar {
    pub fn bits(self) -> u32 {
        match self {
            Self::Int(bits) => bits,
            Self::Float => 32,
            Self::Double | Self::Pointer => 64,
            Self::Void | Self::Aggregate | Self::Token | Self::Other => 0,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    Poison,
    /// `undef`, or anything computed from it. It may or may not be poison.
    Undefined,
    /// An integer of up to 64 bits, zero-extended, or the bits of a float.
    Int(u64),
    /// A wider integer, never negative.
    Wide(Rc<BigInt>),
    Pointer {
        address: u64,
        object: Object,
    },
    /// A vector, array or structure.
    Lanes(Rc<[Value]>),
    /// A constant that the interpreter has no model of.
    Unmodelled,
}

impl Value {
    pub fn is_defined(&self) -> bool {
        match self {
            Self::Int(_) | Self::Wide(_) | Self::Pointer { .. } => true,
            Self::Lanes(lanes) => lanes.iter().all(Self::is_defined),
            _ => false,
        }
    }

    /// Assigns an integer. Writing just the word spares the processor a stall on copying a value
    /// that it has only now put together.
    #[inline(always)]
    pub fn set_int(&mut self, word: u64) {
        match self {
            Self::Int(old) => *old = word,
            other => *other = Self::Int(word),
        }
    }

    /// One lane of a vector. A scalar stands for all lanes.
    pub fn lane(&self, index: usize) -> &Self {
        match self {
            Self::Lanes(lanes) => lanes.get(index).unwrap_or(&Self::Poison),
            scalar => scalar,
        }
    }

    /// A pointer to whatever lies at an address.
    pub fn pointer(address: u64) -> Self {
        Self::Pointer { address, object: Object((address >> 32) as u32) }
    }

    /// The bits of a defined scalar of up to 64 bits.
    pub fn word(&self) -> Option<u64> {
        match *self {
            Self::Int(word) | Self::Pointer { address: word, .. } => Some(word),
            _ => None,
        }
    }
}

/// An allocation. Each has 4 GiB of addresses to itself, so an address names its object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Object(pub u32);

pub enum Home {
    Argument(usize),
    Global(usize),
    Stack(usize),
    Nowhere,
}

impl Object {
    const KIND_SHIFT: u32 = 24;

    pub fn at(home: Home) -> Self {
        let (kind, index) = match home {
            Home::Nowhere => (0, 0),
            Home::Argument(index) => (1, index),
            Home::Global(index) => (2, index),
            Home::Stack(index) => (3, index),
        };
        Self(kind << Self::KIND_SHIFT | index as u32)
    }

    pub fn home(self) -> Home {
        let index = (self.0 & ((1 << Self::KIND_SHIFT) - 1)) as usize;
        match self.0 >> Self::KIND_SHIFT {
            1 => Home::Argument(index),
            2 => Home::Global(index),
            3 => Home::Stack(index),
            _ => Home::Nowhere,
        }
    }

    pub fn base(self) -> u64 {
        u64::from(self.0) << 32
    }
}

#[derive(Debug)]
pub struct Global {
    pub name: String,
    pub size: u64,
    pub is_constant: bool,
    pub contents: Contents,
}

#[derive(Debug)]
pub enum Contents {
    /// Defined elsewhere, so any contents will do.
    External,
    Bytes(Vec<u8>),
    Unmodelled,
}

#[derive(Clone, Debug)]
pub struct Constant {
    pub ty: Type,
    pub value: Value,
    /// The name, if this is a function.
    pub function: Option<Rc<str>>,
}
