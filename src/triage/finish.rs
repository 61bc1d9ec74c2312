//! Turns a finding into a finished reproducer: reduced, put into words, and with its test.

use super::recipes::{STALEFUZZ_ONLY, add_test, may_have_test, stock_test};
use super::stock;
use super::variants::{self, Effort};
use crate::case::Case;
use crate::case::reproducer::Reproducer;
use crate::execute::{Patience, Settings};
use crate::finding::{Finding, HANG};
use crate::llvm;
use crate::reduce::{Goal, Test, reduce_finding};
use crate::worker::{Error, Pool, Result};

/// A reproducer whose reduction was interrupted has no test, and says nothing of what shows it.
pub struct Finished {
    pub reproducer: Reproducer,
    pub finding: Finding,
}

impl Finished {
    pub fn is_complete(&self) -> bool {
        !self.reproducer.shown_by.is_empty()
    }

    /// Whether another case might give this finding a test for stock `opt`.
    pub fn may_improve(&self) -> bool {
        self.reproducer.shown_by == STALEFUZZ_ONLY
            && may_have_test(&self.finding)
            && self.finding.rule != HANG
    }
}

/// `None` if the result does not show the finding after all.
fn reduce(pool: &Pool, case: &Case, goal: &Goal<'_>) -> Result<Option<Finished>> {
    let (reduced, is_complete) = reduce_finding(pool, case, goal, &stock::warm_ups(goal.finding))?;
    let patience = if is_complete { Patience::Full } else { Patience::Second };
    let settings = Settings { patience, ..Settings::detailed() };
    let replay = |case: Case| Ok(pool.replay(&case, goal.finding, &settings)?.map(|finding| (case, finding)));
    // A hang may have shrunk to something that is only slow.
    let shown = replay(reduced).transpose().or_else(|| replay(case.clone()).transpose()).transpose();
    let (reduced, finding) = match shown {
        Ok(Some(shown)) => shown,
        Ok(None) | Err(Error::Interrupted) => return Ok(None),
        Err(error) => return Err(error),
    };
    let mut reproducer = Reproducer::of_finding(reduced, &finding, llvm::VERSION);
    if is_complete {
        match add_test(pool, &mut reproducer, &finding) {
            Err(Error::Interrupted) => {}
            other => other?,
        }
    }
    Ok(Some(Finished { reproducer, finding }))
}

pub fn finish(pool: &Pool, case: &Case, goal: &Goal<'_>, effort: Effort) -> Result<Option<Finished>> {
    let smallest = reduce(pool, case, goal)?;
    let Some(small) = smallest.as_ref().filter(|small| small.may_improve()) else { return Ok(smallest) };
    // In the smallest case `opt` may have no way to ask, or a later step may mend the cache
    // before `opt` can print it.
    let cases =
        Vec::from_iter([&small.reproducer.case].into_iter().chain((!case.is_large()).then_some(case)));
    Ok(reduce_for_opt(pool, &cases, effort, goal)?.or(smallest))
}

/// Finishes another case of a finding, but only if stock `opt` shows it.
pub fn finish_for_opt(pool: &Pool, case: &Case, goal: &Goal<'_>) -> Result<Option<Finished>> {
    reduce_for_opt(pool, &[case], Effort::BRIEF, goal)
}

/// Reduces the first variant that `opt` shows.
fn reduce_for_opt(pool: &Pool, cases: &[&Case], effort: Effort, goal: &Goal<'_>) -> Result<Option<Finished>> {
    let also = |case: &Case| goal.also.map_or(Ok(true), |also| also(case));
    let opt_shows = |case: &Case| Ok(stock_test(pool, case, goal.finding)?.is_some() && also(case)?);
    let variant = match variants::find(pool, cases, effort, goal.finding, &opt_shows) {
        Ok(Some(variant)) => variant,
        Ok(None) | Err(Error::Interrupted) => return Ok(None),
        Err(error) => return Err(error),
    };
    // Asking `opt` at each step takes ten times as long, and is seldom needed.
    let promises =
        |case: &Case| Ok(variants::promising_warm_up(pool, case, goal.finding)?.is_some() && also(case)?);
    for test in [&promises as &Test<'_>, &opt_shows] {
        let shown = reduce(pool, &variant, &Goal { also: Some(test), on_better: &|_| {}, ..*goal })?;
        if shown.as_ref().is_some_and(|shown| shown.is_complete() && !shown.may_improve()) {
            return Ok(shown);
        }
    }
    Ok(None)
}
