//! The product as its users run it, against the linked LLVM.

mod faults;
mod formats;
mod generator;
mod inputs;
mod known_answers;
mod nightly;
mod resilience;
mod support;
mod triage;
