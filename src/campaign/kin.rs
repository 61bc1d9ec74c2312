//! Finds the other signatures that a reduced finding's cause goes by. One defect has several when
//! it lies in code that passes share, when a later pass brings it to light, or when it spoils
//! several facts and the warm-up decides which is cached.
//!
//! Only a reduced case can tell, as it has nothing left that a second defect could act on.

use crate::case::pipeline::{Pipeline, bare};
use crate::case::{Case, Position, Query, Warm};
use crate::execute::Settings;
use crate::finding::{Analysis, Finding, Grade};
use crate::worker::{Error, Pool};

/// What most loop passes do first, to a function that is not yet in their form.
const PREPARATION: &str = "loop-simplify,lcssa";

/// The cache that a finding is in. Dispositions are forgotten by calls of their own.
fn cache(finding: &Finding) -> Analysis {
    match finding.analysis {
        Analysis::TripCount => Analysis::ScevValue,
        Analysis::LoopDisposition => Analysis::BlockDisposition,
        other => other,
    }
}

fn findings(pool: &Pool, case: &Case) -> Result<Vec<Finding>, Error> {
    match pool.run(case, &Settings::impatient()) {
        Err(Error::Input(_)) => Ok(Vec::new()),
        outcome => Ok(outcome?.findings),
    }
}

/// The surest come first.
pub fn signatures(pool: &Pool, case: &Case, finding: &Finding) -> Result<Vec<String>, Error> {
    let under = |pass: &str| Finding { pass: pass.to_owned(), ..finding.clone() }.signature();
    let mut before_preparation = case.with_pipeline(PREPARATION);
    for warm in &mut before_preparation.warm_up {
        warm.position = Position::Start;
    }
    let prepared = findings(pool, &before_preparation)?.into_iter();
    let same_rule = prepared.filter(|other| other.signature() == under(&other.pass));
    let mut kin: Vec<String> = same_rule.map(|other| other.signature()).collect();

    // The reducer has found that the guilty pass does no harm without these before it.
    let pipeline = Pipeline::parse(&case.pipeline);
    let earlier = pipeline.passes().into_iter().map(bare).take_while(|pass| *pass != finding.pass);
    kin.extend(earlier.map(under));

    let singly = Query::ALL.map(|query| vec![Warm::all(Position::Every, query)]);
    let warm_ups = [case.warm_up.clone()].into_iter().chain(singly).chain(super::check::warm_ups());
    for warm_up in warm_ups.filter(|_| finding.grade != Grade::Crash) {
        let others = findings(pool, &Case { warm_up, runs: super::check::RUNS, ..case.clone() })?;
        let is_alike = |other: &Finding| {
            // What is true of a miscompiled function says nothing of the pass's upkeep.
            let shares_cause = cache(other) == cache(finding) || other.analysis == Analysis::Behaviour;
            shares_cause && other.step <= finding.step && other.grade >= finding.grade
        };
        kin.extend(others.into_iter().filter(is_alike).map(|other| other.signature()));
    }
    Ok(kin)
}
