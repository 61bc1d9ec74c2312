//! A case is all that one run of LLVM depends on: IR, pipeline, options and warm-up.

pub mod pipeline;
pub mod reproducer;
mod warm_up;

pub use warm_up::{Position, Query, Warm};

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Case {
    pub ir: String,
    /// In `opt`'s syntax.
    pub pipeline: String,
    /// As on `opt`'s command line, such as `-unroll-count=2`.
    pub options: Vec<String>,
    pub warm_up: Vec<Warm>,
    /// How many runs without undefined behaviour to seek for each function.
    pub runs: u8,
    pub origin: Origin,
    /// The planted fault to turn on.
    pub fault: Option<String>,
}

/// Whose IR it is. Misplaced loop metadata is reported only in a user's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Origin {
    #[default]
    User,
    Generated,
    /// Mutated from a user's file, so its licence may apply.
    Mutated,
}

impl Case {
    /// Stands for the case in file names and sets.
    pub fn digest(&self) -> String {
        sha1_smol::Sha1::from(self.to_string()).digest().to_string()
    }

    pub fn with_ir(&self, ir: String) -> Self {
        let Self { pipeline, options, warm_up, runs, origin, fault, .. } = self;
        Self {
            ir,
            pipeline: pipeline.clone(),
            options: options.clone(),
            warm_up: warm_up.clone(),
            runs: *runs,
            origin: *origin,
            fault: fault.clone(),
        }
    }

    /// Sets an option, unless the case gives it a value of its own.
    pub fn add_option(&mut self, option: &str) {
        if self.options.iter().all(|other| other.split('=').next() != option.split('=').next()) {
            self.options.push(option.to_owned());
        }
    }

    pub fn with_pipeline(&self, pipeline: impl ToString) -> Self {
        Self { pipeline: pipeline.to_string(), ..self.clone() }
    }

    /// The instructions in the IR as LLVM or the generator prints it.
    pub fn instruction_count(&self) -> usize {
        let is_instruction =
            |rest: &str| rest.starts_with(|first: char| first == '%' || first.is_ascii_lowercase());
        self.ir.lines().filter(|line| line.strip_prefix("  ").is_some_and(is_instruction)).count()
    }

    /// Whether its passes should take about a millisecond.
    pub fn is_small(&self) -> bool {
        self.instruction_count() <= 80
    }

    /// Whether a run may be slow: LLVM's time can grow with the cube of a function's size.
    pub fn is_large(&self) -> bool {
        self.instruction_count() > 200
    }

    pub fn without_fault(&self) -> Self {
        Self { fault: None, ..self.clone() }
    }
}

/// The case as a reproducer with no finding.
impl std::fmt::Display for Case {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        reproducer::Reproducer::of(self.clone()).fmt(formatter)
    }
}
