//! A run's output folder. Every file is replaced in one step and named after its contents, so
//! runs may share a folder, and folders merge in any order. `docs/formats.md` has the layout.

use super::summary::{FORMAT, Summary, printable};
use crate::case::Case;
use crate::case::reproducer::Reproducer;
use crate::files::{self, file_name};
use crate::finding::{Finding, current_signature};
use crate::triage::STALEFUZZ_ONLY;
use crate::worker::Error;
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

pub const UNREDUCED: &str = "unreduced";
pub const SAMPLES: &str = "samples";
const FINDINGS: &str = "findings";
const PLANTED: &str = "planted";
const CORPUS: &str = "corpus";
const RUNS: &str = "runs";

pub struct Folder(pub PathBuf);

/// A reproducer that `opt` shows is best, and an interrupted one worst. Then the smaller is better.
fn rank(text: &str) -> (u8, usize, usize, &str) {
    let Ok(Some(reproducer)) = Reproducer::parse(text) else { return (3, 0, text.len(), text) };
    let state = match &*reproducer.shown_by {
        "" => 2,
        STALEFUZZ_ONLY => 1,
        _ => 0,
    };
    (state, reproducer.case.instruction_count(), text.len(), text)
}

pub fn keep_better(path: &Path, text: &str) -> Result<()> {
    match fs::read_to_string(path) {
        Ok(old) if rank(&old) <= rank(text) => Ok(()),
        _ => files::write(path, text),
    }
}

pub fn add_to_corpus(corpus: &Path, case: &Case) -> Result<()> {
    files::write(&corpus.join(format!("{:.16}.ll", case.digest())), &case.to_string())
}

impl Folder {
    /// Fails now, and not at the first finding, if the folder cannot be written.
    pub fn create(path: &Path) -> Result<Self> {
        // The folder keeps itself out of git, wherever it is, unless it holds the user's files too.
        let is_ours = fs::read_dir(path).map_or(true, |mut entries| entries.next().is_none());
        if is_ours {
            files::write(&path.join(".gitignore"), "*\n")?;
        }
        tempfile::tempfile_in(path).with_context(|| format!("cannot write in {}", path.display()))?;
        Ok(Self(path.to_owned()))
    }

    pub fn reproducer(&self, finding: &Finding) -> PathBuf {
        self.place(if finding.fault.is_some() { PLANTED } else { FINDINGS }, finding)
    }

    pub fn place(&self, kind: &str, finding: &Finding) -> PathBuf {
        self.0.join(kind).join(file_name(&finding.identity()))
    }

    pub fn corpus(&self) -> PathBuf {
        self.0.join(CORPUS)
    }

    /// Files of this folder are stored relative to it, so that it can be moved.
    pub fn save_run(&self, name: &str, summary: &Summary) -> Result<()> {
        let (mut stored, root) = (summary.clone(), printable(&self.0));
        for entry in &mut stored.findings {
            if let Ok(inside) = entry.file.strip_prefix(&root) {
                entry.file = Path::new(".").join(inside);
            }
        }
        stored.finish();
        files::write(&self.0.join(RUNS).join(format!("{name}.json")), &serde_json::to_string_pretty(&stored)?)
    }

    fn entries(&self, kind: &str, extension: &str) -> Vec<PathBuf> {
        let entries =
            fs::read_dir(self.0.join(kind)).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut paths: Vec<PathBuf> =
            entries.filter(|path| path.extension().is_some_and(|own| own == extension)).collect();
        paths.sort();
        paths
    }

    /// The sum of the runs that were stored here; `None` if there are none.
    pub fn summary(&self) -> Result<Option<Summary>> {
        let (mut total, runs) = (Summary::default(), self.entries(RUNS, "json"));
        for path in &runs {
            let refuse = |problem: String| Error::Input(problem).in_file(path);
            let stored: serde_json::Value =
                serde_json::from_slice(&fs::read(path)?).map_err(|error| refuse(error.to_string()))?;
            if stored["format"].as_u64().is_none_or(|format| format > FORMAT.into()) {
                return Err(refuse(format!(
                    "run format {} is not one that this stalefuzz reads; upgrade stalefuzz",
                    stored["format"]
                ))
                .into());
            }
            let mut run: Summary =
                serde_json::from_value(stored).map_err(|error| refuse(error.to_string()))?;
            for entry in &mut run.findings {
                entry.signature = current_signature(&entry.signature);
                let inside = entry.file.strip_prefix(".").map(|inside| self.0.join(inside));
                entry.file = inside
                    .ok()
                    .filter(|inside| inside.exists())
                    .map_or(entry.file.clone(), |inside| printable(&inside));
            }
            total.absorb(run);
        }
        total.format = FORMAT;
        total.finish();
        Ok((!runs.is_empty()).then_some(total))
    }

    pub fn absorb(&self, other: &Self) -> Result<()> {
        for kind in [FINDINGS, PLANTED, UNREDUCED, SAMPLES, CORPUS, RUNS] {
            for path in other.entries(kind, if kind == RUNS { "json" } else { "ll" }) {
                let text =
                    fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
                let target = self.0.join(kind).join(path.file_name().unwrap_or_default());
                match kind {
                    // A run's summary only ever grows.
                    RUNS if fs::metadata(&target).is_ok_and(|old| old.len() > text.len() as u64) => {}
                    RUNS => files::write(&target, &text)?,
                    _ => keep_better(&target, &text)?,
                }
            }
        }
        Ok(())
    }
}
