//! What a run found and did. This is the `--json` output, and is stored with each run.

use super::Explored;
use crate::execute::{Outcome, Phase};
use crate::finding::{Analysis, Finding, Grade};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::PathBuf;

pub const FORMAT: u32 = 1;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Summary {
    pub format: u32,
    pub llvm: String,
    pub seeds: Vec<u64>,
    pub cases: u64,
    pub seconds: f64,
    pub changed_cases: u64,
    /// Cases with a run that is free of undefined behaviour and enters a loop.
    pub witnessed_cases: u64,
    pub instructions: u64,
    pub mean_instructions: f64,
    pub drift: u64,
    pub skipped: BTreeMap<String, u64>,
    pub findings: Vec<Entry>,
    /// Known files that no longer show a finding.
    pub fixed: Vec<PathBuf>,
    /// Known signatures that were hit far more often than in the runs before.
    pub surged: Vec<String>,
    pub passes: BTreeMap<String, PassTotals>,
    /// Seconds in each phase, over all workers.
    pub time: BTreeMap<String, f64>,
    /// What `check` made of each file.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub files: Vec<FileResult>,
    #[serde(skip)]
    nanoseconds: [u64; Phase::ALL.len() + 2],
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    pub signature: String,
    pub grade: Grade,
    pub analysis: Analysis,
    pub pass: String,
    pub known: bool,
    /// The known signature that this one is taken for, where its own is not in the list.
    pub same_cause_as: Option<String>,
    pub count: u64,
    pub file: PathBuf,
    pub fault: Option<String>,
    pub introduced: bool,
    pub function: String,
    pub description: String,
    pub witness: Option<crate::finding::Witness>,
    /// The first note and the link in a known finding's file.
    pub note: Option<String>,
    pub upstream: Option<String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct PassTotals {
    pub ran: u64,
    pub changed: u64,
    pub compared: BTreeMap<Analysis, u64>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct FileResult {
    pub path: PathBuf,
    pub signatures: Vec<String>,
    pub error: Option<String>,
}

/// JSON holds only text, so a path that is not text is written as near as can be.
pub fn printable(path: &std::path::Path) -> PathBuf {
    path.to_string_lossy().into_owned().into()
}

impl Entry {
    pub fn new(finding: &Finding, file: &std::path::Path) -> Self {
        Self {
            signature: finding.signature(),
            grade: finding.grade,
            analysis: finding.analysis,
            pass: finding.pass.clone(),
            known: false,
            same_cause_as: None,
            count: 1,
            file: printable(file),
            fault: finding.fault.clone(),
            introduced: finding.introduced,
            function: finding.function.clone(),
            description: finding.evidence.text.clone(),
            witness: finding.evidence.witness.clone(),
            note: None,
            upstream: None,
        }
    }

    fn key(&self) -> (&str, &Option<String>, bool) {
        (&self.signature, &self.fault, self.introduced)
    }
}

impl PassTotals {
    fn add(&mut self, ran: u64, changed: u64, compared: impl Iterator<Item = (Analysis, u64)>) {
        (self.ran, self.changed) = (self.ran + ran, self.changed + changed);
        compared
            .filter(|(_, count)| *count > 0)
            .for_each(|(analysis, count)| *self.compared.entry(analysis).or_default() += count);
    }
}

impl Summary {
    pub fn new() -> Self {
        Self { format: FORMAT, llvm: crate::llvm::VERSION.to_owned(), ..Self::default() }
    }

    pub fn skip(&mut self, reason: &str) {
        *self.skipped.entry(reason.to_owned()).or_default() += 1;
    }

    /// Counts a case, but not its findings.
    pub fn count(&mut self, outcome: &Outcome) {
        self.cases += 1;
        self.changed_cases += u64::from(outcome.changed());
        self.witnessed_cases += u64::from(outcome.entered_loop);
        self.instructions += outcome.instructions;
        self.drift += outcome.drift;
        outcome.skipped.iter().for_each(|reason| self.skip(reason));
        for pass in &outcome.passes {
            self.passes.entry(pass.name.clone()).or_default().add(
                pass.ran,
                pass.changed,
                Analysis::COMPARED.into_iter().zip(pass.compared),
            );
        }
        self.nanoseconds.iter_mut().zip(outcome.nanoseconds).for_each(|(total, more)| *total += more);
    }

    /// Counts the time around a case that its worker did not see.
    pub fn count_overhead(&mut self, explored: &Explored) {
        self.nanoseconds[Phase::ALL.len()] += explored.making.as_nanos() as u64;
        self.nanoseconds[Phase::ALL.len() + 1] += explored.traffic.as_nanos() as u64;
    }

    pub fn add_entry(&mut self, entry: Entry) {
        match self.findings.iter_mut().find(|other| other.key() == entry.key()) {
            Some(other) => {
                (other.count, other.known) = (other.count + entry.count, other.known && entry.known)
            }
            None => self.findings.push(entry),
        }
    }

    pub fn absorb(&mut self, other: Self) {
        for (total, more) in [
            (&mut self.cases, other.cases),
            (&mut self.changed_cases, other.changed_cases),
            (&mut self.witnessed_cases, other.witnessed_cases),
            (&mut self.instructions, other.instructions),
            (&mut self.drift, other.drift),
        ] {
            *total += more;
        }
        self.seconds += other.seconds;
        if !other.llvm.is_empty() && !self.llvm.split(", ").any(|version| version == other.llvm) {
            self.llvm =
                if self.llvm.is_empty() { other.llvm } else { format!("{}, {}", self.llvm, other.llvm) };
        }
        other
            .skipped
            .into_iter()
            .for_each(|(reason, count)| *self.skipped.entry(reason).or_default() += count);
        other.time.into_iter().for_each(|(phase, seconds)| *self.time.entry(phase).or_default() += seconds);
        other.findings.into_iter().for_each(|entry| self.add_entry(entry));
        for (name, pass) in other.passes {
            self.passes.entry(name).or_default().add(pass.ran, pass.changed, pass.compared.into_iter());
        }
        self.nanoseconds.iter_mut().zip(other.nanoseconds).for_each(|(total, more)| *total += more);
        self.seeds.extend(other.seeds);
        self.fixed.extend(other.fixed);
        self.surged.extend(other.surged);
        self.files.extend(other.files);
    }

    /// Works out what follows from the counts, and puts new and grave findings first.
    pub fn finish(&mut self) {
        fn unique<T: Ord>(items: &mut Vec<T>) {
            items.sort();
            items.dedup();
        }
        self.mean_instructions = self.instructions as f64 / self.cases.max(1) as f64;
        let phases = Phase::ALL
            .map(|phase| format!("{phase:?}").to_lowercase())
            .into_iter()
            .chain(["generation", "worker traffic"].map(String::from));
        for (phase, spent) in
            phases.zip(std::mem::take(&mut self.nanoseconds)).filter(|(_, spent)| *spent > 0)
        {
            *self.time.entry(phase).or_default() += spent as f64 / 1e9;
        }
        self.findings.sort_by(|one, other| {
            (one.known, other.grade, one.key()).cmp(&(other.known, one.grade, other.key()))
        });
        unique(&mut self.seeds);
        unique(&mut self.fixed);
        unique(&mut self.surged);
    }

    /// Whether a finding is new and at least this grave. A planted one counts whatever its grade.
    pub fn fails(&self, grade: Grade) -> bool {
        self.findings.iter().any(|entry| !entry.known && (entry.grade >= grade || entry.fault.is_some()))
    }
}
