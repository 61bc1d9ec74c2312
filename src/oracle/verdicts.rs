//! Collects what the oracles conclude about one step.

use super::Rule;
use crate::finding::{Analysis, Compared, Evidence, Grade};
use std::hash::{BuildHasher, Hash};

#[derive(Debug)]
pub struct Violation {
    pub rule: Rule,
    /// Stands for the cache entry, the same from step to step, so that it is blamed only once.
    pub entry: u64,
    /// The recomputed fact is false too, so no pass is at fault.
    pub unsound: bool,
    pub evidence: Evidence,
}

#[derive(Debug, Default)]
pub struct Verdicts {
    /// Whether to put violations into words, which costs more than finding them.
    pub detailed: bool,
    pub violations: Vec<Violation>,
    pub compared: Compared,
    /// Harmless differences, which are never reported.
    pub drift: u64,
}

impl Verdicts {
    pub fn new(detailed: bool) -> Self {
        Self { detailed, ..Self::default() }
    }

    pub fn report(&mut self, rule: Rule, entry: impl Hash, describe: impl FnOnce() -> Evidence) {
        let entry = rustc_hash::FxBuildHasher.hash_one((rule, entry));
        let evidence = if self.detailed { describe() } else { Evidence::default() };
        self.violations.push(Violation { rule, entry, unsound: false, evidence });
    }

    pub fn count(&mut self, analysis: Analysis, entries: usize) {
        self.compared[analysis as usize] += entries as u64;
    }

    pub fn has_wrong(&self, within: impl Fn(Analysis) -> bool) -> bool {
        self.violations.iter().any(|each| each.rule.grade() == Grade::Wrong && within(each.rule.analysis()))
    }
}

/// Evidence without a run. The culprit is the first subject.
pub fn says<const N: usize>(subjects: [String; N], text: impl FnOnce(&[String; N]) -> String) -> Evidence {
    Evidence { text: text(&subjects), subjects: subjects.into(), ..Evidence::default() }
}
