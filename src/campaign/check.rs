//! Checks files. A reproducer says how to run it; plain IR is tried with several warm-ups.

use super::summary::{Entry, FileResult, Summary, printable};
use crate::case::{Case, Position, Query, Warm};
use crate::execute::Settings;
use crate::files::{self, Loaded};
use crate::finding::Finding;
use crate::interrupt;
use crate::worker::{Error, Pool};
use std::path::{Path, PathBuf};

/// For a file that names no pipeline. Each starts from IR as a front end leaves it.
pub const DEFAULT_PIPELINES: [&str; 6] = [
    "sroa,loop-mssa(loop-instsimplify,loop-simplifycfg,licm,loop-rotate,licm,simple-loop-unswitch<nontrivial>)",
    "sroa,loop(loop-rotate),loop-mssa(loop-idiom,indvars,loop-deletion)",
    "sroa,loop(indvars),loop(loop-rotate,loop-unroll-full),loop-unroll<O3>",
    "sroa,loop(loop-rotate),loop-distribute,loop-vectorize,loop-load-elim",
    "sroa,loop(loop-rotate),irce,loop-fusion,loop(loop-flatten),loop(loop-interchange)",
    "sroa,loop(loop-rotate),loop-mssa(loop-reduce)",
];

/// Far more inputs than a fuzzing run can afford.
pub const RUNS: u8 = 12;

/// After this many deaths in one module, its other functions are left unchecked.
const MOST_DEATHS: usize = 32;

/// Everything; then all but the dispositions, whose defects would end the check early; then only
/// what is there at the start, as a later query can repair a cache; then nothing.
pub fn warm_ups() -> [Vec<Warm>; 4] {
    let is_disposition = |query: &Query| matches!(query, Query::LoopDispositions | Query::BlockDispositions);
    [
        Warm::each(&Position::Every, Query::ALL),
        Warm::each(&Position::Every, Query::ALL.into_iter().filter(|query| !is_disposition(query))),
        Warm::each(
            &Position::Start,
            [Query::Counts, Query::Values, Query::LoopDispositions, Query::MemorySsa],
        ),
        Vec::new(),
    ]
}

/// What the command line says about how to run a file.
#[derive(Default)]
pub struct Overrides {
    pub pipeline: Option<String>,
    pub options: Vec<String>,
    /// `Some(None)` turns a reproducer's fault off.
    pub fault: Option<Option<String>>,
    pub signature: Option<String>,
}

/// A file's findings, each with the first case that shows it.
#[derive(Default)]
pub struct Checked {
    pub found: Vec<(Case, Finding)>,
    pub summary: Summary,
}

impl Overrides {
    fn cases(&self, loaded: Loaded) -> Vec<Case> {
        let apply = |mut case: Case| {
            case.pipeline = self.pipeline.clone().unwrap_or(case.pipeline);
            case.fault = self.fault.clone().unwrap_or(case.fault);
            case.options.extend(self.options.iter().cloned());
            case
        };
        let plain = match loaded {
            Loaded::Reproducer(reproducer) => return vec![apply(reproducer.case)],
            Loaded::Plain { ir, .. } if self.pipeline.is_some() => vec![Case { ir, ..Case::default() }],
            Loaded::Plain { ir, run_lines } if run_lines.is_empty() => DEFAULT_PIPELINES
                .map(|pipeline| Case { ir: ir.clone(), pipeline: pipeline.to_owned(), ..Case::default() })
                .into(),
            Loaded::Plain { run_lines, .. } => run_lines,
        };
        let warmed = |case: Case| warm_ups().map(|warm_up| Case { warm_up, runs: RUNS, ..case.clone() });
        plain.into_iter().map(apply).flat_map(warmed).collect()
    }

