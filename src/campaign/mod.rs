//! Runs many cases and keeps what they find: seeds, shards, corpus, known findings and the output
//! folder. It reaches LLVM only through workers.

pub mod baseline;
pub mod check;
pub mod corpus;
mod explorer;
pub mod folder;
pub mod fuzz;
pub mod kin;
pub mod known;
pub mod mutate;
pub mod score;
pub mod summary;

pub use explorer::{Explored, Explorer, Shard};
mod second_chances;
