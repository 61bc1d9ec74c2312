//! Runs a pipeline through LLVM's pass manager, and tells a watcher about every step.

use super::ffi::{self, Text};
use super::ir::Function;
use super::{Analyses, Claimed, Module, Nest};
use llvm_sys::prelude::LLVMValueRef;
use std::ffi::c_void;

/// One run of a pass, an adaptor or a pass manager.
pub struct Step<'m> {
    /// `opt`'s name for it; empty for managers and adaptors.
    pub pass: &'m str,
    /// `None` on a module or a call-graph component.
    pub function: Option<Function<'m>>,
    /// The outermost loop around a loop pass's loop, before the pass.
    pub nest: Option<Nest<'m>>,
    pub on_loop: bool,
    pub is_loop_adaptor: bool,
    /// What the pass says it left right, after the pass.
    pub claimed: Claimed,
    pub claims_no_change: bool,
}

impl<'m> Step<'m> {
    /// What the pass manager holds for this step's function right now.
    pub fn cached(&self) -> Option<Analyses<'m>> {
        self.function.map(Analyses::cached)
    }
}

pub trait Watcher<'m> {
    /// Whether optional passes may still run on this function, or on the module.
    fn allows(&mut self, function: Option<Function<'m>>) -> bool;
    fn before(&mut self, step: &Step<'m>);
    fn after(&mut self, step: &Step<'m>);
}

fn step<'m>(raw: &ffi::Step) -> Step<'m> {
    // SAFETY: pass names are ASCII, and live as long as the pass builder, which is never freed.
    let std::borrow::Cow::Borrowed(pass) = (unsafe { raw.name.read() }) else {
        unreachable!("pass names are ASCII")
    };
    Step {
        pass,
        function: Function::from_raw(raw.function),
        nest: Nest::from_raw(raw.nest),
        on_loop: raw.on_loop,
        is_loop_adaptor: raw.is_loop_adaptor,
        claimed: Claimed {
            memory: raw.keeps_memory,
            post_dominators: raw.keeps_post_dominators,
            loop_access: raw.keeps_loop_access,
        },
        claims_no_change: raw.keeps_all,
    }
}

unsafe extern "C" fn allows<'m, W: Watcher<'m>>(watcher: *mut c_void, function: LLVMValueRef) -> bool {
    // SAFETY: `Module::run` passed a `&mut W`, and callbacks do not nest.
    unsafe { &mut *watcher.cast::<W>() }.allows(Function::from_raw(function))
}

unsafe extern "C" fn before<'m, W: Watcher<'m>>(watcher: *mut c_void, raw: &ffi::Step) {
    // SAFETY: as in `allows`.
    unsafe { &mut *watcher.cast::<W>() }.before(&step(raw));
}

unsafe extern "C" fn after<'m, W: Watcher<'m>>(watcher: *mut c_void, raw: &ffi::Step) {
    // SAFETY: as in `allows`.
    unsafe { &mut *watcher.cast::<W>() }.after(&step(raw));
}

impl Module {
    /// The error is LLVM's reason for refusing the pipeline.
    pub fn run<'m, W: Watcher<'m>>(&'m self, pipeline: &str, watcher: &mut W) -> Result<(), String> {
        let context = std::ptr::from_mut(watcher).cast();
        let hooks = ffi::Hooks { context, allows: allows::<W>, before: before::<W>, after: after::<W> };
        self.build_pipeline(pipeline, Some(&hooks)).map(drop)
    }

    /// The pipeline with every adaptor written out, and the passes of aliases such as `default<O3>`.
    pub fn expand(&self, pipeline: &str) -> Result<String, String> {
        self.build_pipeline(pipeline, None)
    }

    fn build_pipeline(&self, pipeline: &str, hooks: Option<&ffi::Hooks>) -> Result<String, String> {
        let mut output = Text::of("");
        // SAFETY: the module, the text and the hooks outlive the call, and the output is copied at once.
        unsafe {
            let accepted = ffi::sf_run(self.raw, Text::of(pipeline), hooks, &mut output);
            let output = output.read().into_owned();
            if accepted { Ok(output) } else { Err(output) }
        }
    }
}
