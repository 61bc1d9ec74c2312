//! Runs one case inside a worker: LLVM's passes, with warming before each and the oracles after.

mod features;
mod outcome;
mod settings;
mod tracked;
mod watch;

pub use features::FEATURES;
pub use outcome::{Graph, Outcome, PassRecord, Phase, StepRecord};
pub use settings::{Cure, Forget, Oracles, Patience, Settings};

use crate::case::Case;
use crate::finding::Finding;
use crate::llvm::fault::{self, Fault};
use crate::llvm::{self, Module};
use watch::{Plan, Watch};

/// A case that made LLVM build a table is run again, to be repeatable, unless it is this large.
const LARGEST_REPEATED_BYTES: usize = 32 << 10;

/// Tells the supervisor what is going on, so that a crash is blamed rightly.
pub trait Progress {
    fn phase(&self, phase: Phase);
    fn blame(&self, pass: &str, function: &str, step: u32);
    /// A new function or module pass starts, with a fresh allowance of time.
    fn restart_clock(&self);
    /// What to keep of the case if LLVM dies later.
    fn save(&self, outcome: &Outcome);
}

/// The error says what is wrong with the case itself.
pub fn execute(case: &Case, settings: &Settings, progress: &dyn Progress) -> Result<Outcome, String> {
    let fault = case.fault.as_deref().map(Fault::named).transpose()?;
    let attempt =
        |plan: Plan| llvm::with_unique_addresses(|| run_once(case, settings, fault.as_ref(), plan, progress));
    let repeatable = |plan: Plan| match attempt(plan.clone()) {
        (_, false) if case.ir.len() < LARGEST_REPEATED_BYTES => attempt(plan).0,
        (result, _) => result,
    };
    let work = || match repeatable(Plan::default())? {
        (first, Some(closer_look)) => Ok(repeatable(closer_look)?.0.after(&first)),
        (outcome, None) => Ok(outcome),
    };
    llvm::with_options(&case.options, || match &fault {
        Some(fault) => fault.while_planted(work),
        None => work(),
    })?
}

fn run_once(
    case: &Case,
    settings: &Settings,
    fault: Option<&Fault>,
    plan: Plan,
    progress: &dyn Progress,
) -> Result<(Outcome, Option<Plan>), String> {
    let mut clock = outcome::Clock::start(progress);
    let module = load(case.ir.as_bytes())?;
    fault::take_hits();
    llvm::coverage::take_edges();
    clock.enter(Phase::Passes);
    let mut watch = Watch::new(&module, case, settings, fault, plan, clock);
    module
        .run(&case.pipeline, &mut watch)
        .map_err(|reason| format!("bad pipeline for LLVM {}: {reason}", llvm::VERSION))?;
    let (mut outcome, mut clock, closer_look) = watch.finish();
    clock.enter(Phase::Parsing);
    drop(module);
    outcome.nanoseconds = clock.stop();
    outcome.findings.sort_by_cached_key(|finding: &Finding| (finding.step, finding.signature()));
    Ok((outcome, closer_look))
}

/// Parses and verifies text or bitcode.
pub fn load(source: &[u8]) -> Result<Module, String> {
    let module = Module::parse(source)?;
    module.verify().map_err(|defect| {
        // The verifier quotes the instructions, which finds the line in most files.
        let text = String::from_utf8_lossy(source);
        let quoted = defect.lines().skip(1).map(str::trim).filter(|quoted| quoted.contains(' '));
        let line = quoted
            .filter_map(|quoted| {
                text.lines().position(|line| {
                    line.trim().starts_with(quoted.split(", align").next().unwrap_or(quoted))
                })
            })
            .next();
        let place = line.map(|index| format!("line {}: ", index + 1)).unwrap_or_default();
        format!("{place}invalid IR: {}", defect.trim_end())
    })?;
    Ok(module)
}
