//! A module in a context of its own: parsing, verifying and printing. Also LLVM's options.

use super::ffi::{self, Text};
use llvm_sys::analysis::{LLVMVerifierFailureAction, LLVMVerifyModule};
use llvm_sys::core::*;
use llvm_sys::prelude::{LLVMContextRef, LLVMModuleRef};
use std::ffi::{CStr, c_char};
use std::sync::Once;

pub struct Module {
    pub(super) context: LLVMContextRef,
    pub(super) raw: LLVMModuleRef,
}

/// # Safety
/// The message must come from LLVM's C API and not be used again.
pub(super) unsafe fn take_message(message: *mut c_char) -> String {
    // SAFETY: the caller's promise.
    unsafe {
        let text = CStr::from_ptr(message).to_string_lossy().into_owned();
        LLVMDisposeMessage(message);
        text
    }
}

impl Module {
    /// Reads text or bitcode. The result is not yet verified.
    pub fn parse(source: &[u8]) -> Result<Self, String> {
        static TARGETS: Once = Once::new();
        // SAFETY: it only registers targets.
        TARGETS.call_once(|| unsafe { ffi::sf_initialize() });
        let terminated = [source, &[0]].concat();
        let mut error = Text::of("");
        // SAFETY: the source is followed by a zero byte, and the module keeps no pointer into it.
        unsafe {
            let context = LLVMContextCreate();
            let module = Self {
                context,
                raw: ffi::sf_parse(context, Text::of(&terminated[..source.len()]), &mut error),
            };
            if module.raw.is_null() { Err(error.read().into_owned()) } else { Ok(module) }
        }
    }

    pub fn verify(&self) -> Result<(), String> {
        let mut message = std::ptr::null_mut();
        // SAFETY: the module is alive, and the verifier always sets the message.
        unsafe {
            let broken =
                LLVMVerifyModule(self.raw, LLVMVerifierFailureAction::LLVMReturnStatusAction, &mut message);
            let message = take_message(message);
            if broken == 0 { Ok(()) } else { Err(message) }
        }
    }

    /// The module's text, without the comments and the file name that LLVM adds.
    pub fn print(&self) -> String {
        // SAFETY: the module is alive, and the string is ours to free.
        tidy(&unsafe { take_message(LLVMPrintModuleToString(self.raw)) })
    }
}

pub(super) fn tidy(printed: &str) -> String {
    let mut text = String::with_capacity(printed.len());
    for line in printed
        .lines()
        .filter(|line| !line.starts_with(';') && !line.starts_with("source_filename"))
        .skip_while(|line| line.is_empty())
    {
        // Only a label is followed by a comment, and a quoted label may hold a semicolon.
        let is_label = !line.starts_with([' ', '@', '!', '%', '$']);
        let comment =
            line.rfind(": ").filter(|&colon| is_label && line[colon + 1..].trim_start().starts_with("; "));
        text += comment.map_or(line, |colon| &line[..=colon]);
        text.push('\n');
    }
    text
}

impl Drop for Module {
    fn drop(&mut self) {
        // SAFETY: the context owns the module, and every handle into it borrows `self`.
        unsafe { LLVMContextDispose(self.context) }
    }
}

/// Does some work with options such as `-unroll-count=2` set, then restores the defaults.
pub fn with_options<T>(options: &[String], work: impl FnOnce() -> T) -> Result<T, String> {
    let refused = options.iter().find(|option| {
        let option = option.trim_start_matches('-');
        let (name, value) = option.split_once('=').unwrap_or((option, ""));
        // SAFETY: the option parses or copies the value before the call returns.
        !unsafe { ffi::sf_set_option(Text::of(name), Text::of(value)) }
    });
    let result = match refused {
        Some(option) => Err(format!("LLVM {} does not accept the option `{option}`", super::VERSION)),
        None => Ok(work()),
    };
    // SAFETY: no pass is running.
    unsafe { ffi::sf_reset_options() };
    result
}
