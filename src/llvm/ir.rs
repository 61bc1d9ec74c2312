//! Handles on a module's functions, blocks and values, for editing it.
//!
//! Every `unsafe` block here rests on the same facts: a handle borrows its module, so what it
//! names is alive unless it was given to a method that says it erases; and an accessor for one
//! kind of value follows a test of that kind. Edits may leave invalid IR, so verify afterwards.

use super::ffi;
use super::module::{Module, take_message, tidy};
use super::read_constants::read_type;
use crate::snapshot::Scalar;
use llvm_sys::core::*;
use llvm_sys::debuginfo::LLVMStripModuleDebugInfo;
use llvm_sys::prelude::*;
use llvm_sys::{LLVMAttributeFunctionIndex, LLVMLinkage};
use std::ffi::CString;
use std::marker::PhantomData;

/// Calls LLVM under the contract at the top of this file.
macro_rules! llvm {
    ($call:expr) => {{
        // SAFETY: see the module's documentation.
        unsafe { $call }
    }};
}

macro_rules! handle {
    ($name:ident, $raw:ty) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $name<'m>($raw, PhantomData<&'m ()>);
    };
    ($name:ident) => {
        handle!($name, LLVMValueRef);

        impl $name<'_> {
            pub(super) fn from_raw(raw: LLVMValueRef) -> Option<Self> {
                (!raw.is_null()).then_some(Self(raw, PhantomData))
            }
        }
    };
}

handle!(Function);
handle!(Block, LLVMBasicBlockRef);
handle!(Value);
handle!(Type, LLVMTypeRef);

type Link<T> = unsafe extern "C" fn(*mut T) -> *mut T;

fn chain<T>(first: *mut T, next: Link<T>) -> impl Iterator<Item = *mut T> {
    let present = |raw: *mut T| (!raw.is_null()).then_some(raw);
    std::iter::successors(present(first), move |&raw| present(llvm!(next(raw))))
}

fn value<'m>(raw: LLVMValueRef) -> Value<'m> {
    Value(raw, PhantomData)
}

fn block<'m>(raw: LLVMBasicBlockRef) -> Block<'m> {
    Block(raw, PhantomData)
}

impl Module {
    pub fn functions(&self) -> Vec<Function<'_>> {
        chain(llvm!(LLVMGetFirstFunction(self.raw)), LLVMGetNextFunction)
            .filter_map(Function::from_raw)
            .collect()
    }

    pub fn definitions(&self) -> Vec<Function<'_>> {
        self.functions().into_iter().filter(|function| function.has_body()).collect()
    }

    pub fn variables(&self) -> Vec<Value<'_>> {
        chain(llvm!(LLVMGetFirstGlobal(self.raw)), LLVMGetNextGlobal).map(value).collect()
    }

    pub fn strip_debug_info(&self) {
        llvm!(LLVMStripModuleDebugInfo(self.raw));
    }

    pub fn drop_named_metadata(&self) {
        llvm!(ffi::sf_drop_named_metadata(self.raw));
    }

    pub fn drop_triple(&self) {
        llvm!(LLVMSetTarget(self.raw, c"".as_ptr()));
    }

    /// The layout must be well formed.
    pub fn set_data_layout(&self, layout: &'static std::ffi::CStr) {
        llvm!(LLVMSetDataLayout(self.raw, layout.as_ptr()));
    }

    pub fn data_layout(&self) -> String {
        llvm!(std::ffi::CStr::from_ptr(LLVMGetDataLayoutStr(self.raw))).to_string_lossy().into_owned()
    }

    pub fn integer(&self, bits: u32) -> Type<'_> {
        Type(llvm!(LLVMIntTypeInContext(self.context, bits)), PhantomData)
    }

    pub fn boolean(&self) -> Type<'_> {
        self.integer(1)
    }

    pub fn void(&self) -> Type<'_> {
        Type(llvm!(LLVMVoidTypeInContext(self.context)), PhantomData)
    }
}

impl<'m> Function<'m> {
    pub(super) fn raw(self) -> LLVMValueRef {
        self.0
    }

    pub fn as_value(self) -> Value<'m> {
        value(self.0)
    }

    pub fn has_body(self) -> bool {
        llvm!(LLVMIsDeclaration(self.0)) == 0
    }

    pub fn is_optnone(self) -> bool {
        let kind = llvm!(LLVMGetEnumAttributeKindForName(c"optnone".as_ptr(), 7));
        !llvm!(LLVMGetEnumAttributeAtIndex(self.0, LLVMAttributeFunctionIndex, kind)).is_null()
    }

    pub fn blocks(self) -> Vec<Block<'m>> {
        chain(llvm!(LLVMGetFirstBasicBlock(self.0)), LLVMGetNextBasicBlock).map(block).collect()
    }

    pub fn instructions(self) -> Vec<Value<'m>> {
        self.blocks().into_iter().flat_map(Block::instructions).collect()
    }

    pub fn arguments(self) -> Vec<Value<'m>> {
        chain(llvm!(LLVMGetFirstParam(self.0)), LLVMGetNextParam).map(value).collect()
    }

    pub fn result_type(self) -> Type<'m> {
        Type(llvm!(LLVMGetReturnType(LLVMGlobalGetValueType(self.0))), PhantomData)
    }

    /// The verifier's message, if the function is invalid.
    pub fn defect(self) -> Option<String> {
        Some(llvm!(ffi::sf_verify_function(self.0).read()).into_owned()).filter(|message| !message.is_empty())
    }

    pub fn print(self) -> String {
        tidy(&llvm!(take_message(LLVMPrintValueToString(self.0))))
    }

    /// Erases the function's blocks, leaving a declaration.
    pub fn erase_body(self) {
        llvm!(ffi::sf_erase_body(self.0));
    }

    /// Erases a function that nothing uses.
    pub fn erase(self) {
        llvm!(LLVMDeleteFunction(self.0));
    }

    pub fn erase_unreachable_blocks(self) {
        llvm!(ffi::sf_remove_unreachable_blocks(self.0));
    }

    /// Erases this function, which nothing may use, for one with the same body and another type.
    pub fn reshape(self, kept: &[Value<'m>], added: Option<Type<'m>>, result: Type<'m>) -> Self {
        let kept: Vec<LLVMValueRef> = kept.iter().map(|argument| argument.0).collect();
        let added = added.map_or(std::ptr::null_mut(), |ty| ty.0);
        Self(llvm!(ffi::sf_reshape(self.0, kept.as_ptr(), kept.len(), added, result.0)), PhantomData)
    }
}

