//! Adding instructions.

use super::{Type, Value, value};
use crate::snapshot::Scalar;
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

    pub fn insert_sum(self, left: Self, right: Self) {
        self.build_before(|builder| llvm!(LLVMBuildAdd(builder, left.0, right.0, c"probe".as_ptr())));
    }
}
