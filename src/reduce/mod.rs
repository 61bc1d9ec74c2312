//! Shrinks a case for as long as a test accepts it. It does not know what the test looks for.
//!
//! Each kind of edit is tried on ever smaller chunks of its items, and the rounds repeat until
//! none helps. Several candidates may be tested at once, but the first in order is always the one
//! taken, so the result does not depend on the number of workers.

mod finding;
mod plan;

pub use finding::{Goal, reduce_finding};

use crate::case::Case;
use crate::edit::{Edit, Pick};
use crate::interrupt;
use crate::worker::{Error, Pool};
use rustc_hash::{FxBuildHasher, FxHashSet};
use std::hash::BuildHasher;
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

/// Those that remove most come first.
const EDITS: [Edit; 19] = [
    Edit::Bodies,
    Edit::Regions,
    Edit::Slices,
    Edit::Results,
    Edit::BranchesTowardExit,
    Edit::InstructionsForArguments,
    Edit::Tails,
    Edit::Blocks,
    Edit::BranchesAwayFromExit,
    Edit::Switches,
    Edit::Instructions,
    Edit::InstructionsForConstants,
    Edit::UnreachableBlocks,
    Edit::Operands,
    Edit::Preamble,
    Edit::Metadata,
    Edit::Attributes,
    Edit::Flags,
    Edit::Arguments,
];

pub type Test<'a> = dyn Fn(&Case) -> Result<bool, Error> + Sync + 'a;

pub type OnBetter<'a> = dyn Fn(&Case) + Sync + 'a;

pub struct Reducer<'a> {
    pool: &'a Pool,
    test: &'a Test<'a>,
    on_better: &'a OnBetter<'a>,
    pub best: Case,
    /// Every case that was taken or refused. None is taken twice, so the search ends.
    tried: Mutex<FxHashSet<u64>>,
    /// The input's share of values that invite undefined behaviour, which may only fall.
    hazards: usize,
}

fn hazards(ir: &str) -> usize {
    [" undef", " poison", "ptr null"].iter().map(|word| ir.matches(word).count()).sum()
}

impl<'a> Reducer<'a> {
    /// The test must accept the case. `on_better` sees each improvement, so that none is lost.
    pub fn new(pool: &'a Pool, case: Case, test: &'a Test<'a>, on_better: &'a OnBetter<'a>) -> Self {
        let tried = Mutex::new(FxHashSet::from_iter([FxBuildHasher.hash_one(&case)]));
        Self { pool, test, on_better, hazards: hazards(&case.ir), best: case, tried }
    }

    fn accepts(&self, case: &Case) -> Result<bool, Error> {
        if interrupt::is_due() {
            return Err(Error::Interrupted);
        }
        let (key, tried) =
            (FxBuildHasher.hash_one(case), || self.tried.lock().unwrap_or_else(PoisonError::into_inner));
        if hazards(&case.ir) > self.hazards || tried().contains(&key) {
            return Ok(false);
        }
        let is_accepted = match (self.test)(case) {
            Err(Error::Input(_)) => false,
            other => other?,
        };
        if !is_accepted {
            tried().insert(key);
        }
        Ok(is_accepted)
    }

    fn take(&mut self, case: Case) {
        self.tried.get_mut().unwrap_or_else(PoisonError::into_inner).insert(FxBuildHasher.hash_one(&case));
        (self.on_better)(&case);
        self.best = case;
    }

    /// Takes the candidate if the test accepts it.
    pub fn offer(&mut self, case: Case) -> Result<bool, Error> {
        let is_accepted = self.accepts(&case)?;
        if is_accepted {
            self.take(case);
        }
        Ok(is_accepted)
    }

    /// `without` gives the case that lacks a range of items, and how many items there were.
    fn search(
        &mut self,
        without: impl Fn(&Case, Range<usize>) -> Result<(Option<Case>, usize), Error> + Sync,
    ) -> Result<bool, Error> {
        /// Halving would test about twice as many chunks that are too large.
        const NARROWING: usize = 3;
        let (all, mut items) = without(&self.best, 0..usize::MAX)?;
        if all.map_or(Ok(false), |all| self.offer(all))? {
            return Ok(true);
        }
        let (mut chunk, mut improved) = (items, false);
        while chunk > 1 {
            chunk = chunk.div_ceil(NARROWING);
            // From the end, as users come after what they use, and earlier items keep their numbers.
            let mut end = items;
            while end > 0 {
                let ends = (0..self.pool.width())
                    .filter_map(|step| end.checked_sub(step * chunk).filter(|&end| end > 0));
                let ranges: Vec<Range<usize>> = ends.map(|end| end.saturating_sub(chunk)..end).collect();
                let results = self.pool.map(&ranges, |range| {
                    let (candidate, count) = without(&self.best, range.clone())?;
                    let is_accepted =
                        candidate.as_ref().map_or(Ok(false), |candidate| self.accepts(candidate))?;
                    Ok((candidate.filter(|_| is_accepted), count))
                });
                for (range, result) in ranges.iter().zip(results) {
                    let (accepted, count): (Option<Case>, usize) = result?;
                    (end, items) = (range.start.min(count), count);
                    if let Some(case) = accepted {
                        self.take(case);
                        improved = true;
                        break;
                    }
                }
            }
        }
        Ok(improved)
    }

    fn edit(&mut self, edit: Edit) -> Result<bool, Error> {
        let pool = self.pool;
        self.search(|case, range| {
            let edited = pool.edit(&case.ir, edit, Pick::Range(range))?;
            Ok((edited.ir.map(|ir| case.with_ir(ir)), edited.items))
        })
    }

    /// Keeps one stretch of the items and nothing else, if one will do. The stretches overlap by half.
    fn keep_a_part(&mut self, edit: Edit) -> Result<bool, Error> {
        const PARTS: usize = 6;
        let items = self.pool.edit(&self.best.ir, edit, Pick::Range(0..0))?.items;
        let half = items.div_ceil(2 * PARTS).max(1);
        let parts: Vec<_> =
            (0..items.saturating_sub(half)).step_by(half).rev().map(|at| at..at + 2 * half).collect();
        for batch in parts.chunks(self.pool.width()).filter(|_| parts.len() > 1) {
            let results = self.pool.map(batch, |part| {
                let ir = self.pool.edit(&self.best.ir, edit, Pick::AllBut(part.clone()))?.ir;
                let Some(case) = ir.map(|ir| self.best.with_ir(ir)) else { return Ok(None) };
                Ok(self.accepts(&case)?.then_some(case))
            });
            if let Some(case) = results.into_iter().find_map(Result::transpose) {
                self.take(case?);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Makes a large case cheap to test, before anything else is tried on it. Small candidates come first.
    fn cut_down(&mut self) -> Result<(), Error> {
        for edit in [Edit::Bodies, Edit::Regions] {
            while self.best.is_large() && self.keep_a_part(edit)? {}
            if self.best.is_large() {
                self.edit(edit)?;
            }
        }
        Ok(())
    }

    pub fn reduce(&mut self) -> Result<(), Error> {
        // An edit need not be tried again until some other has changed the case.
        let mut idle = 0;
        for edit in [None].into_iter().chain(EDITS.map(Some)).cycle() {
            let improved = match edit {
                Some(edit) => self.edit(edit)?,
                None => self.reduce_plan()?,
            };
            idle = if improved { 0 } else { idle + 1 };
            if idle > EDITS.len() {
                break;
            }
        }
        self.edit(Edit::Names).map(drop)
    }
}
