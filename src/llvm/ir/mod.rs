//! Handles on a module's functions, blocks and values, for editing it.
//!
//! Every `unsafe` block here and in the files below rests on the same facts: a handle borrows its module, so what it
//! names is alive unless it was given to a method that says it erases; and an accessor for one
//! kind of value follows a test of that kind. Edits may leave invalid IR, so verify afterwards.

use super::ffi;
use super::module::{Module, take_message, tidy};
use super::read_constants::read_type;
use crate::snapshot::Scalar;
use llvm_sys::LLVMAttributeFunctionIndex;
use llvm_sys::core::*;
use llvm_sys::debuginfo::LLVMStripModuleDebugInfo;
use llvm_sys::prelude::*;
use std::marker::PhantomData;

/// Calls LLVM under the contract at the top of this file.
macro_rules! llvm {
    ($call:expr) => {{
        // SAFETY: see the module's documentation.
        unsafe { $call }
    }};
}

mod block;
mod building;
mod value;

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

    pub fn pointer(&self) -> Type<'_> {
        Type(llvm!(LLVMPointerTypeInContext(self.context, 0)), PhantomData)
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
