//! Scores bug-finding power: how many planted faults a run of a given length would catch.
//!
//! A case that never reaches a call behaves the same whether or not the call is skipped. So the
//! run is made once, on stock LLVM, and each fault is tried on just the cases that reached it, in
//! their order. Its time to catch is the time that the run had taken by that case.

use super::Explorer;
use crate::case::Case;
use crate::execute::{Oracles, Outcome, Settings};
use crate::finding::Analysis;
use crate::interrupt;
use crate::llvm::fault::{Fault, SITES};
use crate::llvm::{self, TOOLS};
use crate::worker::{Error, Pool};
use anyhow::{Context, Result};
use serde::Serialize;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// What a script would run after its passes. Without assertions, only the first and last do anything.
const VERIFIERS: &str = "verify<scalar-evolution>,verify<memoryssa>,verify<domtree>,verify<loops>,verify";

#[derive(Serialize)]
pub struct Listed {
    pub id: &'static str,
    pub caller: String,
    pub callee: String,
    /// One of the five defects that LLVM once had, and not a single site.
    pub named: bool,
}

impl Listed {
    pub fn of(fault: &Fault) -> Self {
        let join = |part: fn(usize) -> &'static str| {
            let mut parts: Vec<&str> = fault.sites.iter().map(|&site| part(site)).collect();
            parts.dedup();
            parts.join(", ")
        };
        let (caller, callee) = match fault.stands_in_after() {
            Some(pass) => (pass.to_owned(), "a stand-in transform".to_owned()),
            None => (join(|site| SITES[site].caller), join(|site| SITES[site].callee)),
        };
        Self { id: fault.id, caller, callee, named: fault.is_named_defect() }
    }
}

#[derive(Serialize)]
pub struct Scored {
    #[serde(flatten)]
    pub fault: Listed,
    pub reached: bool,
    pub caught: bool,
    pub seconds: Option<f64>,
    pub analysis: Option<Analysis>,
    pub signature: Option<String>,
    pub baseline_reached: bool,
    pub baseline_caught: bool,
}

#[derive(Default, Serialize)]
pub struct Totals {
    pub sites: usize,
    pub reached: usize,
    pub caught: usize,
    pub baseline_reached: usize,
    pub baseline_caught: usize,
}

#[derive(Serialize)]
pub struct Score {
    pub llvm: &'static str,
    pub seed: u64,
    pub seconds: f64,
    pub cases: usize,
    pub baseline_cases: usize,
    pub totals: Totals,
    pub faults: Vec<Scored>,
}

/// A case as it ran on stock LLVM.
struct Trial {
    case: Case,
    stock: Outcome,
    finished_at: Duration,
}

fn explore(pool: &Pool, explorer: &mut Explorer, time: Duration) -> Vec<Trial> {
    let (mut trials, mut spent) = (Vec::new(), Duration::ZERO);
    while spent < time && !interrupt::is_due() {
        for each in explorer.epoch(pool) {
            spent += each.time();
            trials.extend(each.outcome.ok().filter(|_| spent <= time).map(|stock| Trial {
                case: each.case,
                stock,
                finished_at: spent,
            }));
        }
    }
    trials
}

/// One turn of the usual script: `llvm-stress`, then `opt` with LLVM's verifiers.
pub fn shell_case(explorer: &Explorer, number: u64, scratch: &Path) -> Result<Case> {
    let run = |tool: &str, arguments: &[&str], last: &Path| {
        let path = Path::new(TOOLS).join(tool);
        let status = Command::new(&path)
            .args(arguments)
            .arg(last)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status();
        status.with_context(|| format!("the baseline needs {}", path.display()))
    };
    let pipelines = crate::generate::stock_pipelines(llvm::major_version());
    let passes = [number, number / 7]
        .map(|pick| &*pipelines[(pick.wrapping_mul(31) as usize) % pipelines.len()])
        .join(",");
    let pipeline = format!(
        "function(loop-simplify,lcssa,require<memoryssa>,print<scalar-evolution>,{passes},{VERIFIERS})"
    );
    let seed = (explorer.seed.wrapping_mul(100_003).wrapping_add(number) % (1 << 31)).to_string();
    run("llvm-stress", &["-size", "100", "-seed", &seed, "-o"], scratch)?;
    run("opt", &["-disable-output", "-disable-symbolication", "-passes", &pipeline], scratch)?;
    Ok(Case { ir: std::fs::read_to_string(scratch)?, pipeline, ..Case::default() })
}

