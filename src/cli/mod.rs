//! Ties the command line to the library, and turns results into exit statuses.

mod arguments;
mod folders;
mod progress;
mod runs;
mod single;

use anyhow::Result;
use arguments::{Arguments, Command, KnownList, Replay, Threshold};
use clap::Parser;
use stalefuzz::campaign::check::Overrides;
use stalefuzz::finding::{Grade, current_signature};
use stalefuzz::llvm::fault::Fault;
use stalefuzz::report::terminal::visible;
use stalefuzz::worker::{Error, Pool};
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Clean = 0,
    Found = 1,
    BadInput = 2,
    Failed = 3,
    /// What `git bisect run` takes as "skip this commit".
    Untestable = 125,
    Interrupted = 130,
}

/// What every command is given.
struct Context {
    json: bool,
    jobs: usize,
}

pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let is_bisecting = matches!(&arguments.command, Command::Check(check) if check.bisect);
    let status = match std::panic::catch_unwind(|| run(arguments)) {
        Ok(Ok(status)) => status,
        Ok(Err(error)) => {
            warn(&format!("{error:#}"));
            match error.downcast_ref() {
                Some(Error::Input(_)) => Status::BadInput,
                Some(Error::Interrupted) => Status::Interrupted,
                _ => Status::Failed,
            }
        }
        Err(_) => Status::Failed,
    };
    let is_untestable = is_bisecting && matches!(status, Status::BadInput | Status::Failed);
    ExitCode::from(if is_untestable { Status::Untestable } else { status } as u8)
}

fn run(Arguments { command, json, jobs }: Arguments) -> Result<Status> {
    stalefuzz::interrupt::on_signals()?;
    let context = &Context { json, jobs: jobs.map_or_else(std::thread::available_parallelism, Ok)?.get() };
    match command {
        Command::Fuzz(fuzz) => runs::fuzz(context, fuzz),
        Command::Check(check) => runs::check(context, check),
        Command::Faults(faults) => runs::faults(context, faults),
        Command::Reduce(reduce) => single::reduce(context, reduce),
        Command::Explain(explain) => single::explain(context, explain),
        Command::Generate { seed, passes } => single::generate(context, seed, passes),
        Command::Merge { folders, out, verdict } => folders::merge(context, &folders, &out, &verdict),
        Command::Report { folder } => folders::report(context, folder),
        Command::Corpus(corpus) => folders::corpus(context, corpus),
    }
}

fn warn(message: &str) {
    let lines: Vec<String> = message.lines().map(visible).collect();
    let _ = writeln!(std::io::stderr(), "stalefuzz: {}", lines.join("\n  "));
}

fn refuse<T>(message: impl Into<String>) -> Result<T> {
    Err(Error::Input(message.into()).into())
}

impl Context {
    fn pool(&self) -> Result<Pool> {
        Pool::start(self.jobs)
    }

    fn show(&self, data: &impl serde::Serialize, text: impl FnOnce() -> String) -> Result<()> {
        let text = if self.json { serde_json::to_string(data)? + "\n" } else { text() };
        match std::io::stdout().write_all(text.as_bytes()) {
            // A reader such as `head` has seen enough.
            Err(error) if error.kind() == std::io::ErrorKind::BrokenPipe => Ok(()),
            other => Ok(other?),
        }
    }
}

impl Threshold {
    fn grade(self) -> Grade {
        [Grade::Mismatch, Grade::Wrong, Grade::Crash][self as usize]
    }
}

impl KnownList {
    fn folders(&self) -> Vec<PathBuf> {
        let default = Some(PathBuf::from("crashes"))
            .filter(|folder| self.known.is_empty() && !self.no_known && folder.is_dir());
        self.known.iter().cloned().chain(default).collect()
    }
}

/// `none` is no fault.
fn fault(id: String) -> Result<Option<String>> {
    Ok(if id == "none" { None } else { Some(Fault::named(&id).map_err(Error::Input)?.id.to_owned()) })
}

impl Replay {
    fn overrides(self) -> Result<Overrides> {
        let Self { passes: pipeline, signature, options, .. } = self;
        let signature = signature.as_deref().map(current_signature);
        Ok(Overrides { pipeline, options, fault: self.fault.map(fault).transpose()?, signature })
    }
}
