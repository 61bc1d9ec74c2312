//! Asks a stalefuzz that was built against another LLVM what it finds in the same cases.

use super::summary::Summary;
use crate::case::Case;
use crate::worker::Error;
use std::path::PathBuf;
use std::process::Command;

pub struct Baseline(pub PathBuf);

impl Baseline {
    /// The signatures of each case; `None` for one that the baseline cannot run.
    pub fn signatures(&self, cases: &[&Case], jobs: usize) -> Result<Vec<Option<Vec<String>>>, Error> {
        let failure =
            |error: &dyn std::fmt::Display| Error::Failure(format!("baseline {}: {error}", self.0.display()));
        let (folder, nothing) = (
            tempfile::tempdir().map_err(|error| failure(&error))?,
            tempfile::tempdir().map_err(|error| failure(&error))?,
        );
        for (index, case) in cases.iter().enumerate() {
            std::fs::write(folder.path().join(format!("{index:08}.ll")), case.without_fault().to_string())
                .map_err(|error| failure(&error))?;
        }
        let mut command = Command::new(&self.0);
        command
            .args(["check", "--json", "--jobs", &jobs.to_string(), "--known"])
            .args([nothing.path(), folder.path()]);
        let output = command.output().map_err(|error| {
            Error::Input(format!("cannot run the baseline {}: {error}", self.0.display()))
        })?;
        match serde_json::from_slice::<Summary>(&output.stdout) {
            Ok(summary) if summary.files.len() == cases.len() => Ok(summary
                .files
                .into_iter()
                .map(|file| file.error.is_none().then_some(file.signatures))
                .collect()),
            _ if crate::interrupt::was_signalled() => Err(Error::Interrupted),
            _ => Err(failure(&format!(
                "it did not answer as `stalefuzz check` does: {}",
                String::from_utf8_lossy(&output.stderr)
            ))),
        }
    }

    pub fn lacks(&self, case: &Case, signature: &str) -> Result<bool, Error> {
        Ok(self
            .signatures(&[case], 1)?
            .pop()
            .flatten()
            .is_some_and(|found| !found.iter().any(|each| each == signature)))
    }
}
