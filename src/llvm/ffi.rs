//! The shim's functions and structures. Each mirrors one in `shim/`.

use llvm_sys::prelude::{LLVMBasicBlockRef, LLVMContextRef, LLVMModuleRef, LLVMTypeRef, LLVMValueRef};
use std::borrow::Cow;
use std::ffi::c_void;

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Text {
    data: *const u8,
    size: usize,
}

impl Text {
    pub fn of(text: &(impl AsRef<[u8]> + ?Sized)) -> Self {
        Self { data: text.as_ref().as_ptr(), size: text.as_ref().len() }
    }

    /// # Safety
    /// The bytes must stay alive and unchanged while the result is used.
    pub unsafe fn read<'a>(self) -> Cow<'a, str> {
        if self.size == 0 {
            return Cow::Borrowed("");
        }
        // SAFETY: the caller's promise.
        String::from_utf8_lossy(unsafe { std::slice::from_raw_parts(self.data, self.size) })
    }
}

#[repr(C)]
pub struct Words {
    data: *const u64,
    size: usize,
}

impl Words {
    /// # Safety
    /// No other copy may have started since this one was made.
    pub unsafe fn take(self) -> Vec<u64> {
        // SAFETY: the caller's promise; every copy writes at least one word.
        unsafe { std::slice::from_raw_parts(self.data, self.size) }.to_vec()
    }
}

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct View {
    pub function: LLVMValueRef,
    pub dominators: *mut c_void,
    pub post_dominators: *mut c_void,
    pub loops: *mut c_void,
    pub scev: *mut c_void,
    pub memory: *mut c_void,
    pub assumptions: *mut c_void,
    pub loop_access: *mut c_void,
    pub alias: *mut c_void,
    pub library: *mut c_void,
}

#[repr(C)]
pub struct Step {
    pub name: Text,
    pub function: LLVMValueRef,
    pub nest: *mut c_void,
    pub on_loop: bool,
    pub is_loop_adaptor: bool,
    pub keeps_all: bool,
    pub keeps_memory: bool,
    pub keeps_post_dominators: bool,
    pub keeps_loop_access: bool,
}

#[repr(C)]
pub struct Hooks {
    pub context: *mut c_void,
    pub allows: unsafe extern "C" fn(*mut c_void, LLVMValueRef) -> bool,
    pub before: unsafe extern "C" fn(*mut c_void, &Step),
    pub after: unsafe extern "C" fn(*mut c_void, &Step),
}

unsafe extern "C" {
    #[link_name = "LLVMGetTypeKind"]
    pub fn type_kind_number(ty: LLVMTypeRef) -> u32;

    pub fn sf_initialize();
    pub fn sf_edge_counters(count: &mut usize) -> *mut u8;
    pub fn sf_arena_open();
    pub fn sf_arena_close() -> bool;
    pub fn sf_arena_is_worn() -> bool;
    pub fn sf_parse(context: LLVMContextRef, source: Text, error: &mut Text) -> LLVMModuleRef;
    pub fn sf_verify_function(function: LLVMValueRef) -> Text;
    pub fn sf_set_option(name: Text, value: Text) -> bool;
    pub fn sf_options_are_spoiled() -> bool;
    pub fn sf_reset_options();
    pub fn sf_run(module: LLVMModuleRef, pipeline: Text, hooks: Option<&Hooks>, output: &mut Text) -> bool;
    pub fn sf_require(function: LLVMValueRef, analysis: u32);
    pub fn sf_cached(function: LLVMValueRef, view: &mut View);
    pub fn sf_fresh_new(view: &mut View) -> *mut c_void;
    pub fn sf_fresh_require(fresh: *mut c_void, view: &mut View, analysis: u32);
    pub fn sf_fresh_delete(fresh: *mut c_void);
    pub fn sf_warm(view: &View, query: u32, stride: u32, offset: u32, nest: *mut c_void);
    pub fn sf_forget(view: &View, call: u32, index: usize) -> LLVMValueRef;
    pub fn sf_forget_one_loop(scev: *mut c_void, of_loop: *mut c_void);

    pub fn sf_copy_function(view: &View) -> Words;
    pub fn sf_copy_number(constant: LLVMValueRef) -> Words;
    pub fn sf_copy_dominators(view: &View) -> Words;
    pub fn sf_copy_post_dominators(view: &View) -> Words;
    pub fn sf_copy_loops(view: &View) -> Words;
    pub fn sf_copy_scev(view: &View) -> Words;
    pub fn sf_copy_memory_ssa(view: &View) -> Words;
    pub fn sf_copy_assumptions(view: &View) -> Words;
    pub fn sf_copy_loop_access(view: &View) -> Words;
    pub fn sf_pointer_base(module: LLVMModuleRef, constant: LLVMValueRef, offset: &mut u64) -> LLVMValueRef;
    pub fn sf_operand_text(value: LLVMValueRef, with_type: bool) -> Text;

    pub fn sf_remove_predecessor(block: LLVMBasicBlockRef, from: LLVMBasicBlockRef);
    pub fn sf_remove_unreachable_blocks(function: LLVMValueRef);
    pub fn sf_merge_into_predecessor(block: LLVMBasicBlockRef) -> bool;
    pub fn sf_bypass_empty_block(block: LLVMBasicBlockRef) -> bool;
    pub fn sf_split_block(instruction: LLVMValueRef) -> LLVMBasicBlockRef;
    pub fn sf_has_flags(instruction: LLVMValueRef) -> bool;
    pub fn sf_drop_flags(instruction: LLVMValueRef);
    pub fn sf_has_metadata(value: LLVMValueRef) -> bool;
    pub fn sf_drop_metadata(value: LLVMValueRef);
    pub fn sf_drop_named_metadata(module: LLVMModuleRef);
    pub fn sf_drop_attribute(value: LLVMValueRef, index: usize) -> usize;
    pub fn sf_erase_body(function: LLVMValueRef);
    pub fn sf_set_predicate(compare: LLVMValueRef, predicate: u32);
    pub fn sf_reshape(
        function: LLVMValueRef,
        kept: *const LLVMValueRef,
        count: usize,
        added: LLVMTypeRef,
        result: LLVMTypeRef,
    ) -> LLVMValueRef;
}
