//! Keeps LLVM in other processes, so that nothing it does can end a run.
//!
//! Each [`process::Worker`] has a keeper, forked early, which forks the process that does the work
//! and forks another when that one dies. Requests and replies lie in shared memory, and a socket
//! carries one byte to announce each batch, so a death never leaves half a message.
#![allow(unsafe_code)]

mod board;
mod brackets;
mod child;
mod death;
mod process;
mod protocol;
mod traps;

use crate::case::Case;
use crate::edit::{Edit, Edited, Pick};
use crate::execute::{Outcome, Settings};
use crate::finding::Finding;
use process::Worker;
use protocol::{Reply, Request};
use rayon::prelude::*;
use std::sync::{Mutex, PoisonError};

#[derive(Clone, Debug)]
pub enum Error {
    /// Something is wrong with what the user gave.
    Input(String),
    /// stalefuzz itself failed.
    Failure(String),
    /// A signal came, or time ran out, while a slow request was under way.
    Interrupted,
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl std::fmt::Display for Error {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Input(message) | Self::Failure(message) => formatter.write_str(message),
            Self::Interrupted => formatter.write_str("interrupted"),
        }
    }
}

impl std::error::Error for Error {}

impl Error {
    pub fn in_file(self, path: &std::path::Path) -> Self {
        match self {
            Self::Input(message) => Self::Input(format!("{}: {message}", path.display())),
            Self::Failure(message) => Self::Failure(format!("{}: {message}", path.display())),
            Self::Interrupted => self,
        }
    }
}

/// Workers, and a supervising thread for each.
pub struct Pool {
    workers: Vec<Mutex<Worker>>,
    threads: Option<rayon::ThreadPool>,
}

impl Pool {
    /// Best called before the program starts any thread.
    pub fn start(jobs: usize) -> anyhow::Result<Self> {
        /// A replacement keeper is forked from a supervising thread, and LLVM recurses deeply.
        const STACK_BYTES: usize = 8 << 20;
        let workers = (0..jobs).map(|_| Worker::start().map(Mutex::new)).collect::<Result<_, _>>()?;
        let threads = (jobs > 1)
            .then(|| rayon::ThreadPoolBuilder::new().num_threads(jobs).stack_size(STACK_BYTES).build());
        Ok(Self { workers, threads: threads.transpose()? })
    }

    pub fn jobs(&self) -> usize {
        self.workers.len()
    }

    /// How many workers a task can use: all, unless it is itself one of several.
    pub fn width(&self) -> usize {
        if rayon::current_thread_index().is_some() { 1 } else { self.jobs() }
    }

    /// Does some work for each item on all workers. Items are begun, and results given, in order.
    pub fn map<T: Sync, R: Send>(&self, items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
        let Some(threads) = self.threads.as_ref().filter(|_| items.len() > 1 && self.width() > 1) else {
            return items.iter().map(work).collect();
        };
        let queue = items.iter().enumerate().par_bridge();
        let mut results: Vec<_> =
            threads.install(|| queue.map(|(place, item)| (place, work(item))).collect());
        results.sort_unstable_by_key(|(place, _)| *place);
        results.into_iter().map(|(_, result)| result).collect()
    }

    fn with<T>(&self, work: impl FnOnce(&mut Worker) -> T) -> T {
        let worker = &self.workers[rayon::current_thread_index().unwrap_or(0) % self.jobs()];
        work(&mut worker.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Runs a case. LLVM's death is a finding like any other.
    pub fn run(&self, case: &Case, settings: &Settings) -> Result<Outcome, Error> {
        self.with(|worker| worker.run(&[case], settings)).remove(0)
    }

    /// Runs cases one after another on one worker, and marks the findings that each lacks without its fault.
    pub fn run_and_attribute_all(&self, cases: &[&Case], settings: &Settings) -> Vec<Result<Outcome, Error>> {
        let outcomes = self.with(|worker| worker.run(cases, settings));
        cases.iter().zip(outcomes).map(|(case, outcome)| self.attribute(case, outcome?, settings)).collect()
    }

    pub fn run_and_attribute(&self, case: &Case, settings: &Settings) -> Result<Outcome, Error> {
        self.run_and_attribute_all(&[case], settings).remove(0)
    }

    fn attribute(&self, case: &Case, mut outcome: Outcome, settings: &Settings) -> Result<Outcome, Error> {
        if case.fault.is_some() && !outcome.findings.is_empty() {
            let stock = self.run(&case.without_fault(), settings)?;
            for finding in
                outcome.findings.iter_mut().filter(|finding| stock.finding(&finding.signature()).is_none())
            {
                finding.fault.clone_from(&case.fault);
            }
        }
        Ok(outcome)
    }

    /// The finding as this case shows it, if it does. It stays planted or introduced.
    pub fn replay(&self, case: &Case, like: &Finding, settings: &Settings) -> Result<Option<Finding>, Error> {
        let again = self.run(case, settings)?.finding(&like.signature()).cloned();
        Ok(again.map(|again| Finding { fault: like.fault.clone(), introduced: like.introduced, ..again }))
    }

    /// Makes the next request on this thread go to a process that has run nothing else.
    pub fn renew(&self) -> Result<(), Error> {
        self.with(Worker::retire)
    }

    /// Edits IR. An edit that gives invalid IR, or that LLVM dies of, gives none.
    pub fn edit(&self, ir: &str, edit: Edit, pick: Pick) -> Result<Edited, Error> {
        Ok(match self.with(|worker| worker.ask(Request::Edit { ir: ir.into(), edit, pick }))? {
            Ok(Reply::Edited(edited)) => edited,
            _ => Edited::default(),
        })
    }

    /// The text of a bitcode file.
    pub fn disassemble(&self, bitcode: &[u8]) -> Result<String, Error> {
        self.text(Request::Disassemble(bitcode.into()))
    }

    /// The pipeline with every adaptor and alias written out.
    pub fn expand(&self, case: &Case) -> Result<String, Error> {
        self.text(Request::Expand(std::borrow::Cow::Borrowed(case)))
    }

    fn text(&self, request: Request<'_>) -> Result<String, Error> {
        match self.with(|worker| worker.ask(request))? {
            Ok(Reply::Text(text)) => text.map_err(Error::Input),
            Ok(_) => Err(Error::Failure("a worker gave the wrong kind of reply".to_owned())),
            Err(death) => Err(Error::Input(format!("LLVM cannot read it: {}", death.describe()))),
        }
    }
}
