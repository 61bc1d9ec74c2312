//! Finds stale cached analyses in LLVM. `docs/architecture.md` is the map of these modules.

pub mod campaign;
pub mod case;
pub mod edit;
pub mod execute;
pub mod files;
pub mod finding;
pub mod fuzz_target;
pub mod generate;
pub mod interpret;
pub mod interrupt;
pub mod llvm;
pub mod oracle;
pub mod reduce;
pub mod report;
pub mod snapshot;
pub mod triage;
pub mod worker;
