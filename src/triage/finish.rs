//! Turns a finding into a finished reproducer: reduced, put into words, and with its test.

use super::recipes::{STALEFUZZ_ONLY, add_test};
use crate::case::Case;
use crate::case::reproducer::Reproducer;
use crate::execute::Settings;
use crate::finding::{Finding, HANG};
use crate::llvm;
use crate::reduce::{Goal, reduce_finding, with_stock_warm_up};
use crate::worker::{Error, Pool};
use anyhow::Result;

/// A reproducer whose reduction was interrupted has no test, and says nothing of what shows it.
pub struct Finished {
    pub reproducer: Reproducer,
    pub finding: Finding,
}

impl Finished {
    /// `None` if the case does not show the finding after all.
    fn of(pool: &Pool, case: Case, like: &Finding, with_test: bool) -> Result<Option<Self>> {
        let outcome = match pool.run(&case, &Settings { impatient: !with_test, ..Settings::detailed() }) {
            Err(Error::Interrupted) => return Ok(None),
            outcome => outcome?,
        };
        let Some(found) = outcome.finding(&like.signature()) else { return Ok(None) };
        let finding = Finding { fault: like.fault.clone(), introduced: like.introduced, ..found.clone() };
        let mut reproducer = Reproducer::of_finding(case, &finding, llvm::VERSION);
        if with_test {
            add_test(pool, &mut reproducer, &finding)?;
        }
        Ok(Some(Self { reproducer, finding }))
    }

    pub fn is_complete(&self) -> bool {
        !self.reproducer.shown_by.is_empty()
    }

    fn is_shown_by_opt(&self) -> bool {
        self.is_complete() && self.reproducer.shown_by != STALEFUZZ_ONLY
    }
}

pub fn finish(pool: &Pool, case: &Case, goal: &Goal<'_>) -> Result<Option<Finished>> {
    let reduce = |case: &Case, goal: &Goal<'_>| {
        let (reduced, is_complete) = reduce_finding(pool, case, goal)?;
        Finished::of(pool, reduced, goal.finding, is_complete)
    };
    let smallest = reduce(case, goal)?;
    let may_improve = |smallest: &Finished| smallest.is_complete() && !smallest.is_shown_by_opt();
    if !smallest.as_ref().is_some_and(may_improve)
        || goal.finding.fault.is_some()
        || goal.finding.rule == HANG
    {
        return Ok(smallest);
    }
    // In the smallest case a later step may repair the cache before `opt` can print it. If `opt`
    // shows the original, reduce that again, asking `opt` at each step.
    let opt_shows = |case: &Case| {
        let finished = Finished::of(pool, case.clone(), goal.finding, true)
            .map_err(|error| Error::Failure(error.to_string()))?;
        Ok(finished.is_some_and(|finished| finished.is_shown_by_opt())
            && goal.also.map_or(Ok(true), |also| also(case))?)
    };
    for start in with_stock_warm_up(case, goal.finding) {
        if opt_shows(&start)? {
            let shown = reduce(&start, &Goal { also: Some(&opt_shows), on_better: &|_| {}, ..*goal })?;
            return Ok(shown.filter(Finished::is_shown_by_opt).or(smallest));
        }
    }
    Ok(smallest)
}