    /// Fails only if no pass ran on the file at all.
    pub fn check(&self, pool: &Pool, path: &Path) -> Result<Checked, Error> {
        let (mut loaded, mut checked, mut refusal) = (files::load(pool, path)?, Checked::default(), None);
        if let (Loaded::Plain { run_lines, .. }, None) = (&mut loaded, &self.pipeline) {
            // RUN lines also hold options of `opt` itself, and of targets that are not linked.
            let probe = |option: &String| Case {
                pipeline: "no-op-module".to_owned(),
                options: vec![option.clone()],
                ..Case::default()
            };
            for case in run_lines {
                let unknown = case.options.extract_if(.., |option| pool.expand(&probe(option)).is_err());
                unknown
                    .for_each(|_| checked.summary.skip("option: a RUN line has one that is not linked in"));
            }
        }
        let cases = self.cases(loaded);
        for (case, result) in cases.iter().zip(pool.map(&cases, |case| run_all_functions(pool, case))) {
            match result {
                Ok((summary, findings)) => {
                    checked.summary.absorb(summary);
                    for finding in findings
                        .into_iter()
                        .filter(|each| self.signature.as_ref().is_none_or(|only| *only == each.signature()))
                    {
                        if checked.found.iter().all(|(_, other)| other.identity() != finding.identity()) {
                            checked.found.push((case.clone(), finding));
                        }
                    }
                }
                Err(error @ Error::Input(_)) => {
                    checked.summary.skip("case: LLVM refuses a RUN line, or it runs no pass");
                    refusal.get_or_insert(error);
                }
                Err(error) => return Err(error.in_file(path)),
            }
        }
        checked.found.sort_by_key(|(_, finding)| (finding.fault.is_none(), std::cmp::Reverse(finding.grade)));
        refusal.filter(|_| checked.summary.cases == 0).map_or(Ok(checked), |error| Err(error.in_file(path)))
    }

    /// A file that is refused is listed with its error, and the rest are still checked.
    pub fn check_all(
        &self,
        pool: &Pool,
        paths: &[PathBuf],
        on_file: impl Fn() + Sync,
    ) -> Result<Summary, Error> {
        let mut summary = Summary::new();
        // In batches, so that the totals of a large folder take no more memory than a small one's.
        for batch in paths.chunks(256) {
            let results = pool.map(batch, |path| {
                let checked =
                    if interrupt::is_due() { Err(Error::Interrupted) } else { self.check(pool, path) };
                on_file();
                checked.map(|Checked { found, summary }| {
                    (found.into_iter().map(|(_, finding)| finding).collect::<Vec<_>>(), summary)
                })
            });
            for (path, result) in batch.iter().zip(results) {
                let mut file = FileResult { path: printable(path), ..FileResult::default() };
                match result {
                    Ok((findings, counts)) => {
                        summary.absorb(counts);
                        file.signatures = findings.iter().map(Finding::signature).collect();
                        findings.iter().for_each(|finding| summary.add_entry(Entry::new(finding, path)));
                    }
                    Err(Error::Input(message)) => file.error = Some(message),
                    Err(Error::Interrupted) => {
                        summary.skip("file: interrupted");
                        continue;
                    }
                    Err(error) => return Err(error),
                }
                summary.files.push(file);
            }
        }
        Ok(summary)
    }
}

/// Runs a case, and again without each function that LLVM dies on.
fn run_all_functions(pool: &Pool, case: &Case) -> Result<(Summary, Vec<Finding>), Error> {
    let (mut settings, mut findings, mut summary) = (Settings::detailed(), Vec::new(), Summary::default());
    let has_several = case.ir.matches("\ndefine ").count() + usize::from(case.ir.starts_with("define ")) > 1;
    loop {
        let mut outcome = pool.run_and_attribute(case, &settings)?;
        if let Some(reason) = outcome.idle.take() {
            return Err(Error::Input(format!("no pass ran: {reason}")));
        }
        findings.append(&mut outcome.findings);
        match outcome.died_in.take().filter(|function| has_several && !function.is_empty()) {
            Some(function) if settings.skipped_functions.len() < MOST_DEATHS => {
                settings.skipped_functions.push(function)
            }
            rest => {
                rest.inspect(|_| summary.skip("functions left after too many crashes in one module"));
                summary.count(&outcome);
                return Ok((summary, findings));
            }
        }
    }
}
