//! Finds the other signatures that a reduced finding's cause goes by. One defect has several when
//! it lies in code that passes share, when a later pass brings it to light, or when it spoils
//! several facts and the warm-up decides which is cached.
//!
//! Only a reduced case can tell, as it has nothing left that a second defect could act on.

use crate::case::pipeline::{PREPARATION, Pipeline, bare};
use crate::case::{Case, Position, Query, Warm};
use crate::edit::{Edit, Pick};
use crate::execute::Settings;
use crate::finding::{Analysis, Finding, INPUT};
use crate::oracle::Rule;
use crate::triage::{SWEEPER, without_utilities};
use crate::worker::{Error, Pool};

/// Marks the signature of an earlier pass that the case needs. That pass need not be at fault, so
/// a known file does not make such a signature known.
pub const AFTER: &str = "after ";

/// Whether one stale entry can give both findings. A disposition's rules tell its causes apart.
fn are_alike(one: &Finding, other: &Finding) -> bool {
    use Analysis::*;
    match (one.analysis, other.analysis) {
        (LoopDisposition | BlockDisposition, LoopDisposition | BlockDisposition) => one.rule == other.rule,
        (TripCount | ScevValue, TripCount | ScevValue) => true,
        (one, other) => one == other,
    }
}

fn findings(pool: &Pool, case: &Case) -> Result<Vec<Finding>, Error> {
    match pool.run(case, &Settings::impatient()) {
        Err(Error::Input(_)) => Ok(Vec::new()),
        outcome => Ok(outcome?.findings),
    }
}

/// The case with other passes in place of its own that run the same code.
fn with_shared_code(case: &Case, finding: &Finding) -> Vec<Case> {
    let warm_up = case.warm_up.iter().map(|warm| Warm { position: Position::Every, ..warm.clone() });
    let case = Case { warm_up: warm_up.collect(), ..case.clone() };
    let twin = match &*finding.pass {
        "licm" => Some(case.with_pipeline(case.pipeline.replace("licm", "lnicm"))),
        "lnicm" => Some(case.with_pipeline(case.pipeline.replace("lnicm", "licm"))),
        _ => without_utilities(&case, finding).map(|(stock, _)| stock).filter(|stock| *stock != case),
    };
    [case.with_pipeline(PREPARATION)].into_iter().chain(twin).collect()
}

/// The surest come first.
pub fn signatures(pool: &Pool, case: &Case, finding: &Finding) -> Result<Vec<String>, Error> {
    let under = |pass: &str| Finding { pass: pass.to_owned(), ..finding.clone() }.signature();
    // Such an entry outlives its phi only through a fault in ScalarEvolution, whichever pass deletes it.
    let mut kin = Vec::from_iter((finding.rule == Rule::ExitValueDead.name()).then(|| under(INPUT)));
    for case in with_shared_code(case, finding) {
        let same_rule =
            findings(pool, &case)?.into_iter().filter(|other| other.signature() == under(&other.pass));
        kin.extend(same_rule.map(|other| other.signature()));
    }

    // The reducer has found that the guilty pass does no harm without these before it. The sweeper
    // is there for the RUN line, whatever the cause.
    let pipeline = Pipeline::parse(&case.pipeline.replacen(SWEEPER, "", 1));
    let passes: Vec<&str> = pipeline.passes().into_iter().map(bare).collect();
    let guilty = passes.iter().position(|pass| *pass == finding.pass).unwrap_or(0);
    kin.extend(passes[..guilty].iter().map(|pass| format!("{AFTER}{}", under(pass))));

    let singly = Query::ALL.map(|query| vec![Warm::all(Position::Every, query)]);
    let warm_ups = [case.warm_up.clone()].into_iter().chain(singly).chain(super::check::warm_ups());
    for warm_up in warm_ups.filter(|_| finding.analysis.is_cache()) {
        let others = findings(pool, &Case { warm_up, runs: super::check::RUNS, ..case.clone() })?;
        let is_alike = |other: &Finding| {
            are_alike(finding, other) && other.step <= finding.step && other.grade >= finding.grade
        };
        kin.extend(others.into_iter().filter(is_alike).map(|other| other.signature()));
    }
    if finding.analysis.is_cache() && finding.evidence.witness.is_some() {
        kin.extend(miscompile(pool, case, finding)?);
    }
    Ok(kin)
}

/// A fact may be false only because the pass has miscompiled a value that nothing uses.
fn miscompile(pool: &Pool, case: &Case, finding: &Finding) -> Result<Option<String>, Error> {
    const MOST_VALUES: usize = 24;
    for index in 0..MOST_VALUES {
        let Some(ir) = pool.edit(&case.ir, Edit::Expose, Pick::Range(index..index + 1))?.ir else { break };
        let mut others = findings(pool, &Case { warm_up: Vec::new(), ..case.with_ir(ir) })?.into_iter();
        if let Some(other) =
            others.find(|other| other.analysis == Analysis::Behaviour && other.pass == finding.pass)
        {
            return Ok(Some(other.signature()));
        }
    }
    Ok(None)
}
