//! Reading a value, and changing it in place.

use super::{Block, Type, Value, block, value};
use crate::llvm::ffi;
use crate::snapshot::Scalar;
use llvm_sys::LLVMLinkage;
use llvm_sys::core::*;
use llvm_sys::prelude::*;
use std::ffi::CString;
use std::marker::PhantomData;

macro_rules! kinds {
    ($($test:ident $is_a:ident),* $(,)?) => {
        $(pub fn $test(self) -> bool { !llvm!($is_a(self.0)).is_null() })*
    };
}

impl<'m> Value<'m> {
    kinds! {
        is_instruction LLVMIsAInstruction, is_phi LLVMIsAPHINode, is_terminator LLVMIsATerminatorInst,
        is_constant LLVMIsAConstant, is_undefined LLVMIsAUndefValue, is_null_pointer LLVMIsAConstantPointerNull,
        is_store LLVMIsAStoreInst, is_load LLVMIsALoadInst, is_call LLVMIsACallInst, is_return LLVMIsAReturnInst,
        is_compare LLVMIsAICmpInst, is_address LLVMIsAGetElementPtrInst, is_arithmetic LLVMIsABinaryOperator,
        is_cast LLVMIsACastInst, is_intrinsic_call LLVMIsAIntrinsicInst,
    }

    pub fn ty(self) -> Type<'m> {
        Type(llvm!(LLVMTypeOf(self.0)), PhantomData)
    }

    pub fn name(self) -> String {
        let mut length = 0;
        let start = llvm!(LLVMGetValueName2(self.0, &mut length));
        String::from_utf8_lossy(llvm!(std::slice::from_raw_parts(start.cast(), length))).into_owned()
    }

    pub fn set_name(self, name: &str) {
        let name = CString::new(name).unwrap_or_default();
        llvm!(LLVMSetValueName2(self.0, name.as_ptr(), name.count_bytes()));
    }

    pub fn as_operand(self) -> String {
        llvm!(ffi::sf_operand_text(self.0, false).read()).into_owned()
    }

    pub fn as_number(self) -> Option<i64> {
        let is_narrow = !llvm!(LLVMIsAConstantInt(self.0)).is_null()
            && matches!(self.ty().scalar(), Some(Scalar::Int(..=64)));
        is_narrow.then(|| llvm!(LLVMConstIntGetSExtValue(self.0)))
    }

    pub fn is_used(self) -> bool {
        !llvm!(LLVMGetFirstUse(self.0)).is_null()
    }

    pub fn replace_uses(self, other: Self) {
        llvm!(LLVMReplaceAllUsesWith(self.0, other.0));
    }

    pub(super) fn instruction(self) -> LLVMValueRef {
        assert!(self.is_instruction());
        self.0
    }

    pub fn block(self) -> Block<'m> {
        block(llvm!(LLVMGetInstructionParent(self.instruction())))
    }

    pub fn operands(self) -> Vec<Self> {
        (0..llvm!(LLVMGetNumOperands(self.instruction())) as u32)
            .map(|index| value(llvm!(LLVMGetOperand(self.0, index))))
            .collect()
    }

    pub fn set_operand(self, index: usize, operand: Self) {
        assert!(index < self.operands().len());
        llvm!(LLVMSetOperand(self.0, index as u32, operand.0));
    }

    pub fn successor_count(self) -> usize {
        if self.is_terminator() { llvm!(LLVMGetNumSuccessors(self.0)) as usize } else { 0 }
    }

    pub fn incoming_blocks(self) -> Vec<Block<'m>> {
        let count = if self.is_phi() { llvm!(LLVMCountIncoming(self.0)) } else { 0 };
        (0..count).map(|index| block(llvm!(LLVMGetIncomingBlock(self.0, index)))).collect()
    }

    pub fn add_incoming(self, mut incoming: Self, mut from: Block<'m>) {
        assert!(self.is_phi());
        llvm!(LLVMAddIncoming(self.0, &mut incoming.0, &mut from.0, 1));
    }

    /// Erases an instruction or a global variable that nothing uses.
    pub fn erase(self) {
        if self.is_instruction() {
            llvm!(LLVMInstructionEraseFromParent(self.0));
        } else if !llvm!(LLVMIsAGlobalVariable(self.0)).is_null() {
            llvm!(LLVMDeleteGlobal(self.0));
        }
    }

    /// Turns a global variable into a plain external one.
    pub fn drop_initializer(self) {
        if !llvm!(LLVMIsAGlobalVariable(self.0)).is_null() {
            llvm!(LLVMSetInitializer(self.0, std::ptr::null_mut()));
            llvm!(LLVMSetLinkage(self.0, LLVMLinkage::LLVMExternalLinkage));
        }
    }

    pub fn has_flags(self) -> bool {
        llvm!(ffi::sf_has_flags(self.instruction()))
    }

    pub fn drop_flags(self) {
        llvm!(ffi::sf_drop_flags(self.instruction()));
    }

    /// The predicate is one of LLVM's ten for integers.
    pub fn set_predicate(self, predicate: u64) {
        assert!(self.is_compare());
        llvm!(ffi::sf_set_predicate(self.0, predicate as u32));
    }

    /// Of an instruction, a function or a variable.
    pub fn has_metadata(self) -> bool {
        llvm!(ffi::sf_has_metadata(self.0))
    }

    pub fn drop_metadata(self) {
        llvm!(ffi::sf_drop_metadata(self.0));
    }

    /// How many attributes a function or a call has, over all its positions.
    pub fn attribute_count(self) -> usize {
        llvm!(ffi::sf_drop_attribute(self.0, usize::MAX))
    }

    pub fn drop_attribute(self, index: usize) {
        llvm!(ffi::sf_drop_attribute(self.0, index));
    }

    fn loop_id_kind(self) -> u32 {
        llvm!(LLVMGetMDKindIDInContext(LLVMGetTypeContext(self.ty().0), c"llvm.loop".as_ptr(), 9))
    }

    pub fn has_loop_id(self) -> bool {
        !llvm!(LLVMGetMetadata(self.instruction(), self.loop_id_kind())).is_null()
    }

    pub fn copy_loop_id(self, from: Self) {
        llvm!(LLVMSetMetadata(
            self.instruction(),
            self.loop_id_kind(),
            LLVMGetMetadata(from.instruction(), self.loop_id_kind())
        ));
    }
}