impl<'m> Block<'m> {
    pub fn as_value(self) -> Value<'m> {
        value(llvm!(LLVMBasicBlockAsValue(self.0)))
    }

    pub fn function(self) -> Function<'m> {
        Function(llvm!(LLVMGetBasicBlockParent(self.0)), PhantomData)
    }

    pub fn instructions(self) -> Vec<Value<'m>> {
        chain(llvm!(LLVMGetFirstInstruction(self.0)), LLVMGetNextInstruction).map(value).collect()
    }

    pub fn phis(self) -> Vec<Value<'m>> {
        self.instructions().into_iter().take_while(|each| each.is_phi()).collect()
    }

    pub fn terminator(self) -> Value<'m> {
        value(llvm!(LLVMGetLastInstruction(self.0)))
    }

    pub fn successors(self) -> Vec<Self> {
        let end = self.terminator().0;
        (0..llvm!(LLVMGetNumSuccessors(end)))
            .map(|index| block(llvm!(LLVMGetSuccessor(end, index))))
            .collect()
    }

    /// Erases the terminator for one that `build` makes, and tells the successors that are lost.
    fn end_with(self, mut kept: Vec<Self>, build: impl FnOnce(LLVMBuilderRef) -> LLVMValueRef) {
        let old = self.terminator();
        for successor in self.successors() {
            match kept.iter().position(|each| *each == successor) {
                Some(index) => drop(kept.swap_remove(index)),
                None => llvm!(ffi::sf_remove_predecessor(successor.0, self.0)),
            }
        }
        let new = old.build_before(build);
        if !new.is_return() {
            new.copy_loop_id(old);
        }
        old.erase();
    }

    /// Erases the terminator, which nothing may use, for a jump to one of its successors.
    pub fn end_with_jump(self, to: Self) {
        self.end_with(vec![to], |builder| llvm!(LLVMBuildBr(builder, to.0)));
    }

    /// Erases the terminator, which nothing may use, for a branch. Phis must already expect a new edge.
    pub fn end_with_branch(self, condition: Value<'m>, yes: Self, no: Self) {
        self.end_with(vec![yes, no], |builder| llvm!(LLVMBuildCondBr(builder, condition.0, yes.0, no.0)));
    }

    /// Erases the terminator, which nothing may use, for a return.
    pub fn end_with_return(self, result: Option<Value<'m>>) {
        self.end_with(Vec::new(), |builder| match result {
            Some(result) => llvm!(LLVMBuildRet(builder, result.0)),
            None => llvm!(LLVMBuildRetVoid(builder)),
        });
    }

    /// Erases the block if its only predecessor can take its instructions.
    pub fn merge_into_predecessor(self) -> bool {
        llvm!(ffi::sf_merge_into_predecessor(self.0))
    }

    /// Erases the block if it only jumps on, and its predecessors can do that themselves.
    pub fn bypass(self) -> bool {
        let only_jumps = self.phis().len() + 1 == self.instructions().len()
            && self.terminator().operands().len() == 1
            && matches!(self.successors()[..], [next] if next != self);
        only_jumps
            && !llvm!(LLVMGetPreviousBasicBlock(self.0)).is_null()
            && llvm!(ffi::sf_bypass_empty_block(self.0))
    }
}

impl<'m> Type<'m> {
    /// `None` for a vector.
    pub fn scalar(self) -> Option<Scalar> {
        Some(read_type(self.0)).filter(|ty| ty.lanes == 0).map(|ty| ty.scalar)
    }

    /// `poison`, for uses that are about to be erased.
    pub fn placeholder(self) -> Value<'m> {
        value(llvm!(LLVMGetPoison(self.0)))
    }

    /// A number of this type, if it has numbers. Vectors and aggregates have only zero.
    pub fn number(self, number: i64) -> Option<Value<'m>> {
        match self.scalar() {
            Some(Scalar::Int(bits)) => {
                let word = if bits < 64 { number as u64 & ((1 << bits) - 1) } else { number as u64 };
                Some(value(llvm!(LLVMConstInt(self.0, word, (bits >= 64).into()))))
            }
            Some(Scalar::Float | Scalar::Double) => Some(value(llvm!(LLVMConstReal(self.0, number as f64)))),
            _ if matches!(read_type(self.0).scalar, Scalar::Void | Scalar::Token | Scalar::Pointer) => None,
            _ => (llvm!(LLVMTypeIsSized(self.0)) != 0).then(|| value(llvm!(LLVMConstNull(self.0)))),
        }
    }
}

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

    fn instruction(self) -> LLVMValueRef {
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

    fn build_before(self, build: impl FnOnce(LLVMBuilderRef) -> LLVMValueRef) -> Self {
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
