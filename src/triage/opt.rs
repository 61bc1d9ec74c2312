//! Runs RUN lines with the tools of the linked LLVM, as `lit` would.

use crate::llvm::TOOLS;
use crate::worker::{Error, Result};
use std::path::Path;
use std::process::{Command, Stdio};

/// `timeout` gives this status to a command that it ends.
pub const TIMED_OUT: i32 = 124;
pub const SECONDS: &str = "10";

pub fn is_installed() -> bool {
    ["opt", "FileCheck"].iter().all(|tool| Path::new(TOOLS).join(tool).exists())
}

/// One word of a RUN line, whatever it holds. `None` if it cannot be on one line.
pub fn word(text: &str) -> Option<String> {
    let is_plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_=.,+".contains(&byte));
    let quoted = if is_plain { text.to_owned() } else { format!("'{}'", text.replace('\'', r"'\''")) };
    (!text.contains(char::is_control)).then(|| quoted.replace('%', "%%"))
}

/// A test's shell commands, with `lit`'s substitutions made.
pub fn commands(test: &[String], file: &str, scratch: &str) -> impl Iterator<Item = String> {
    let substituted = move |part: &str| part.replace("%s", file).replace("%t", scratch);
    let lines = test.iter().filter_map(|line| line.strip_prefix("RUN: "));
    lines.map(move |line| line.split("%%").map(substituted).collect::<Vec<_>>().join("%"))
}

/// Runs the lines of a test on some IR. Gives the status and all that was printed.
pub fn run(test: &[String], ir: &str) -> Result<(i32, String)> {
    run_in_folder(test, ir).map_err(|error| Error::Failure(format!("cannot run a RUN line: {error}")))
}

fn run_in_folder(test: &[String], ir: &str) -> std::io::Result<(i32, String)> {
    let folder = tempfile::tempdir()?;
    let comments: String = test.iter().map(|line| format!("; {line}\n")).collect();
    std::fs::write(folder.path().join("case.ll"), comments + ir)?;
    let script: String = commands(test, "case.ll", "scratch").map(|command| command + "\n").collect();
    let output = Command::new("timeout")
        .args([SECONDS, "bash", "-eo", "pipefail", "-c", &format!("exec 2>&1\nulimit -c 0\n{script}exit")])
        .env("PATH", format!("{TOOLS}:{}", std::env::var("PATH").unwrap_or_default()))
        .env("LLVM_DISABLE_SYMBOLIZATION", "1")
        .current_dir(folder.path())
        .stdin(Stdio::null())
        .output()?;
    Ok((output.status.code().unwrap_or(128), String::from_utf8_lossy(&output.stdout).into_owned()))
}
