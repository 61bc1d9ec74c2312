//! The commands that run many cases.

use super::arguments::{Check, Exploration, Faults, Fuzz};
use super::progress::Progress;
use super::{Context, Status, refuse, warn};
use anyhow::Result;
use stalefuzz::campaign::baseline::Baseline;
use stalefuzz::campaign::folder::Folder;
use stalefuzz::campaign::fuzz::Campaign;
use stalefuzz::campaign::known::Known;
use stalefuzz::campaign::score::{self, Listed};
use stalefuzz::campaign::summary::Summary;
use stalefuzz::campaign::{Explorer, corpus};
use stalefuzz::execute::Settings;
use stalefuzz::finding::Grade;
use stalefuzz::llvm::fault::Fault;
use stalefuzz::report::terminal;
use stalefuzz::worker::{Error, Pool};
use stalefuzz::{files, interrupt};
use std::time::{Duration, Instant};

const DEFAULT_TIME: Duration = Duration::from_secs(60);

impl Exploration {
    fn explorer(self, pool: &Pool) -> Result<Explorer> {
        let mut explorer = Explorer::new(self.seed.unwrap_or_else(|| rand::random::<u32>().into()));
        explorer.generator.pipeline = self.passes;
        explorer.feedback = !self.no_feedback;
        // Some mistakes, such as loop(licm), show only when the pass meets a loop or changes it.
        for number in (0..32).filter(|_| explorer.generator.pipeline.is_some()) {
            if let Some(reason) = pool.run(&explorer.generated(number), &Settings::impatient())?.idle {
                return refuse(format!("no pass ran: {reason}"));
            }
        }
        let (seeds, refused) = corpus::seeds(pool, &self.corpus)?;
        if let Some(first) = refused.first() {
            warn(&format!("{} files of the corpus are left out, the first being {first}", refused.len()));
        }
        explorer.seeds = seeds;
        Ok(explorer)
    }
}

pub fn fuzz(context: &Context, arguments: Fuzz) -> Result<Status> {
    let time = arguments.time.or(arguments.cases.is_none().then_some(DEFAULT_TIME));
    let deadline = time.and_then(|time| Instant::now().checked_add(time));
    let pool = &context.pool()?;
    let mut explorer = arguments.exploration.explorer(pool)?;
    explorer.fault = arguments.fault.map(super::fault).transpose()?.flatten();
    (explorer.cases, explorer.shard) = (arguments.cases, arguments.shard.unwrap_or_default());
    let known_folders = arguments.known.folders();
    let mut known = Known::read(pool, &known_folders)?;
    known.replay_all(pool)?;
    known.unusable.iter().for_each(|reason| warn(&format!("not used as known: {reason}")));
    let baseline = arguments.baseline.map(Baseline);
    if let Some(baseline) = &baseline {
        baseline.signatures(&[&explorer.generated(0)], 1).map_err(|error| Error::Input(error.to_string()))?;
    }
    let folder = Folder::create(&arguments.out)?;
    let earlier = known_folders
        .iter()
        .chain([&arguments.out])
        .find_map(|path| Folder(path.clone()).summary().transpose())
        .transpose()?;

    interrupt::set_deadline(deadline);
    let progress = Progress::start();
    let campaign =
        Campaign { pool, explorer, folder, known, baseline, earlier, reduces: !arguments.no_reduce };
    let summary = campaign.run(|summary: &Summary| {
        let known = summary.findings.iter().filter(|entry| entry.known).count();
        let (cases, new) = (summary.cases, summary.findings.len() - known);
        progress.say(format!(
            "{cases} cases, {:.0} a second; findings: {new} new, {known} known",
            cases as f64 / summary.seconds
        ));
    })?;
    drop(progress);
    context.show(&summary, || terminal::run(&summary, arguments.verdict.stats))?;
    Ok(if summary.fails(arguments.verdict.fail_on.grade()) { Status::Found } else { Status::Clean })
}

pub fn check(context: &Context, arguments: Check) -> Result<Status> {
    let (start, pool) = (Instant::now(), &context.pool()?);
    let (overrides, paths) = (arguments.replay.overrides()?, files::list(&arguments.paths)?);
    if paths.is_empty() {
        return refuse(format!("{}: no .ll or .bc file is there", arguments.paths[0].display()));
    }
    let mut known =
        Known::read(pool, &if arguments.bisect { Vec::new() } else { arguments.known.folders() })?;
    let progress = Progress::start();
    let mut summary = overrides.check_all(pool, &paths, || progress.count(paths.len(), "files"))?;
    drop(progress);
    let real = summary.findings.iter().filter(|entry| entry.fault.is_none());
    known.replay_for(pool, &real.map(|entry| entry.signature.clone()).collect::<Vec<_>>())?;
    summary.findings.iter_mut().for_each(|entry| _ = known.mark(entry));
    summary.seconds = start.elapsed().as_secs_f64();
    summary.finish();

    let refused: Vec<&String> = summary.files.iter().filter_map(|file| file.error.as_ref()).collect();
    refused.iter().for_each(|reason| warn(reason));
    context.show(&summary, || {
        if summary.cases == 0 { String::new() } else { terminal::check(&summary, arguments.verdict.stats) }
    })?;
    let is_sought = arguments.bisect && overrides.signature.is_some();
    Ok(match () {
        () if summary.fails(if is_sought { Grade::Mismatch } else { arguments.verdict.fail_on.grade() }) => {
            Status::Found
        }
        () if interrupt::was_signalled() => Status::Interrupted,
        () if !refused.is_empty() => Status::BadInput,
        () => Status::Clean,
    })
}

pub fn faults(context: &Context, command: Faults) -> Result<Status> {
    if Fault::all().next().is_none() {
        Fault::named("").map_err(Error::Input)?;
    }
    match command {
        Faults::List => {
            let faults: Vec<Listed> = Fault::all().map(|fault| Listed::of(&fault)).collect();
            context.show(&serde_json::json!({ "faults": faults }), || terminal::faults(&faults))?;
        }
        Faults::Score { time, exploration, fault, no_baseline } => {
            let named = fault.iter().map(|id| Fault::named(id).map_err(Error::Input));
            let faults: Vec<Fault> =
                if fault.is_empty() { Fault::all().collect() } else { named.collect::<Result<_, _>>()? };
            let pool = &context.pool()?;
            let (explorer, progress) = (exploration.explorer(pool)?, Progress::start());
            progress.say("running cases on stock LLVM".to_owned());
            let score = score::score(pool, explorer, &faults, time, !no_baseline, || {
                progress.count(faults.len(), "faults")
            })?;
            drop(progress);
            context.show(&score, || terminal::score(&score))?;
        }
    }
    Ok(Status::Clean)
}
