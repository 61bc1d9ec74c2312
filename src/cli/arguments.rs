//! The command line.

use clap::{Args, Parser, Subcommand, ValueEnum};
use stalefuzz::campaign::Shard;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

const STATUSES: &str =
    "Exit status: 0 nothing new; 1 a new finding; 2 bad usage or input; 3 stalefuzz's own failure.";
const VERSION: &str = concat!(
    env!("CARGO_PKG_VERSION"),
    " (LLVM ",
    env!("STALEFUZZ_LLVM_VERSION"),
    ", assertions ",
    env!("STALEFUZZ_LLVM_ASSERTIONS"),
    ")"
);

/// Finds stale cached analyses in LLVM's loop passes.
#[derive(Parser)]
#[command(version = VERSION, after_help = STATUSES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// Put one JSON object on standard output
    #[arg(long, global = true)]
    pub json: bool,
    /// Worker processes [default: one for each core]
    #[arg(long, short, global = true, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Generate cases, check them, and save a reduced reproducer for each new finding
    Fuzz(Fuzz),
    /// Check reproducers, .ll or .bc files, libFuzzer artifacts, or folders of them
    Check(Check),
    /// Shrink a file while it keeps its finding
    Reduce(Reduce),
    /// Show a finding in words, with its witness, its cure and its impact
    Explain(Explain),
    /// Print one case
    Generate {
        #[arg(long, value_name = "N")]
        seed: u64,
        /// Use this pipeline, in opt's syntax
        #[arg(long, value_name = "PIPELINE")]
        passes: Option<String>,
    },
    /// List the faults that can be planted, or score how many are caught
    #[command(subcommand)]
    Faults(Faults),
    /// Join the findings, counts and corpora of several runs
    Merge {
        #[arg(required = true, value_name = "DIR")]
        folders: Vec<PathBuf>,
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
        #[command(flatten)]
        verdict: Verdict,
    },
    /// Print a Markdown summary of the runs in a folder
    Report {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Keep a folder of seed cases
    #[command(subcommand)]
    Corpus(Corpus),
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Threshold {
    Mismatch,
    Wrong,
    Crash,
}

#[derive(Args)]
pub struct Verdict {
    /// The least grade of a new finding that gives status 1
    #[arg(long, value_enum, default_value = "wrong", value_name = "GRADE")]
    pub fail_on: Threshold,
    /// Show for each pass how often it ran and changed the IR, and how many entries were compared
    #[arg(long)]
    pub stats: bool,
}

#[derive(Args)]
pub struct KnownList {
    /// Reproducers whose signatures are counted but do not fail the run; may be repeated [default: crashes, if it exists]
    #[arg(long, value_name = "DIR")]
    pub known: Vec<PathBuf>,
    /// Take every finding as new
    #[arg(long, conflicts_with = "known")]
    pub no_known: bool,
}

#[derive(Args)]
pub struct Exploration {
    /// [default: a random one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Run this pipeline, in opt's syntax, on every case
    #[arg(long, value_name = "PIPELINE")]
    pub passes: Option<String>,
    /// Also mutate the files in this folder, which is never written; may be repeated
    #[arg(long, value_name = "DIR")]
    pub corpus: Vec<PathBuf>,
    /// Do not keep and mutate the cases that reach something new
    #[arg(long)]
    pub no_feedback: bool,
}

/// A bare number is seconds.
fn duration(text: &str) -> Result<Duration, humantime::DurationError> {
    text.parse().map(Duration::from_secs).or_else(|_| humantime::parse_duration(text))
}

#[derive(Args)]
pub struct Fuzz {
    /// How long to run, reduction included, such as 90s or 8h [default: 60s, unless --cases is given]
    #[arg(long, value_parser = duration)]
    pub time: Option<Duration>,
    /// How many cases to run, over all shards
    #[arg(long, value_name = "N")]
    pub cases: Option<u64>,
    #[command(flatten)]
    pub exploration: Exploration,
    #[arg(long, default_value = "stalefuzz-out", value_name = "DIR")]
    pub out: PathBuf,
    #[command(flatten)]
    pub known: KnownList,
    /// Run the I-th of N disjoint parts, counting from 1; give every part the same --seed
    #[arg(long, value_name = "I/N")]
    pub shard: Option<Shard>,
    /// Plant this fault; see `faults list`
    #[arg(long, value_name = "ID")]
    pub fault: Option<String>,
    /// A stalefuzz built against another LLVM; only findings that it lacks on the same case are new
    #[arg(long, value_name = "BINARY")]
    pub baseline: Option<PathBuf>,
    /// Save new findings as they were found
    #[arg(long)]
    pub no_reduce: bool,
    #[command(flatten)]
    pub verdict: Verdict,
}

#[derive(Args)]
pub struct Replay {
    /// The pipeline, in opt's syntax [default: the reproducer's, the RUN lines', or a set of loop pipelines]
    #[arg(long, value_name = "PIPELINE")]
    pub passes: Option<String>,
    /// Heed only this signature
    #[arg(long, value_name = "SIG")]
    pub signature: Option<String>,
    /// Plant this fault, or `none` to turn off a reproducer's
    #[arg(long, value_name = "ID")]
    pub fault: Option<String>,
    /// Options for LLVM, as opt takes them
    #[arg(last = true, value_name = "LLVM-OPTION")]
    pub options: Vec<String>,
}

#[derive(Args)]
pub struct Check {
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub replay: Replay,
    #[command(flatten)]
    pub known: KnownList,
    /// Give the statuses of `git bisect run`: 1 if a finding shows, known or not; 125 if it cannot be tested
    #[arg(long)]
    pub bisect: bool,
    #[command(flatten)]
    pub verdict: Verdict,
}

#[derive(Args)]
pub struct Reduce {
    pub path: PathBuf,
    #[command(flatten)]
    pub replay: Replay,
    /// [default: NAME.reduced.ll beside the input]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

#[derive(Args)]
pub struct Explain {
    pub path: PathBuf,
    #[command(flatten)]
    pub replay: Replay,
    /// Draft a bug report; nothing is ever filed
    #[arg(long)]
    pub markdown: bool,
    /// How long to search for an impact
    #[arg(long, value_parser = duration, default_value = "500ms")]
    pub time: Duration,
}

#[derive(Subcommand)]
pub enum Faults {
    /// Name the faults in the linked LLVM
    List,
    /// Say which faults a run would reach and catch, beside llvm-stress with LLVM's verifiers
    Score {
        /// The time of one core for each fault
        #[arg(long, value_parser = duration, default_value = "10s")]
        time: Duration,
        #[command(flatten)]
        exploration: Exploration,
        /// Score only this fault; may be repeated
        #[arg(long, value_name = "ID")]
        fault: Vec<String>,
        /// Leave out llvm-stress
        #[arg(long)]
        no_baseline: bool,
    },
}

#[derive(Subcommand)]
pub enum Corpus {
    /// Store files in a corpus, as cases
    Add {
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
        #[arg(long, default_value = "corpus", value_name = "DIR")]
        corpus: PathBuf,
    },
    /// Delete the cases that reach nothing which the others do not
    Prune {
        #[arg(default_value = "corpus", value_name = "DIR")]
        corpus: PathBuf,
        /// Keep only enough to reach each fault site, which is far fewer
        #[arg(long)]
        sites_only: bool,
    },
}
