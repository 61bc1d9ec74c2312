//! Looks for later passes that crash or miscompile with the stale cache, and not with a fresh one.

use crate::campaign::mutate::{Seed, mutate};
use crate::case::pipeline::Pipeline;
use crate::case::{Case, Position};
use crate::execute::{Oracles, Settings};
use crate::finding::{Analysis, Finding, Grade};
use crate::generate::{Generator, stock_pipelines};
use crate::worker::{Error, Pool};
use crate::{interrupt, llvm};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use std::time::{Duration, Instant};

const RUNS: u8 = 12;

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
            .run(case, &Settings { oracles: Oracles::Behaviour, impatient: true, ..Settings::detailed() })
        {
            Err(Error::Input(_)) => Ok(None),
            outcome => Ok(outcome?.findings.into_iter().find(is_harm)),
        }
    }

    fn attempt(&self, case: &Case, later: &str) -> Result<Option<(Case, Finding)>, Error> {
        const FORCING: [(&str, &str); 3] = [
            ("loop-unroll", "-unroll-runtime"),
            ("loop-vectorize", "-force-vector-width=2"),
            ("irce", "-irce-skip-profitability-checks"),
        ];
        let (guilty, mut case) = (&self.guilty, Case { runs: RUNS, ..case.clone() });
        case.options.extend(
            FORCING.iter().filter(|(pass, _)| later.contains(pass)).map(|(_, option)| (*option).to_owned()),
        );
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
                && self.harm(&case.with_pipeline(format!("{guilty},invalidate<all>,{later}")))?.is_none()
            {
                return Ok(Some((stale, harm)));
            }
        }
        Ok(None)
    }

    /// Other IR with the same finding: a reduced case often has nothing left to go wrong.
    fn variant(&self, case: &Case, number: u64) -> Result<Option<Case>, Error> {
        let generator = Generator { llvm_major: llvm::major_version(), pipeline: Some(self.guilty.clone()) };
        let (mut random, mut ir) = (Xoshiro256PlusPlus::seed_from_u64(number), case.ir.clone());
        if number.is_multiple_of(2) {
            ir = generator.case_from(&mut random).ir;
        }
        for _ in 0..number % 4 {
            ir = mutate(self.pool, &generator, &Seed::whole(case.with_ir(ir)), &mut random)?.ir;
        }
        let variant = case.with_ir(ir);
        let outcome = self.pool.run(&variant, &Settings::impatient());
        Ok(outcome
            .is_ok_and(|outcome| outcome.finding(&self.finding.signature()).is_some())
            .then_some(variant))
    }
}

pub fn find(pool: &Pool, case: &Case, finding: &Finding, time: Duration) -> Result<Impact, Error> {
    if is_harm(finding) {
        return Ok(Impact::Direct);
    }
    let (start, mut pipelines) = (Instant::now(), 0);
    let search =
        Search { pool, finding, guilty: Pipeline::parse(&pool.expand(case)?).unwrapped().to_string() };
    let singles: Vec<String> = stock_pipelines(llvm::major_version()).collect();
    // The input with one pass, then by turns a variant with one pass and the input with two.
    for turn in 0.. {
        let first = singles.get(turn / 8).filter(|_| turn % 8 == 1);
        let input = if turn == 0 || first.is_some() {
            Some(case.clone())
        } else {
            search.variant(case, turn as u64)?
        };
        if let Some(input) = input {
            let with_first = |later: &String| first.map_or(later.clone(), |first| format!("{first},{later}"));
            let results = pool.map(&singles, |later| search.attempt(&input, &with_first(later)));
            if let Some(shown) = results.into_iter().find_map(Result::transpose) {
                let (shown, harm) = shown?;
                return Ok(Impact::Shown {
                    is_variant: shown.ir != case.ir,
                    case: shown.into(),
                    finding: harm.into(),
                });
            }
            pipelines += singles.len();
        }
        if start.elapsed() > time || interrupt::is_due() {
            break;
        }
    }
    Ok(Impact::NoneFound { pipelines })
}
