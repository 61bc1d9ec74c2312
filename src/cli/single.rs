//! The commands that work on one case.

use super::arguments::{Explain, Reduce, Replay};
use super::progress::Progress;
use super::{Context, Status, refuse, warn};
use anyhow::Result;
use serde_json::json;
use stalefuzz::campaign::Explorer;
use stalefuzz::campaign::check::Checked;
use stalefuzz::campaign::summary::{Entry, Summary};
use stalefuzz::case::Case;
use stalefuzz::case::reproducer::Reproducer;
use stalefuzz::finding::Finding;
use stalefuzz::reduce::Goal;
use stalefuzz::report::{explanation, terminal::visible};
use stalefuzz::worker::Pool;
use stalefuzz::{files, llvm, triage};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::time::Instant;

/// The finding that a reproducer was saved for, or else a file's gravest.
fn choose(pool: &Pool, path: &Path, replay: Replay) -> Result<(Case, Finding, Summary, Reproducer)> {
    let overrides = replay.overrides()?;
    let Checked { mut found, summary } = overrides.check(pool, path)?;
    if found.is_empty() {
        let which = overrides
            .signature
            .map(|signature| format!(" with the signature {signature}"))
            .unwrap_or_default();
        return refuse(format!("{}: it gives no finding{which} on LLVM {}", path.display(), llvm::VERSION));
    }
    let stored = files::is_reproducer(pool, path)?.unwrap_or_default();
    let (case, finding) = found
        .remove(found.iter().position(|(_, finding)| finding.signature() == stored.signature).unwrap_or(0));
    found.iter().for_each(|(_, other)| {
        warn(&format!("the file also shows {}; choose it with --signature", other.signature()))
    });
    Ok((Case { fault: finding.fault.clone(), ..case }, finding, summary, stored))
}

pub fn reduce(context: &Context, Reduce { path, replay, output }: Reduce) -> Result<Status> {
    let (start, pool) = (Instant::now(), &context.pool()?);
    let output = output.unwrap_or_else(|| path.with_extension("reduced.ll"));
    let identity = |path: &Path| path.metadata().map(|file| (file.dev(), file.ino())).ok();
    if identity(&output).is_some_and(|output| Some(output) == identity(&path)) {
        return refuse(format!("{}: the output would overwrite the input", output.display()));
    }
    let (case, finding, counts, stored) = choose(pool, &path, replay)?;
    let Reproducer { notes, upstream, versions, .. } =
        if stored.signature == finding.signature() { stored } else { Reproducer::default() };
    let annotated = |reproducer: Reproducer| Reproducer {
        notes: notes.clone(),
        upstream: upstream.clone(),
        versions: versions.clone(),
        ..reproducer
    };
    let reproducer = |case: &Case| annotated(Reproducer::of_finding(case.clone(), &finding, llvm::VERSION));
    files::write(&output, &reproducer(&case).to_string())?;
    let progress = Progress::start();
    let on_better = |case: &Case| {
        progress.say(format!("{} instructions", case.instruction_count()));
        // A write that fails here fails again at the end, and is reported there.
        let _ = files::write(&output, &reproducer(case).to_string());
    };
    let goal = Goal { finding: &finding, also: None, on_better: &on_better };
    let finished = triage::finish(pool, &case, &goal, triage::Effort::THOROUGH)?;
    drop(progress);
    let Some(finished) = finished else {
        warn(&format!("stopped early; the smallest case so far is {}", output.display()));
        return Ok(Status::Interrupted);
    };
    let (is_finished, reduced, finding) =
        (finished.is_complete(), &finished.reproducer.case, &finished.finding);
    files::write(&output, &annotated(finished.reproducer.clone()).to_string())?;

    let mut summary = Summary::new();
    summary.absorb(counts);
    summary.seconds = start.elapsed().as_secs_f64();
    summary.add_entry(Entry::new(finding, &output));
    summary.finish();
    context.show(&summary, || {
        let (before, after, seconds) =
            (case.instruction_count(), reduced.instruction_count(), summary.seconds);
        let state = if is_finished { "Reduced" } else { "Interrupted after reducing" };
        let file = visible(&output.to_string_lossy());
        format!(
            "{} {}\n{state} from {before} to {after} instructions in {seconds:.2} s: {file}\n",
            finding.grade,
            finding.signature()
        )
    })?;
    Ok(if is_finished { Status::Clean } else { Status::Interrupted })
}

pub fn explain(context: &Context, Explain { path, replay, markdown, time }: Explain) -> Result<Status> {
    let pool = &context.pool()?;
    let (case, finding, ..) = choose(pool, &path, replay)?;
    let progress = Progress::start();
    progress.say("looking for a cure and an impact".to_owned());
    let explained = triage::explain(pool, &case, &finding, time)?;
    drop(progress);
    let impact = if let triage::Impact::Shown { case, .. } = &explained.impact { Some(case) } else { None };
    let data = json!({
        "llvm": llvm::VERSION,
        "findings": [Entry::new(&finding, &path)],
        "calls": explained.calls,
        "cure": explained.remedy.to_string(),
        "impact": explained.impact.to_string(),
        "impact_pipeline": impact.map(|case| &case.pipeline),
        "impact_case": impact.map(ToString::to_string),
        "shows_in_o3": explained.shows_in_o3,
        "shown_by": explained.reproducer.shown_by,
        "test": explained.reproducer.test,
    });
    context.show(&data, || {
        if markdown { explanation::markdown(&explained) } else { explanation::terminal(&explained) }
    })?;
    Ok(Status::Clean)
}

pub fn generate(context: &Context, seed: u64, passes: Option<String>) -> Result<Status> {
    let mut explorer = Explorer::new(seed);
    explorer.generator.pipeline = passes;
    let case = explorer.generated(0);
    if explorer.generator.pipeline.is_some() {
        Pool::start(1)?.expand(&case)?;
    }
    context.show(&case, || case.to_string()).map(|()| Status::Clean)
}
