//! A copy of one function, complete enough to run.

use super::{Constant, Global, Key, Type};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::ops::Range;
use std::rc::Rc;

macro_rules! opcodes {
    ($($opcode:ident $name:literal),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Opcode { $($opcode,)* Other }

        impl Opcode {
            /// Names are stable across LLVM versions; numbers are not.
            pub fn named(name: &str) -> Self {
                match name { $($name => Self::$opcode,)* _ => Self::Other }
            }
        }
    };
}

opcodes! {
    Ret "ret", Br "br", Switch "switch", Invoke "invoke", Unreachable "unreachable",
    IndirectBr "indirectbr", CallBr "callbr", CatchSwitch "catchswitch",
    Add "add", Sub "sub", Mul "mul", UDiv "udiv", SDiv "sdiv", URem "urem", SRem "srem",
    Shl "shl", LShr "lshr", AShr "ashr", And "and", Or "or", Xor "xor",
    FNeg "fneg", FAdd "fadd", FSub "fsub", FMul "fmul", FDiv "fdiv", FRem "frem",
    Trunc "trunc", ZExt "zext", SExt "sext", PtrToInt "ptrtoint", PtrToAddr "ptrtoaddr", IntToPtr "inttoptr",
    FpToUi "fptoui", FpToSi "fptosi", UiToFp "uitofp", SiToFp "sitofp", FpTrunc "fptrunc", FpExt "fpext",
    BitCast "bitcast", ICmp "icmp", FCmp "fcmp", Phi "phi", Select "select", Freeze "freeze", Call "call",
    Alloca "alloca", Load "load", Store "store", Gep "getelementptr", Fence "fence", AtomicRmw "atomicrmw",
    ExtractElement "extractelement", InsertElement "insertelement", ShuffleVector "shufflevector",
    ExtractValue "extractvalue", InsertValue "insertvalue",
}

/// What flags, attributes and metadata say of an instruction, an argument or a function.
#[derive(Clone, Copy, Debug, Default)]
pub struct Claims {
    pub flags: u64,
    /// Half-open and possibly wrapped, where [`flag::RANGE`] is set.
    pub range: (u64, u64),
}

pub mod flag {
    pub const NUW: u64 = 1 << 0;
    pub const NSW: u64 = 1 << 1;
    pub const EXACT: u64 = 1 << 2;
    pub const DISJOINT: u64 = 1 << 3;
    pub const NON_NEGATIVE: u64 = 1 << 4;
    pub const SAME_SIGN: u64 = 1 << 5;
    pub const IN_BOUNDS: u64 = 1 << 6;
    pub const VOLATILE: u64 = 1 << 7;
    pub const READS: u64 = 1 << 8;
    pub const WRITES: u64 = 1 << 9;
    pub const NO_NAN: u64 = 1 << 10;
    pub const NO_INFINITY: u64 = 1 << 11;
    /// Fast-math flags that allow more than one result.
    pub const LOOSE_FLOAT: u64 = 1 << 12;
    pub const NO_UNDEF: u64 = 1 << 13;
    pub const NON_NULL: u64 = 1 << 14;
    pub const RANGE: u64 = 1 << 15;
    pub const UNMODELLED: u64 = 1 << 16;
    /// Scoped, invariant or parallel access metadata, which a run may break unnoticed.
    pub const ALIAS_CLAIMS: u64 = 1 << 17;
    pub const TYPED_ACCESS: u64 = 1 << 18;
    /// A call of a function whose meaning LLVM knows by its name.
    pub const LIBRARY: u64 = 1 << 19;
    pub const NO_RETURN: u64 = 1 << 20;
    /// A call that no pass may drop, repeat or reorder.
    pub const OBSERVABLE: u64 = 1 << 21;
    pub const NO_ALIAS: u64 = 1 << 22;
    pub const ATOMIC: u64 = 1 << 23;
    /// A call whose pointer arguments are said to be aligned, dereferenceable or not null.
    pub const POINTER_CLAIMS: u64 = 1 << 24;
}

impl Claims {
    pub fn has(self, any_of: u64) -> bool {
        self.flags & any_of != 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operand {
    Instruction(u32),
    Argument(u32),
    Constant(u32),
}

#[derive(Debug)]
pub struct Instruction {
    pub key: Key,
    pub opcode: Opcode,
    pub ty: Type,
    pub claims: Claims,
    pub block: usize,
    /// Without blocks. A call's last operand is its callee; a switch lists its case values.
    pub operands: SmallVec<[Operand; 3]>,
    /// A predicate, an alignment and a type tag, a size, a mask or indices; a phi's incoming blocks; a stride
    /// and an offset for each index of a `getelementptr`.
    pub details: SmallVec<[u64; 4]>,
}

#[derive(Debug)]
pub struct Block {
    pub key: Key,
    pub instructions: Range<usize>,
    pub successors: SmallVec<[usize; 2]>,
    /// Once for each edge.
    pub predecessors: SmallVec<[usize; 2]>,
    /// The `!llvm.loop` node on the terminator.
    pub loop_id: Option<Key>,
}

#[derive(Debug)]
pub struct Argument {
    pub key: Key,
    pub ty: Type,
    pub claims: Claims,
    /// The alignment or dereferenceable size that a pointer needs, whichever is larger.
    pub needed_bytes: u64,
}

#[derive(Debug, Default)]
pub struct Function {
    /// Of the result, and of the function as a whole.
    pub claims: Claims,
    pub arguments: Vec<Argument>,
    pub blocks: Vec<Block>,
    pub instructions: Vec<Instruction>,
    pub constants: Vec<Constant>,
    /// A global keeps its index from step to step.
    pub globals: Vec<Rc<Global>>,
    pub blocks_by_key: FxHashMap<Key, usize>,
    pub values_by_key: FxHashMap<Key, Operand>,
}

impl Function {
    /// `None` for a block that is no longer in the function.
    pub fn block(&self, key: Key) -> Option<usize> {
        self.blocks_by_key.get(&key).copied()
    }

    /// `None` for an instruction that is no longer in the function.
    pub fn instruction(&self, key: Key) -> Option<usize> {
        match self.values_by_key.get(&key)? {
            Operand::Instruction(index) => Some(*index as usize),
            _ => None,
        }
    }

    /// Whether the blocks, by their places, have the same edges.
    pub fn has_graph_of(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|each| each.blocks.iter().map(|block| &block.successors));
        own.eq(others)
    }

    pub fn terminator(&self, block: usize) -> &Instruction {
        &self.instructions[self.blocks[block].instructions.end - 1]
    }

    #[inline]
    pub fn type_of(&self, operand: Operand) -> Type {
        match operand {
            Operand::Instruction(index) => self.instructions[index as usize].ty,
            Operand::Argument(index) => self.arguments[index as usize].ty,
            Operand::Constant(index) => self.constants[index as usize].ty,
        }
    }

    /// The name of the function that a call or invoke calls directly.
    pub fn callee(&self, call: &Instruction) -> Option<&str> {
        match (call.opcode, call.operands.last()?) {
            (Opcode::Call | Opcode::Invoke, Operand::Constant(index)) => {
                self.constants[*index as usize].function.as_deref()
            }
            _ => None,
        }
    }

    /// Whether any instruction or argument has one of these flags.
    pub fn mentions(&self, any_of: u64) -> bool {
        self.instructions.iter().any(|each| each.claims.has(any_of))
            || self.arguments.iter().any(|each| each.claims.has(any_of))
    }
}
