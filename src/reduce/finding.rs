//! Reduces a case while it keeps one finding.

use super::{OnBetter, Reducer, Test};
use crate::case::pipeline::{Pipeline, bare};
use crate::case::{Case, Position, Query, Warm};
use crate::execute::{Patience, Settings};
use crate::finding::{Finding, HANG, INPUT};
use crate::worker::{Error, Pool};
use std::sync::atomic::{AtomicUsize, Ordering};

/// Each candidate that still hangs costs a second, or a tenth of one if the case is small.
const HANGS_TRIED: usize = 12;

pub struct Goal<'a> {
    pub finding: &'a Finding,
    /// Whatever else must stay true of a case that has the finding.
    pub also: Option<&'a Test<'a>>,
    pub on_better: &'a OnBetter<'a>,
}

/// Gives the smallest case so far, and whether the search ran to its end. The first of the
/// `preferred` warm-ups that keeps the finding replaces the case's own.
pub fn reduce_finding(
    pool: &Pool,
    case: &Case,
    goal: &Goal<'_>,
    preferred: &[Vec<Warm>],
) -> Result<(Case, bool), Error> {
    let (wanted, signature, hangs) = (goal.finding, goal.finding.signature(), AtomicUsize::new(0));
    let settings = |case: &Case| {
        let patience = if wanted.rule == HANG && case.is_small() {
            Patience::KnownHang
        } else {
            Patience::for_variant(case)
        };
        Settings { patience, ..Settings::default() }
    };
    let shows = |case: &Case| {
        Ok(pool
            .run(case, &settings(case))?
            .finding(&signature)
            .is_some_and(|found| found.grade == wanted.grade))
    };
    let test = |case: &Case| {
        let is_shown = (case.is_small() || hangs.load(Ordering::Relaxed) < HANGS_TRIED) && shows(case)?;
        Ok(is_shown
            && !(wanted.fault.is_some() && shows(&case.without_fault())?)
            && goal.also.map_or(Ok(true), |also| also(case))?)
    };
    let on_better = |case: &Case| {
        hangs.fetch_add(usize::from(wanted.rule == HANG), Ordering::Relaxed);
        (goal.on_better)(case);
    };
    let mut reducer = Reducer::new(pool, case.clone(), &test, &on_better);
    let mut work = || {
        if case.pipeline.contains("default<") || case.pipeline.contains("lto") {
            reducer.offer(reducer.best.with_pipeline(pool.expand(case)?))?;
            start_at_guilty_step(&mut reducer, wanted)?;
        }
        reducer.cut_down()?;
        if wanted.evidence.witness.is_none() {
            reducer.offer(Case { runs: 0, ..reducer.best.clone() })?;
        }
        for warm_up in preferred.iter().cloned() {
            if warm_up == reducer.best.warm_up || reducer.offer(Case { warm_up, ..reducer.best.clone() })? {
                break;
            }
        }
        reducer.reduce()?;
        if start_at_guilty_step(&mut reducer, wanted)? { reducer.reduce() } else { Ok(()) }
    };
    match work() {
        Err(Error::Interrupted) => Ok((reducer.best, false)),
        other => other.map(|()| (reducer.best, true)),
    }
}

/// Lets the earlier passes do their work once and for all, and keeps only the guilty one.
fn start_at_guilty_step(reducer: &mut Reducer<'_>, wanted: &Finding) -> Result<bool, Error> {
    let (pool, case) = (reducer.pool, reducer.best.clone());
    let pipeline = Pipeline::parse(&case.pipeline);
    let passes = pipeline.passes();
    let is_alone =
        |pass: &str| bare(pass) == wanted.pass || (wanted.pass == INPUT && pass == "no-op-function");
    if matches!(passes[..], [only] if is_alone(only)) || wanted.rule == HANG {
        return Ok(false);
    }
    let step = pool.run(&case, &Settings::default())?.finding(&wanted.signature()).map(|found| found.step);
    let Some(record) = pool.run(&case, &Settings { record_step: step, ..Settings::default() })?.recorded
    else {
        return Ok(false);
    };
    let guilty = (0..passes.len()).filter(|&index| is_alone(passes[index]));
    let mut pipelines: Vec<String> =
        guilty.map(|index| pipeline.retain(|other| other == index).unwrapped().to_string()).collect();
    pipelines.push(if wanted.pass == INPUT { "no-op-function" } else { &wanted.pass }.to_owned());
    let modules = [Some(record.module_before), Some(record.module_after).filter(|_| wanted.pass == INPUT)];
    for ir in modules.into_iter().flatten().filter(|ir| !ir.is_empty()) {
        for pipeline in &pipelines {
            for warm_up in [case.warm_up.clone(), Warm::each(&Position::Every, Query::ALL)] {
                if reducer.offer(Case { pipeline: pipeline.clone(), warm_up, ..case.with_ir(ir.clone()) })? {
                    return Ok(true);
                }
            }
        }
    }
    Ok(false)
}
