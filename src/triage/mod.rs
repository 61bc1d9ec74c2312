//! From a finding to something that an LLVM maintainer can act on.

mod cure;
mod finish;
mod impact;
mod opt;
mod recipes;
mod stock;
mod variants;

pub use cure::{Remedy, find as find_cure};
pub use finish::{Finished, finish, finish_for_opt};
pub use impact::Impact;
pub use opt::commands;
pub use recipes::STALEFUZZ_ONLY;
pub use stock::without_utilities;
pub use variants::{Effort, SWEEPER};

use crate::case::Case;
use crate::case::reproducer::Reproducer;
use crate::execute::{Settings, StepRecord};
use crate::finding::Finding;
use crate::llvm;
use crate::worker::Pool;
use std::time::Duration;

pub struct Explanation {
    pub finding: Finding,
    pub reproducer: Reproducer,
    pub step: StepRecord,
    /// The upkeep calls that the guilty step made, as their fault IDs.
    pub calls: Vec<&'static str>,
    pub remedy: Remedy,
    pub impact: Impact,
    pub shows_in_o3: bool,
}

/// The finding must be in words. `time` bounds the search for an impact.
pub fn explain(pool: &Pool, case: &Case, finding: &Finding, time: Duration) -> anyhow::Result<Explanation> {
    let step = pool
        .run(case, &Settings { record_step: Some(finding.step), ..Settings::default() })?
        .recorded
        .unwrap_or_default();
    let mut reproducer = Reproducer::of_finding(case.clone(), finding, llvm::VERSION);
    recipes::add_test(pool, &mut reproducer, finding)?;
    let in_o3 = Case { options: Vec::new(), ..case.with_pipeline("default<O3>") };
    let warm_ups = [case.warm_up.clone()].into_iter().chain(crate::campaign::check::warm_ups());
    let shows = |warm_up| {
        pool.run(&Case { warm_up, ..in_o3.clone() }, &Settings::default())
            .is_ok_and(|outcome| outcome.finding(&finding.signature()).is_some())
    };
    Ok(Explanation {
        finding: finding.clone(),
        reproducer,
        calls: step.sites.iter().map(|&site| llvm::fault::SITES[usize::from(site)].id).collect(),
        step,
        remedy: cure::find(pool, case, finding)?,
        impact: impact::find(pool, case, finding, time)?,
        shows_in_o3: warm_ups.into_iter().any(shows),
    })
}
