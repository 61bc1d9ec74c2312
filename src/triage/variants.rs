//! Looks for a variant of a case that stock `opt` shows. A variant adds code, which makes a
//! printer ask for the entry that goes stale.

use super::stock;
use crate::case::pipeline::{Pipeline, UTILITY_PREFIX};
use crate::case::{Case, Warm};
use crate::edit::{Edit, Pick};
use crate::execute::{Oracles, Settings};
use crate::finding::{Analysis, Finding};
use crate::interrupt;
use crate::reduce::Test;
use crate::worker::{Error, Pool, Result};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;

/// How far to look. A variant costs a millisecond, but one that `opt` is asked about costs fifty.
#[derive(Clone, Copy)]
pub struct Effort {
    /// Probes are also tried one at a time, as all together may keep a pass from firing.
    single_probes: usize,
    scaffolds: usize,
    questions: usize,
}

impl Effort {
    /// For one of a finding's many later cases.
    pub const BRIEF: Self = Self { single_probes: 0, scaffolds: 6, questions: 1 };
    /// For a run's first case of a finding.
    pub const MODEST: Self = Self { single_probes: 24, scaffolds: 300, questions: 6 };
    /// For the one case that the user has asked about.
    pub const THOROUGH: Self = Self { single_probes: 24, scaffolds: 6000, questions: 24 };
}

const BATCH: usize = 32;

/// Deletes unused code in loops and keeps ScalarEvolution. A probe's use of a value would otherwise
/// give it an exit phi, by which the guilty pass forgets it.
pub const SWEEPER: &str = "loop(loop-instsimplify),";

struct Variant<'a> {
    case: &'a Case,
    edits: Vec<(Edit, Pick)>,
    is_swept: bool,
}

fn with_passes(pool: &Pool, case: &Case, [before, after]: [&str; 2]) -> Result<Case> {
    Ok(case.with_pipeline(format!(
        "function({before}{}{after})",
        Pipeline::parse(&pool.expand(case)?).unwrapped()
    )))
}

/// Only the verifier reads dispositions. It passes many stale ones, which a worker learns faster than `opt`.
fn may_be_read(pool: &Pool, case: &Case, finding: &Finding) -> Result<bool> {
    if !matches!(finding.analysis, Analysis::BlockDisposition | Analysis::LoopDisposition) {
        return Ok(true);
    }
    let verified = with_passes(pool, case, ["", ",verify<scalar-evolution>"])?;
    Ok(pool
        .run(&verified, &Settings { oracles: Oracles::Behaviour, ..Settings::impatient() })?
        .died_in
        .is_some())
}

/// The first of `opt`'s warm-ups under which a worker sees what `opt` would need to.
pub fn promising_warm_up(pool: &Pool, case: &Case, finding: &Finding) -> Result<Option<Vec<Warm>>> {
    let Some(stock) = stock::translations(pool, case, finding).next().transpose()? else { return Ok(None) };
    Ok(may_be_read(pool, &stock.case, &stock.finding)?.then_some(stock.case.warm_up))
}

impl Variant<'_> {
    /// The case, if it has the finding and is worth asking `opt` about.
    fn promising(&self, pool: &Pool, finding: &Finding) -> Result<Option<Case>> {
        let mut case = self.case.clone();
        for (edit, pick) in &self.edits {
            let Some(ir) = pool.edit(&case.ir, *edit, pick.clone())?.ir else { return Ok(None) };
            case.ir = ir;
        }
        if self.is_swept {
            case = with_passes(pool, &case, [SWEEPER, ""])?;
        } else if !self.edits.is_empty() && case.pipeline.contains(UTILITY_PREFIX) {
            // A utility leaves alone a function that is not in LCSSA form.
            case = with_passes(pool, &case, ["lcssa,", ""])?;
        }
        let Some(warm_up) = promising_warm_up(pool, &case, finding)? else { return Ok(None) };
        let shows = |case: &Case| {
            pool.replay(case, finding, &Settings::impatient()).is_ok_and(|found| found.is_some())
        };
        Ok([Case { warm_up, ..case.clone() }, case].into_iter().find(shows))
    }
}

fn variants<'a>(cases: &[&'a Case], effort: Effort, finding: &Finding) -> Vec<Variant<'a>> {
    let plain = |case: &'a Case, edits: Vec<(Edit, Pick)>| Variant { case, edits, is_swept: false };
    if !finding.analysis.is_scalar_evolution() {
        return cases.iter().map(|case| plain(case, Vec::new())).collect();
    }
    let (mut variants, effort) = (Vec::new(), if cases[0].is_large() { Effort::BRIEF } else { effort });
    for &case in cases {
        let singly = (0..effort.single_probes).filter(|_| case == cases[0]);
        let ranges = std::iter::once(0..usize::MAX).chain(singly.map(|index| index..index + 1));
        variants.push(plain(case, Vec::new()));
        variants.extend(ranges.map(|range| plain(case, vec![(Edit::Probes, Pick::Range(range))])));
    }
    let mut random = SplitMix64::seed_from_u64(0);
    variants.extend((0..effort.scaffolds).map(|_| {
        // A reduced case may keep code only for its own warm-up to ask about, and a value must be
        // in use to outlive a pass.
        let edits: &[Edit] = match random.random_range(0..6) {
            0 => &[Edit::Instructions, Edit::Blocks, Edit::Scaffold],
            1 => &[Edit::Scaffold, Edit::Expose],
            2 => &[Edit::Expose, Edit::Scaffold],
            _ => &[Edit::Scaffold],
        };
        let edits = edits.iter().map(|&edit| (edit, Pick::Random(random.random()))).collect();
        Variant { case: cases[0], edits, is_swept: random.random_ratio(1, 3) }
    }));
    variants
}

/// The first that `opt_shows`: of the cases with probes, then of the first case with scaffolds.
pub fn find(
    pool: &Pool,
    cases: &[&Case],
    effort: Effort,
    finding: &Finding,
    opt_shows: &Test<'_>,
) -> Result<Option<Case>> {
    let mut questions = effort.questions;
    for batch in variants(cases, effort, finding).chunks(BATCH) {
        if interrupt::is_due() {
            return Err(Error::Interrupted);
        }
        // Module passes, for one, cannot follow the sweeper.
        let promising = pool.map(batch, |variant| match variant.promising(pool, finding) {
            Err(Error::Input(_)) => Ok(None),
            other => other,
        });
        for case in promising.into_iter().filter_map(Result::transpose) {
            let case = case?;
            if opt_shows(&case)? {
                return Ok(Some(case));
            }
            questions -= 1;
            if questions == 0 {
                return Ok(None);
            }
        }
    }
    Ok(None)
}
