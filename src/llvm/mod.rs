//! The only module that calls LLVM. It runs passes, warms caches and copies them out as plain
//! data, and does not know what counts as a finding.
//!
//! LLVM's options are process-wide and it may abort at any time, so only a single-threaded worker
//! may use this module, apart from its constants.
#![allow(unsafe_code)]

mod analyses;
pub mod coverage;
mod cursor;
pub mod fault;
mod ffi;
pub mod ir;
mod module;
mod read_caches;
mod read_constants;
mod read_function;
mod read_scev;
mod session;

// Only the shim calls it.
use libmimalloc_sys as _;

pub use analyses::{Analyses, Claimed, Nest};
pub use module::{Module, with_options};
pub use read_constants::Reader;
pub use session::{Step, Watcher};

pub const VERSION: &str = env!("STALEFUZZ_LLVM_VERSION");

/// Where `opt` and the other tools of the linked LLVM are.
pub const TOOLS: &str = env!("STALEFUZZ_LLVM_BIN");

pub const HAS_ASSERTIONS: bool = matches!(env!("STALEFUZZ_LLVM_ASSERTIONS").as_bytes(), b"ON");

pub fn major_version() -> u32 {
    VERSION.split('.').next().and_then(|major| major.parse().ok()).unwrap_or_default()
}

/// Runs one case. No address that LLVM frees meanwhile is used again, so keys stay unique.
///
/// Also says whether nothing outlived the case. If something did, it shifted the addresses, and
/// the case may go otherwise in a process that has been through this before.
pub fn with_unique_addresses<T>(case: impl FnOnce() -> T) -> (T, bool) {
    // SAFETY: the worker has one thread, and memory is reused only if all of it was freed.
    unsafe { ffi::sf_arena_open() };
    let result = case();
    // SAFETY: as above.
    (result, unsafe { ffi::sf_arena_close() })
}

/// Whether this process should make way for a new one: it is running out of unique addresses, or
/// has set an option that cannot be unset.
pub fn is_worn() -> bool {
    // SAFETY: both only read the shim's own variables.
    unsafe { ffi::sf_arena_is_worn() || ffi::sf_options_are_spoiled() }
}
