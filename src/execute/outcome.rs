//! What running a case gives.

use super::Progress;
use crate::finding::{Compared, Finding};
use serde::{Deserialize, Serialize};
use std::time::{Duration, Instant};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Outcome {
    pub findings: Vec<Finding>,
    /// In the functions that passes ran on, before they did.
    pub instructions: u64,
    /// Some run returned, free of undefined behaviour, after entering a loop.
    pub entered_loop: bool,
    pub passes: Vec<PassRecord>,
    /// One reason for each run or function that was given up.
    pub skipped: Vec<String>,
    pub drift: u64,
    /// The upkeep calls that were made, as indices into the fault sites.
    pub sites: Vec<u16>,
    /// What the case reached, for feedback.
    pub features: Vec<u16>,
    pub nanoseconds: [u64; Phase::ALL.len()],
    pub recorded: Option<StepRecord>,
    /// What a cure's call was made on, if it could be made.
    pub cured: Option<String>,
    /// The function on which the worker died, so that the rest of the case did not run.
    pub died_in: Option<String>,
    /// Why no pass ran on any function, if none did.
    pub idle: Option<String>,
}

impl Outcome {
    pub fn changed(&self) -> bool {
        self.passes.iter().any(|pass| pass.changed > 0)
    }

    pub fn time(&self) -> Duration {
        Duration::from_nanos(self.nanoseconds.iter().sum())
    }

    pub fn finding(&self, signature: &str) -> Option<&Finding> {
        self.findings.iter().find(|finding| finding.signature() == signature)
    }

    /// This replay of a case, charged with the time of its first run too.
    pub(super) fn after(mut self, first: &Self) -> Self {
        self.nanoseconds.iter_mut().zip(first.nanoseconds).for_each(|(total, more)| *total += more);
        self
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct PassRecord {
    pub name: String,
    pub ran: u64,
    pub changed: u64,
    pub compared: Compared,
}

/// Each block's name, with the indices of its successors.
pub type Graph = Vec<(String, Vec<usize>)>;

/// The module and the function's CFG around one step. A step that crashed has no "after".
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct StepRecord {
    pub module_before: String,
    pub module_after: String,
    pub function_before: String,
    pub function_after: String,
    pub graph_before: Graph,
    pub graph_after: Graph,
    pub sites: Vec<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[repr(u8)]
pub enum Phase {
    Parsing,
    Passes,
    Warming,
    Verifying,
    Recomputing,
    Snapshots,
    Oracles,
    Interpreting,
}

impl Phase {
    pub const ALL: [Self; 8] = [
        Self::Parsing,
        Self::Passes,
        Self::Warming,
        Self::Verifying,
        Self::Recomputing,
        Self::Snapshots,
        Self::Oracles,
        Self::Interpreting,
    ];
}

/// Publishes the current phase, and sums the time spent in each.
pub(super) struct Clock<'a> {
    pub progress: &'a dyn Progress,
    phase: Phase,
    since: Instant,
    totals: [u64; Phase::ALL.len()],
}

impl<'a> Clock<'a> {
    pub fn start(progress: &'a dyn Progress) -> Self {
        progress.phase(Phase::Parsing);
        Self { progress, phase: Phase::Parsing, since: Instant::now(), totals: Default::default() }
    }

    /// Gives the phase that ends.
    pub fn enter(&mut self, phase: Phase) -> Phase {
        let now = Instant::now();
        self.totals[self.phase as usize] += (now - std::mem::replace(&mut self.since, now)).as_nanos() as u64;
        self.progress.phase(phase);
        std::mem::replace(&mut self.phase, phase)
    }

    pub fn stop(mut self) -> [u64; Phase::ALL.len()] {
        self.enter(self.phase);
        self.totals
    }
}
