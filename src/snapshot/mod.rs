//! Plain copies of a function and of LLVM's caches. Nothing here points into LLVM.

mod caches;
mod function;
mod scev;
mod shape;
mod value;

pub use caches::*;
pub use function::*;
pub use scev::*;
pub use shape::{Loop, Shape};
pub use value::*;

/// The identity of a block, value, loop or access. It stays the same from step to step, and no
/// other object of the case gets it after a deletion.
pub type Key = u64;

/// A function at one step, with its recomputed dominator tree and loops.
#[derive(Debug)]
pub struct Snapshot {
    pub function: Function,
    /// Steps that leave the CFG alone share it.
    pub shape: std::rc::Rc<Shape>,
}
