//! Looks for later passes that crash or miscompile with the stale cache, and not with a fresh one.

use crate::campaign::mutate::{Seed, mutate};
use crate::case::pipeline::Pipeline;
use crate::case::{Case, Position};
use crate::edit::{Edit, Pick};
use crate::execute::{Oracles, Settings};
use crate::finding::{Analysis, Finding, Grade, HANG};
use crate::generate::{Generator, memory_pipelines, stock_pipelines};
use crate::reduce::Reducer;
use crate::worker::{Error, Pool};
use crate::{interrupt, llvm};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use std::time::{Duration, Instant};

const RUNS: u8 = 4;

/// Draws between looks at the clock.
const BATCH: usize = 16;

pub enum Impact {
    /// The finding is itself a crash or a miscompile.
    Direct,
    /// A variant is other IR that has the same finding.
    Shown {
        case: Box<Case>,
        finding: Box<Finding>,
        is_variant: bool,
    },
    NoneFound {
        pipelines: usize,
    },
}

impl std::fmt::Display for Impact {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Direct => formatter.write_str("The finding is itself a crash or a change of behaviour."),
            Self::Shown { case, finding, is_variant } => {
                let on = if *is_variant { " on the variant below" } else { "" };
                let harm = if finding.grade == Grade::Crash { "fails" } else { "miscompiles" };
                let options: String = case.options.iter().map(|option| format!(" {option}")).collect();
                write!(
                    formatter,
                    "With -passes='{}'{options}{on}, {} {harm}, and with fresh analyses it does not. {}",
                    case.pipeline, finding.pass, finding.evidence.text
                )
            }
            Self::NoneFound { pipelines } => {
                write!(formatter, "None found in {pipelines} pipelines, in the time allowed.")
            }
        }
    }
}

fn is_harm(finding: &Finding) -> bool {
    finding.grade == Grade::Crash || finding.analysis == Analysis::Behaviour
}

/// Tries later passes after the guilty pipeline.
struct Search<'a> {
    pool: &'a Pool,
    finding: &'a Finding,
    /// The case's passes, as a function pipeline.
    guilty: String,
}