fn explore_baseline(
    pool: &Pool,
    explorer: &Explorer,
    time: Duration,
    settings: &Settings,
) -> Result<Vec<Trial>> {
    let (start, scratch, mut cases) = (Instant::now(), tempfile::NamedTempFile::new()?, Vec::new());
    while start.elapsed() < time && !interrupt::is_due() {
        cases.push((shell_case(explorer, cases.len() as u64, scratch.path())?, start.elapsed()));
    }
    let trial = |(case, finished_at): (Case, Duration)| {
        Some(Trial { stock: pool.run(&case, settings).ok()?, case, finished_at })
    };
    Ok(cases.into_iter().filter_map(trial).collect())
}

/// Whether the fault was reached, and the first finding that a case has only with it.
fn attempt(
    pool: &Pool,
    fault: &Fault,
    trials: &[Trial],
    settings: &Settings,
) -> Result<(bool, Option<(Duration, crate::finding::Finding)>), Error> {
    let reaches = |trial: &&Trial| {
        fault.sites.iter().any(|&site| trial.stock.sites.contains(&(site as u16)))
            || fault
                .stands_in_after()
                .is_some_and(|pass| trial.stock.passes.iter().any(|each| each.name == pass))
    };
    for trial in trials.iter().filter(reaches).take_while(|_| !interrupt::is_due()) {
        let planted =
            match pool.run(&Case { fault: Some(fault.id.to_owned()), ..trial.case.clone() }, settings) {
                Err(Error::Input(_)) => continue,
                planted => planted?,
            };
        if let Some(finding) =
            planted.findings.into_iter().find(|finding| trial.stock.finding(&finding.signature()).is_none())
        {
            return Ok((true, Some((trial.finished_at, finding))));
        }
    }
    Ok((trials.iter().any(|trial| reaches(&trial)), None))
}

/// `time` is that of one core, for each fault.
pub fn score(
    pool: &Pool,
    mut explorer: Explorer,
    faults: &[Fault],
    time: Duration,
    has_baseline: bool,
    on_fault: impl Fn() + Sync,
) -> Result<Score> {
    let llvm_alone = Settings { oracles: Oracles::None, ..Settings::impatient() };
    let baseline =
        if has_baseline { explore_baseline(pool, &explorer, time, &llvm_alone)? } else { Vec::new() };
    let trials = explore(pool, &mut explorer, time);
    let scored = pool.map(faults, |fault| {
        let (reached, catch) = attempt(pool, fault, &trials, &explorer.settings)?;
        let (baseline_reached, baseline_catch) = attempt(pool, fault, &baseline, &llvm_alone)?;
        on_fault();
        Ok(Scored {
            fault: Listed::of(fault),
            reached,
            caught: catch.is_some(),
            seconds: catch.as_ref().map(|(time, _)| time.as_secs_f64()),
            analysis: catch.as_ref().map(|(_, finding)| finding.analysis),
            signature: catch.map(|(_, finding)| finding.signature()),
            baseline_reached,
            baseline_caught: baseline_catch.is_some(),
        })
    });
    let faults = scored.into_iter().collect::<Result<Vec<Scored>, Error>>()?;
    if interrupt::is_due() {
        return Err(Error::Interrupted.into());
    }
    let count =
        |holds: fn(&Scored) -> bool| faults.iter().filter(|each| !each.fault.named && holds(each)).count();
    let totals = Totals {
        sites: count(|_| true),
        reached: count(|each| each.reached),
        caught: count(|each| each.caught),
        baseline_reached: count(|each| each.baseline_reached),
        baseline_caught: count(|each| each.baseline_caught),
    };
    Ok(Score {
        llvm: llvm::VERSION,
        seed: explorer.seed,
        seconds: time.as_secs_f64(),
        cases: trials.len(),
        baseline_cases: baseline.len(),
        totals,
        faults,
    })
}
