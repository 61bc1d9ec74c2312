//! What the benchmarks share.

use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::time::Instant;

pub const BINARY: &str = env!("CARGO_BIN_EXE_stalefuzz");

/// A scratch folder, and a seed that nothing was tuned on.
pub struct Bench {
    folder: tempfile::TempDir,
    pub seed: u64,
}

impl Bench {
    pub fn new() -> Result<Self> {
        let seed = rand::random::<u32>().into();
        println!("LLVM {}, seed {seed}", stalefuzz::llvm::VERSION);
        Ok(Self { folder: tempfile::tempdir()?, seed })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn output(&self, program: &Path, arguments: &str) -> Result<Output> {
        Ok(Command::new(program)
            .args(shlex::split(arguments).context("unbalanced quotes")?)
            .current_dir(&self.folder)
            .output()?)
    }

    pub fn run(&self, arguments: &str) -> Result<Output> {
        let output = self.output(Path::new(BINARY), arguments)?;
        anyhow::ensure!(
            matches!(output.status.code(), Some(0 | 1)),
            "{arguments}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        Ok(output)
    }
}

pub fn seconds<T>(work: impl FnOnce() -> Result<T>) -> Result<f64> {
    let start = Instant::now();
    work().map(|_| start.elapsed().as_secs_f64())
}

#[derive(Clone, Copy, Debug)]
pub enum Shape {
    /// Each loop is behind a test of its bound, as a front end's `for` loop is once rotated.
    Guarded,
    /// Each loop's exit leads straight to the next. SCEV then takes every earlier exit test for a
    /// guard of this loop, and its time grows with the cube of their number.
    Chained,
}

/// Loops of ten instructions each, besides their guards, from `%l0` to the label `%l<loops>`.
pub fn loop_chain(loops: usize, shape: Shape) -> String {
    let one = |at: usize| {
        let entry = match shape {
            Shape::Guarded => format!(
                "%g{at} = icmp sgt i64 %count, {at}\n  br i1 %g{at}, label %h{at}, label %l{}",
                at + 1
            ),
            Shape::Chained => format!("br label %h{at}"),
        };
        format!(
            "l{at}:\n  {entry}\nh{at}:\n  %i{at} = phi i64 [ 0, %l{at} ], [ %j{at}, %h{at} ]\n  %k{at} = mul i64 %count, {at}\n  \
             %a{at} = getelementptr inbounds i64, ptr %array, i64 %i{at}\n  %x{at} = load i64, ptr %a{at}\n  %y{at} = add i64 %x{at}, %k{at}\n  \
             store i64 %y{at}, ptr %a{at}\n  %j{at} = add nsw i64 %i{at}, 1\n  %c{at} = icmp slt i64 %j{at}, %count\n  \
             br i1 %c{at}, label %h{at}, label %l{}\n",
            at + 1
        )
    };
    (0..loops).map(one).collect()
}
