//! Known findings. A known file's signatures come from replaying it on this build, so the list
//! survives upgrades of LLVM and of stalefuzz.

use super::folder::{SAMPLES, UNREDUCED};
use super::kin;
use super::summary::{Entry, printable};
use crate::case::reproducer::Reproducer;
use crate::execute::{Patience, Settings};
use crate::files;
use crate::finding::HANG;
use crate::triage::Finished;
use crate::worker::{Error, Pool};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

#[derive(Default)]
pub struct Known {
    waiting: Vec<(PathBuf, Reproducer)>,
    by_signature: BTreeMap<String, (PathBuf, Reproducer)>,
    /// The other signatures of the reduced files' causes, each with the file's own. Made on first use.
    kin: OnceLock<BTreeMap<String, String>>,
    /// Files that show nothing on this build.
    pub fixed: Vec<PathBuf>,
    /// Files that this build cannot run, such as those with a pass that it lacks.
    pub unusable: Vec<String>,
}

/// A defect that came with a later version was never in this one, and so has not been fixed.
fn is_for_later_llvm(reproducer: &Reproducer) -> bool {
    let first = reproducer.versions.split(' ').filter_map(|version| version.parse::<u32>().ok()).min();
    first.is_some_and(|first| first > crate::llvm::major_version())
}

impl Known {
    /// Reads the folders, but replays nothing yet.
    pub fn read(pool: &Pool, folders: &[PathBuf]) -> Result<Self, Error> {
        let mut known = Self::default();
        for folder in folders {
            if !folder.exists() {
                return Err(Error::Input("no such folder of known findings".to_owned()).in_file(folder));
            }
            let is_copy = |path: &Path| {
                [UNREDUCED, SAMPLES, "corpus"].iter().any(|kind| path.starts_with(folder.join(kind)))
            };
            for path in files::list(std::slice::from_ref(folder))?.into_iter().filter(|path| !is_copy(path)) {
                match files::is_reproducer(pool, &path) {
                    Ok(Some(reproducer)) if reproducer.case.fault.is_none() => {
                        known.waiting.push((path, reproducer))
                    }
                    Ok(Some(_)) => {}
                    Ok(None) => known.unusable.push(format!("{}: not a reproducer", path.display())),
                    Err(error) => known.unusable.push(error.to_string()),
                }
            }
        }
        Ok(known)
    }

    pub fn replay_all(&mut self, pool: &Pool) -> Result<(), Error> {
        self.replay(pool, |_| true)
    }

    /// Replays no more than it takes to tell which of these signatures are known.
    pub fn replay_for(&mut self, pool: &Pool, signatures: &[String]) -> Result<(), Error> {
        self.replay(pool, |reproducer| signatures.contains(&reproducer.signature))?;
        let is_open = signatures.iter().any(|signature| !self.has(signature));
        let seeks_hang = signatures.iter().any(|signature| signature.ends_with(HANG));
        self.replay(pool, |reproducer| is_open && (seeks_hang || !reproducer.signature.ends_with(HANG)))
    }

    fn replay(&mut self, pool: &Pool, is_wanted: impl Fn(&Reproducer) -> bool) -> Result<(), Error> {
        let wanted: Vec<_> = self.waiting.extract_if(.., |(_, reproducer)| is_wanted(reproducer)).collect();
        let outcomes = pool.map(&wanted, |(_, reproducer)| {
            let patience =
                if reproducer.signature.ends_with(HANG) { Patience::KnownHang } else { Patience::Second };
            pool.run(&reproducer.case, &Settings { patience, ..Settings::default() })
        });
        for ((path, reproducer), outcome) in wanted.into_iter().zip(outcomes) {
            match outcome {
                Ok(outcome) if outcome.findings.is_empty() => {
                    self.fixed.extend((!is_for_later_llvm(&reproducer)).then(|| printable(&path)))
                }
                Ok(outcome) => {
                    outcome.findings.iter().map(|finding| finding.signature()).for_each(|signature| {
                        // A file may show others' signatures besides its own.
                        if signature == reproducer.signature || !self.has(&signature) {
                            self.by_signature.insert(signature, (path.clone(), reproducer.clone()));
                        }
                    })
                }
                Err(error @ Error::Input(_)) => self.unusable.push(error.in_file(&path).to_string()),
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    pub fn has(&self, signature: &str) -> bool {
        self.by_signature.contains_key(signature)
    }

    /// The known signature that has the same cause as a finding with another signature.
    pub fn kin_of(&self, pool: &Pool, finished: &Finished) -> Result<Option<String>, Error> {
        if self.by_signature.is_empty() || !finished.is_complete() {
            return Ok(None);
        }
        let kin = match kin::signatures(pool, &finished.reproducer.case, &finished.finding) {
            Err(Error::Interrupted) => return Ok(None),
            kin => [vec![finished.finding.signature()], kin?].concat(),
        };
        let direct = kin.iter().map(|each| each.trim_start_matches(kin::AFTER)).find(|each| self.has(each));
        let theirs = || self.kin.get_or_init(|| self.all_kin(pool));
        Ok(direct
            .map(str::to_owned)
            .or_else(|| kin.iter().find_map(|signature| theirs().get(signature).cloned())))
    }

    fn all_kin(&self, pool: &Pool) -> BTreeMap<String, String> {
        let reduced = self.by_signature.iter().filter(|(signature, (_, reproducer))| {
            **signature == reproducer.signature
                && !reproducer.shown_by.is_empty()
                && !signature.ends_with(HANG)
        });
        let kin_of = |(signature, (_, reproducer)): (&String, &(PathBuf, Reproducer))| {
            let outcome = pool.run(&reproducer.case, &Settings::impatient()).ok()?;
            let kin = kin::signatures(pool, &reproducer.case, outcome.finding(signature)?).ok()?;
            Some(Vec::from_iter(kin.into_iter().map(|other| (other, signature.clone()))))
        };
        reduced.filter_map(kin_of).flatten().collect()
    }

    /// Marks an entry that is known, and gives its file.
    pub fn mark(&self, entry: &mut Entry) -> Option<&Path> {
        self.mark_as(entry, &entry.signature.clone())
    }

    /// What a fault or a patch adds is never known.
    pub fn mark_as(&self, entry: &mut Entry, signature: &str) -> Option<&Path> {
        let (path, reproducer) =
            self.by_signature.get(signature).filter(|_| entry.fault.is_none() && !entry.introduced)?;
        entry.known = true;
        entry.same_cause_as = (signature != entry.signature).then(|| signature.to_owned());
        entry.note = reproducer.notes.first().cloned();
        entry.upstream = Some(reproducer.upstream.clone()).filter(|link| !link.is_empty());
        Some(path)
    }
}