impl Search<'_> {
    fn harm(&self, case: &Case) -> Result<Option<Finding>, Error> {
        match self
            .pool
            .run(case, &Settings { oracles: Oracles::Behaviour, detailed: true, ..Settings::impatient() })
        {
            Err(Error::Input(_)) => Ok(None),
            outcome => Ok(outcome?.findings.into_iter().find(is_harm)),
        }
    }

    /// The harm that a case comes to with these passes after its own, and not with fresh analyses.
    fn attempt(&self, case: &Case, later: &str) -> Result<Option<(Case, Finding)>, Error> {
        const FORCING: [(&str, &str); 3] = [
            ("loop-unroll", "-unroll-runtime"),
            ("loop-vectorize", "-force-vector-width=2"),
            ("irce", "-irce-skip-profitability-checks"),
        ];
        let (guilty, mut case) = (&self.guilty, Case { runs: RUNS, ..case.clone() });
        FORCING
            .iter()
            .filter(|(pass, _)| later.contains(pass))
            .for_each(|(_, option)| case.add_option(option));
        // The harm must be a pass's doing, not that of our own later queries.
        for warm in case.warm_up.iter_mut().filter(|warm| warm.position == Position::Every) {
            warm.position = Position::Before(self.finding.pass.clone());
        }
        // A second adaptor repairs LCSSA and simplified form, so try within the first one too.
        let adaptor = guilty.rsplit_once('(').map(|(before, _)| before.rsplit(',').next().unwrap_or(before));
        let inside = adaptor
            .and_then(|adaptor| later.strip_prefix(adaptor)?.strip_prefix('('))
            .zip(guilty.strip_suffix(')'));
        for stale in [format!("{guilty},{later}")]
            .into_iter()
            .chain(inside.map(|(rest, open)| format!("{open},{rest}")))
        {
            let stale = case.with_pipeline(stale);
            if let Some(harm) = self.harm(&stale)?
                && self.is_due_to_cache(&stale)?
            {
                return Ok(Some((stale, harm)));
            }
        }
        Ok(None)
    }

    /// Whether the finding comes first, and the harm goes with analyses rebuilt after the guilty passes.
    fn is_due_to_cache(&self, stale: &Case) -> Result<bool, Error> {
        let (pipeline, guilty) =
            (Pipeline::parse(&stale.pipeline), Pipeline::parse(&self.guilty).passes().len());
        let fresh = format!("{},invalidate<all>,{}", self.guilty, pipeline.retain(|index| index >= guilty));
        Ok(self.has_finding(stale) && self.harm(&stale.with_pipeline(fresh))?.is_none())
    }

    fn has_finding(&self, case: &Case) -> bool {
        let case = Case { runs: RUNS, ..case.with_pipeline(&self.guilty) };
        self.pool.replay(&case, self.finding, &Settings::impatient()).is_ok_and(|found| found.is_some())
    }

    /// The case with the witness's arguments as constants, so that a pass can act on the false fact.
    fn pinned(&self, case: &Case) -> Result<Vec<Case>, Error> {
        let arguments = self.finding.evidence.witness.iter().flat_map(|witness| &witness.input.arguments);
        let (mut all, mut cases) = (case.ir.clone(), Vec::new());
        for (index, &number) in arguments.enumerate() {
            let pin = |ir: &str| self.pool.edit(ir, Edit::PinArgument, Pick::With(index, number));
            cases.extend(pin(&case.ir)?.ir);
            all = pin(&all)?.ir.unwrap_or(all);
        }
        cases.extend((cases.len() > 1).then_some(all));
        Ok(cases.into_iter().map(|ir| case.with_ir(ir)).collect())
    }

    /// Other IR for these later passes to work on: a reduced case often has nothing left to go wrong.
    fn variant(&self, case: &Case, later: &str, random: &mut Xoshiro256PlusPlus) -> Result<Case, Error> {
        let aimed = if random.random_ratio(3, 4) { &self.guilty } else { later };
        let generator = Generator { llvm_major: llvm::major_version(), pipeline: Some(aimed.to_owned()) };
        let is_new = random.random_ratio(3, 4);
        let mut ir = if is_new { generator.case_from(random).ir } else { case.ir.clone() };
        for _ in 0..if is_new { 0 } else { 3 } {
            ir = mutate(self.pool, &generator, &Seed::whole(case.with_ir(ir)), random)?.ir;
        }
        Ok(case.with_ir(ir))
    }

    /// A variant is shown to the user, so it is reduced like any reproducer.
    fn shrink(&self, stale: Case, harm: Finding, input: &Case) -> Result<(Case, Finding), Error> {
        let guilty = Pipeline::parse(&self.guilty);
        let test = |case: &Case| {
            Ok(Pipeline::parse(&case.pipeline).passes().starts_with(&guilty.passes())
                && self.harm(case)?.is_some_and(|found| found.signature() == harm.signature())
                && self.is_due_to_cache(case)?)
        };
        let mut reducer = Reducer::new(self.pool, stale.clone(), &test, &|_| {});
        match () {
            () if harm.rule == HANG => {}
            () if stale.ir == input.ir => _ = reducer.reduce_plan()?,
            () => reducer.reduce()?,
        }
        let again = self.harm(&reducer.best)?;
        Ok((reducer.best, again.unwrap_or_else(|| harm.clone())))
    }

    /// A few random followers, on the input or on a variant. Gives how many were tried, too.
    fn draw(
        &self,
        case: &Case,
        readers: &[String],
        number: u64,
    ) -> Result<(Option<(Case, Finding)>, usize), Error> {
        const FOLLOWERS: usize = 6;
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(number);
        let mut follower = || {
            let count = random.random_range(1..=3);
            (0..count).map(|_| &*readers[random.random_range(0..readers.len())]).collect::<Vec<_>>().join(",")
        };
        let followers: [String; FOLLOWERS] = std::array::from_fn(|_| follower());
        let input =
            if number.is_multiple_of(16) { case.clone() } else { self.variant(case, &followers[0], random)? };
        if !self.has_finding(&input) {
            return Ok((None, 0));
        }
        let shown = followers.iter().find_map(|later| self.attempt(&input, later).transpose());
        Ok((shown.transpose()?, FOLLOWERS))
    }
}

pub fn find(pool: &Pool, case: &Case, finding: &Finding, time: Duration) -> Result<Impact, Error> {
    if is_harm(finding) {
        return Ok(Impact::Direct);
    }
    let (start, mut pipelines) = (Instant::now(), 0);
    let search =
        Search { pool, finding, guilty: Pipeline::parse(&pool.expand(case)?).unwrapped().to_string() };
    let readers = if finding.analysis == Analysis::MemorySsa { memory_pipelines } else { stock_pipelines }(
        llvm::major_version(),
    );
    let mut shown = None;
    for input in [case.clone()].into_iter().chain(search.pinned(case)?) {
        let is_affordable = pipelines == 0 || case.is_small() || start.elapsed() < time;
        if shown.is_none() && is_affordable && search.has_finding(&input) {
            let results = pool.map(&readers, |later| search.attempt(&input, later));
            shown = results.into_iter().find_map(Result::transpose).transpose()?;
            pipelines += readers.len();
        }
    }
    for batch in (0..).step_by(BATCH) {
        if shown.is_some() || start.elapsed() > time || interrupt::is_due() {
            break;
        }
        for drawn in pool
            .map(&Vec::from_iter(batch..batch + BATCH as u64), |&number| search.draw(case, &readers, number))
        {
            let (harm, tried) = drawn?;
            (shown, pipelines) = (shown.or(harm), pipelines + tried);
        }
    }
    let Some((stale, harm)) = shown else { return Ok(Impact::NoneFound { pipelines }) };
    let (smallest, harm) = search.shrink(stale, harm, case)?;
    Ok(Impact::Shown { is_variant: smallest.ir != case.ir, case: smallest.into(), finding: harm.into() })
}
