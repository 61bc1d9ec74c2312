//! Finds the narrowest invalidation call that clears a finding.

use crate::case::Case;
use crate::execute::{Cure, Forget, Settings};
use crate::finding::{Finding, Grade, INPUT};
use crate::worker::{Error, Pool};

#[derive(Debug, PartialEq)]
pub enum Remedy {
    Call {
        call: Forget,
        on: String,
        before: bool,
    },
    /// No one call clears it, but a new analysis does.
    Rebuild,
    /// The finding is not about a cache that can be forgotten.
    NotACache,
    None,
}

impl std::fmt::Display for Remedy {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Call { call, on, before } => {
                let (argument, when) =
                    (if call.takes_argument() { on } else { "" }, if *before { "before" } else { "after" });
                write!(formatter, "SE.{}({argument}) {when} the pass clears it.", call.method())
            }
            Self::Rebuild => {
                formatter.write_str("No invalidation call clears it; only rebuilding the analysis does.")
            }
            Self::NotACache => {
                formatter.write_str("No invalidation applies: the fault is not in a stale cache.")
            }
            Self::None => formatter
                .write_str("No invalidation call clears it, and neither does rebuilding the analysis."),
        }
    }
}

pub fn find(pool: &Pool, case: &Case, finding: &Finding) -> Result<Remedy, Error> {
    let (step, signature) = (finding.step, finding.signature());
    // A call that leads to a crash is no cure.
    let run = |cure: Cure| {
        let outcome = pool.run(case, &Settings { cure: Some(cure), ..Settings::default() })?;
        let stays = |found: &Finding| found.signature() == signature || found.grade == Grade::Crash;
        let is_here = |found: &&Finding| found.step <= step;
        Ok::<_, Error>((outcome.cured, !outcome.findings.iter().filter(is_here).any(stays)))
    };
    if finding.pass == INPUT || !finding.analysis.is_cache() {
        return Ok(Remedy::NotACache);
    }
    for call in Forget::ALL.into_iter().filter(|_| finding.analysis.is_scalar_evolution()) {
        // What the pass deletes can be forgotten only before it.
        for before in [false, true] {
            for index in 0.. {
                match run(Cure::Forget { step, call, index, before })? {
                    (Some(on), true) => return Ok(Remedy::Call { call, on, before }),
                    (Some(_), false) => {}
                    (None, _) => break,
                }
            }
        }
    }
    Ok(if run(Cure::Rebuild { step })?.1 { Remedy::Rebuild } else { Remedy::None })
}
