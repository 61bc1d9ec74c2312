//! Turns a finding into a finished reproducer: reduced, put into words, and with its test.

use super::recipes::{STALEFUZZ_ONLY, add_test, may_have_test, stock_test};
use super::stock;
use crate::case::Case;
use crate::case::reproducer::Reproducer;
use crate::edit::{Edit, Pick};
use crate::execute::Settings;
use crate::finding::Finding;
use crate::reduce::{Goal, reduce_finding};
use crate::worker::{Error, Pool};
use crate::{interrupt, llvm};
use anyhow::Result;

/// How many probes are tried one at a time, as all together may keep a pass from firing.
const SINGLE_PROBES: usize = 24;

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
        self.reproducer.shown_by == STALEFUZZ_ONLY && may_have_test(&self.finding)
    }
}

/// `None` if the result does not show the finding after all.
fn reduce(pool: &Pool, case: &Case, goal: &Goal<'_>) -> Result<Option<Finished>> {
    let (reduced, is_complete) = reduce_finding(pool, case, goal, &stock::warm_ups(goal.finding))?;
    let settings =
        Settings { detailed: true, ..if is_complete { Settings::default() } else { Settings::impatient() } };
    let replay = |case: Case| Ok(pool.replay(&case, goal.finding, &settings)?.map(|finding| (case, finding)));
    // A hang may have shrunk to something that is only slow.
    let shown = replay(reduced).transpose().or_else(|| replay(case.clone()).transpose()).transpose();
    let (reduced, finding) = match shown {
        Ok(Some(shown)) => shown,
        Ok(None) | Err(Error::Interrupted) => return Ok(None),
        Err(error) => return Err(error.into()),
    };
    let mut reproducer = Reproducer::of_finding(reduced, &finding, llvm::VERSION);
    if is_complete {
        match add_test(pool, &mut reproducer, &finding) {
            Err(error) if matches!(error.downcast_ref(), Some(Error::Interrupted)) => {}
            other => other?,
        }
    }
    Ok(Some(Finished { reproducer, finding }))
}

pub fn finish(pool: &Pool, case: &Case, goal: &Goal<'_>) -> Result<Option<Finished>> {
    let smallest = reduce(pool, case, goal)?;
    let Some(small) = smallest.as_ref().filter(|small| small.may_improve()) else { return Ok(smallest) };
    // In the smallest case `opt` may have no way to ask, or a later step may mend the cache
    // before `opt` can print it.
    let mut starts = probed(pool, &small.reproducer.case, goal.finding, SINGLE_PROBES)?;
    starts.push(case.clone());
    starts.extend(probed(pool, case, goal.finding, 0)?);
    Ok(first_for_opt(pool, &starts, goal)?.or(smallest))
}

/// Finishes another case of a finding, but only if stock `opt` shows it.
pub fn finish_for_opt(pool: &Pool, case: &Case, goal: &Goal<'_>) -> Result<Option<Finished>> {
    let starts = [vec![case.clone()], probed(pool, case, goal.finding, 0)?].concat();
    first_for_opt(pool, &starts, goal)
}

/// The case with all probes, and with each of the first few alone.
fn probed(pool: &Pool, case: &Case, finding: &Finding, singly: usize) -> Result<Vec<Case>, Error> {
    if !finding.analysis.is_scalar_evolution() {
        return Ok(Vec::new());
    }
    let all = pool.edit(&case.ir, Edit::Probes, Pick::Range(0..usize::MAX))?;
    let mut texts = Vec::from_iter(all.ir);
    for index in (0..all.items.min(singly)).filter(|_| all.items > 1) {
        texts.extend(pool.edit(&case.ir, Edit::Probes, Pick::Range(index..index + 1))?.ir);
    }
    Ok(texts.into_iter().map(|ir| case.with_ir(ir)).collect())
}

/// Reduces the first of these that `opt` shows, asking `opt` at each step.
fn first_for_opt(pool: &Pool, starts: &[Case], goal: &Goal<'_>) -> Result<Option<Finished>> {
    let opt_shows = |case: &Case| {
        let test = stock_test(pool, case, goal.finding)
            .map_err(|error| error.downcast().unwrap_or_else(|other| Error::Failure(other.to_string())))?;
        Ok(test.is_some() && goal.also.map_or(Ok(true), |also| also(case))?)
    };
    let work = || {
        for start in starts.iter().take_while(|_| !interrupt::is_due()) {
            let warm_ups = stock::warm_ups(goal.finding).into_iter().chain([start.warm_up.clone()]);
            let mut versions = warm_ups.map(|warm_up| Case { warm_up, ..start.clone() });
            let shows = |case: &Case| {
                pool.replay(case, goal.finding, &Settings::impatient()).is_ok_and(|found| found.is_some())
            };
            if let Some(start) = versions.find(shows)
                && opt_shows(&start)?
            {
                let shown =
                    reduce(pool, &start, &Goal { also: Some(&opt_shows), on_better: &|_| {}, ..*goal })?;
                return Ok(shown.filter(|shown| shown.is_complete() && !shown.may_improve()));
            }
        }
        Ok::<_, anyhow::Error>(None)
    };
    work().or_else(|error| {
        if matches!(error.downcast_ref(), Some(Error::Interrupted)) { Ok(None) } else { Err(error) }
    })
}
