//! Adding instructions.

use super::{Block, Type, Value, block, value};
use crate::llvm::ffi;
use crate::snapshot::Scalar;
use llvm_sys::LLVMIntPredicate;
use llvm_sys::core::*;
use llvm_sys::prelude::*;

impl<'m> Value<'m> {
    pub(super) fn build_before(self, build: impl FnOnce(LLVMBuilderRef) -> LLVMValueRef) -> Self {
        let builder = llvm!(LLVMCreateBuilderInContext(LLVMGetTypeContext(self.ty().0)));
        llvm!(LLVMPositionBuilderBefore(builder, self.instruction()));
        let built = build(builder);
        llvm!(LLVMDisposeBuilder(builder));
        value(built)
    }

    pub fn insert_copy_of(self, original: Self) -> Self {
        self.build_before(|builder| {
            let copy = llvm!(LLVMInstructionClone(original.instruction()));
            llvm!(LLVMInsertIntoBuilder(builder, copy));
            copy
        })
    }

    pub fn insert_store(self, stored: Self, pointer: Self) {
        self.build_before(|builder| llvm!(LLVMBuildStore(builder, stored.0, pointer.0)));
    }

    /// An integer or a pointer as an integer of this type.
    pub fn insert_cast(self, of: Self, to: Type<'m>) -> Self {
        self.build_before(|builder| match of.ty().scalar() {
            Some(Scalar::Pointer) => llvm!(LLVMBuildPtrToInt(builder, of.0, to.0, c"probe".as_ptr())),
            _ => llvm!(LLVMBuildIntCast2(builder, of.0, to.0, 0, c"probe".as_ptr())),
        })
    }

    pub fn insert_sum(self, left: Self, right: Self) -> Self {
        self.build_before(|builder| llvm!(LLVMBuildAdd(builder, left.0, right.0, c"probe".as_ptr())))
    }

    /// One of the operands must not be a constant.
    pub fn insert_compare(self, predicate: u64, left: Self, right: Self) -> Self {
        let compare = self.build_before(|builder| {
            llvm!(LLVMBuildICmp(builder, LLVMIntPredicate::LLVMIntEQ, left.0, right.0, c"probe".as_ptr()))
        });
        compare.set_predicate(predicate);
        compare
    }

    pub fn insert_load(self, ty: Type<'m>, pointer: Self, is_volatile: bool) -> Self {
        let load =
            self.build_before(|builder| llvm!(LLVMBuildLoad2(builder, ty.0, pointer.0, c"probe".as_ptr())));
        llvm!(LLVMSetVolatile(load.0, is_volatile.into()));
        load
    }

    pub fn insert_phi(self, ty: Type<'m>) -> Self {
        self.build_before(|builder| llvm!(LLVMBuildPhi(builder, ty.0, c"probe".as_ptr())))
    }

    /// Moves this instruction, which is no phi, and those after it to a new block, and gives that.
    pub fn split_block(self) -> Block<'m> {
        block(llvm!(ffi::sf_split_block(self.instruction())))
    }
}
