//! Puts a case in stock `opt`'s terms: printers for its warm-up, and passes for our utilities.

use crate::case::pipeline::{Element, PREPARATION, Pipeline, UTILITY_PREFIX, bare};
use crate::case::{Case, Position, Query, Warm};
use crate::execute::{Patience, Settings};
use crate::finding::{Analysis, Finding};
use crate::worker::{Error, Pool};

/// A case that needs nothing of stalefuzz, with the finding as that case shows it.
pub struct Stock {
    pub case: Case,
    pub finding: Finding,
    /// The warm-up and the case's own passes.
    pub passes: String,
}

/// The queries that a stock pass makes, and that pass.
const ASKERS: [(Query, &str); 5] = [
    (Query::Printer, "print<scalar-evolution>"),
    (Query::MemorySsa, "require<memoryssa>"),
    (Query::OptimizedUses, "print<memoryssa>"),
    (Query::Clobbers, "print<memoryssa-walker>"),
    (Query::LoopAccess, "print<access-info>"),
];

/// The pass that calls each utility, and the option that gives it the utility's count.
const CALLERS: [(&str, &str, Option<&str>); 6] = [
    ("stalefuzz-simplify", "loop-simplify", None),
    ("stalefuzz-rotate", "loop-mssa(loop-rotate)", None),
    ("stalefuzz-break-backedge", "loop-mssa(loop-deletion)", None),
    ("stalefuzz-peel", "loop(loop-unroll-full)", Some("-unroll-force-peel-count")),
    ("stalefuzz-unroll", "loop-unroll", Some("-unroll-count")),
    ("stalefuzz-prune", "simplifycfg", None),
];

/// The warm-ups that `opt` can repeat and that bear on a finding, the least first.
pub fn warm_ups(finding: &Finding) -> Vec<Vec<Warm>> {
    let queries: &[Query] = match finding.analysis {
        Analysis::MemorySsa => &[Query::MemorySsa, Query::OptimizedUses, Query::Clobbers],
        Analysis::LoopAccess => &[Query::LoopAccess],
        Analysis::None | Analysis::Behaviour => &[Query::Printer, Query::MemorySsa, Query::Clobbers],
        _ => &[Query::Printer],
    };
    let positions = [Position::Start, Position::Before(finding.pass.clone())];
    let each = positions.iter().flat_map(|position| Warm::each(position, queries.iter().copied()));
    [Vec::new()].into_iter().chain(each.map(|warm| vec![warm])).collect()
}

/// The case with stock passes for its utilities, and the finding that it should then show.
pub fn without_utilities(case: &Case, finding: &Finding) -> Option<(Case, Finding)> {
    let (mut case, mut finding) = (case.clone(), finding.clone());
    let mut pipeline = Pipeline::parse(&case.pipeline).unwrapped();
    for element in pipeline.0.iter_mut().filter(|element| element.name.starts_with(UTILITY_PREFIX)) {
        let (utility, caller, option) =
            CALLERS.iter().find(|(utility, ..)| *utility == bare(&element.name))?;
        let count = element.name.split(['<', ';', '>']).nth(1).unwrap_or("1");
        case.options.extend(option.map(|option| format!("{option}={count}")));
        *element = Pipeline::parse(caller).0.pop()?;
        if finding.pass == *utility {
            finding.pass.clone_from(&element.inner.0.first().unwrap_or(element).name);
        }
    }
    Some((if case.pipeline.contains(UTILITY_PREFIX) { case.with_pipeline(pipeline) } else { case }, finding))
}

/// The translations that still show the finding. Each is tried only when it is asked for.
pub fn translations<'a>(
    pool: &'a Pool,
    case: &Case,
    finding: &Finding,
) -> impl Iterator<Item = Result<Stock, Error>> + 'a {
    without_utilities(case, finding).into_iter().flat_map(move |(case, finding)| {
        warm_ups(&finding).into_iter().filter_map(move |warm_up| {
            let case = Case { warm_up, ..case.clone() };
            match pool.replay(
                &case,
                &finding,
                &Settings { patience: Patience::for_variant(&case), ..Settings::detailed() },
            ) {
                Err(Error::Input(_)) => None,
                found => Some(found.transpose()?.map(|found| Stock::as_it_is(pool, &case, &found))),
            }
        })
    })
}

impl Stock {
    /// Queries that no stock pass makes are left out.
    pub fn as_it_is(pool: &Pool, case: &Case, finding: &Finding) -> Self {
        // A loop pass on its own gets its adaptor only at the top of a pipeline.
        let expanded = Pipeline::parse(&pool.expand(case).unwrap_or_default()).unwrapped();
        let adaptors = |pipeline: &Pipeline| pipeline.0.iter().filter(|element| !element.is_pass()).count();
        let given = Pipeline::parse(&case.pipeline).unwrapped();
        let mut passes = if adaptors(&given) == adaptors(&expanded) { given } else { expanded };
        for warm in &case.warm_up {
            let Some((_, asker)) = ASKERS.iter().find(|(query, _)| *query == warm.query) else { continue };
            let holds = |element: &Element| {
                let mut names = element.inner.passes().into_iter().chain([&*element.name]);
                matches!(&warm.position, Position::Before(pass) if names.any(|name| bare(name) == pass))
            };
            let place = passes.0.iter().position(holds);
            // An adaptor prepares the loops first, which would make it forget what was asked.
            let is_in_adaptor = place.is_some_and(|place| !passes.0[place].is_pass());
            let added = if is_in_adaptor { format!("{PREPARATION},{asker}") } else { (*asker).to_owned() };
            let place = place.unwrap_or(0);
            passes.0.splice(place..place, Pipeline::parse(&added).0);
        }
        Self { case: case.clone(), finding: finding.clone(), passes: passes.to_string() }
    }
}
