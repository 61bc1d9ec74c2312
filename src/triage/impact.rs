//! Looks for later passes that crash or miscompile with the stale cache, and not with a fresh one.

use crate::case::pipeline::Pipeline;
use crate::case::{Case, Position};
use crate::execute::{Oracles, Settings};
use crate::finding::{Analysis, Finding, Grade, INPUT};
use crate::generate::stock_pipelines;
use crate::worker::{Error, Pool};
use crate::{interrupt, llvm};
use std::time::{Duration, Instant};

const RUNS: u8 = 12;

pub enum Impact {
    /// The finding is itself a crash or a miscompile.
    Direct,
    Shown {
        case: Box<Case>,
        finding: Box<Finding>,
    },
    NoneFound {
        pipelines: usize,
    },
}

impl std::fmt::Display for Impact {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Direct => formatter.write_str("The finding is itself a crash or a change of behaviour."),
            Self::Shown { case, finding } => {
                let harm = if finding.grade == Grade::Crash { "fails" } else { "miscompiles" };
                let options: String = case.options.iter().map(|option| format!(" {option}")).collect();
                write!(
                    formatter,
                    "With -passes='{}'{options}, {} {harm}, and with fresh analyses it does not. {}",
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

pub fn find(pool: &Pool, case: &Case, finding: &Finding, time: Duration) -> Result<Impact, Error> {
    if is_harm(finding) {
        return Ok(Impact::Direct);
    }
    let start = Instant::now();
    let guilty = Pipeline::parse(&pool.expand(case)?).unwrapped().to_string();
    let mut base = Case { runs: RUNS, ..case.clone() };
    // The harm must be a pass's doing, not that of our own later queries.
    for warm in
        base.warm_up.iter_mut().filter(|warm| warm.position == Position::Every && finding.pass != INPUT)
    {
        warm.position = Position::Before(finding.pass.clone());
    }
    let forced = [
        ("loop-unroll", "-unroll-runtime"),
        ("loop-vectorize", "-force-vector-width=2"),
        ("irce", "-irce-skip-profitability-checks"),
    ];
    let singles: Vec<String> = stock_pipelines(llvm::major_version()).collect();
    let pairs =
        singles.iter().flat_map(|first| singles.iter().map(move |second| format!("{first},{second}")));
    let followers: Vec<String> = singles.iter().cloned().chain(pairs).collect();
    let settings = Settings { oracles: Oracles::Behaviour, impatient: true, ..Settings::detailed() };
    let harm = |case: &Case| match pool.run(case, &settings) {
        Err(Error::Input(_)) => Ok(None),
        outcome => Ok::<_, Error>(outcome?.findings.into_iter().find(is_harm)),
    };
    let attempt = |later: &String| {
        // A second adaptor repairs LCSSA and simplified form, so try within the first one too.
        let adaptor = guilty.rsplit_once('(').map(|(before, _)| before.rsplit(',').next().unwrap_or(before));
        let inside = adaptor
            .and_then(|adaptor| later.strip_prefix(adaptor)?.strip_prefix('('))
            .zip(guilty.strip_suffix(')'));
        let mut base = base.clone();
        base.options.extend(
            forced.iter().filter(|(pass, _)| later.contains(pass)).map(|(_, option)| (*option).to_owned()),
        );
        for stale in [format!("{guilty},{later}")]
            .into_iter()
            .chain(inside.map(|(rest, open)| format!("{open},{rest}")))
        {
            let stale = base.with_pipeline(stale);
            if let Some(finding) = harm(&stale)?
                && harm(&base.with_pipeline(format!("{guilty},invalidate<all>,{later}")))?.is_none()
            {
                return Ok(Some(Impact::Shown { case: stale.into(), finding: finding.into() }));
            }
        }
        Ok(None)
    };
    let mut pipelines = 0;
    for batch in followers.chunks(singles.len()) {
        if let Some(impact) = pool.map(batch, attempt).into_iter().find_map(Result::transpose) {
            return impact;
        }
        pipelines += batch.len();
        if start.elapsed() > time || interrupt::is_due() {
            break;
        }
    }
    Ok(Impact::NoneFound { pipelines })
}
