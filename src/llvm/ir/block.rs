//! Reading a block, and changing where it leads.

use super::{Block, Function, Value, block, chain, value};
use crate::llvm::ffi;
use llvm_sys::core::*;
use llvm_sys::prelude::*;
use std::marker::PhantomData;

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
