//! Turns violations into findings, and tells the supervisor whom a crash is due to.

use super::Watch;
use crate::case::pipeline::UTILITY_PREFIX;
use crate::execute::Phase;
use crate::finding::{Analysis, Evidence, Finding, Grade, INPUT, rule_from_message};
use crate::llvm::ir::Function;
use crate::oracle::{Rule, Violation};

impl<'m> Watch<'_, 'm> {
    pub(super) fn blame(&self, pass: &str) {
        self.clock.progress.blame(pass, self.tracked.as_ref().map_or("", |tracked| &tracked.name), self.step);
    }

    pub(super) fn verify(&mut self, function: Function<'m>, pass: &str) -> bool {
        self.clock.enter(Phase::Verifying);
        let Some(defect) = function.defect() else { return true };
        let rule = format!("invalid-ir-{}", rule_from_message(defect.lines().next().unwrap_or_default()));
        let text = format!(
            "The IR is invalid afterwards: {}",
            defect.lines().take(3).map(str::trim).collect::<Vec<_>>().join(" | ")
        );
        self.add_finding(
            function,
            Grade::Crash,
            Analysis::None,
            pass,
            rule,
            Evidence { text, ..Evidence::default() },
        );
        self.stop(function);
        false
    }

    pub(super) fn add_finding(
        &mut self,
        function: Function<'m>,
        grade: Grade,
        analysis: Analysis,
        pass: &str,
        rule: String,
        evidence: Evidence,
    ) {
        let (pass, function) = (pass.to_owned(), function.as_value().name());
        let finding = Finding {
            grade,
            analysis,
            pass,
            rule,
            function,
            step: self.step,
            evidence,
            fault: None,
            introduced: false,
        };
        if self.outcome.finding(&finding.signature()).is_none() {
            self.outcome.findings.push(finding);
            self.clock.progress.save(&self.outcome);
        }
    }

    pub(super) fn stop(&mut self, function: Function<'m>) {
        self.stopped.insert(function);
        // The pass manager still prepares the passes that it skips, and may die of what was found.
        self.blame("");
    }

    pub(super) fn report(&mut self, function: Function<'m>, pass: &str, mut violations: Vec<Violation>) {
        let culprits: Vec<_> = violations
            .iter()
            .filter_map(|each| Some((each.rule, each.evidence.subjects.first()?.clone())))
            .collect();
        violations.retain(|violation| {
            self.blamed.insert(violation.entry) || violation.rule.grade() == Grade::Wrong
        });
        // Of each rule's entries, the simplest is shown, whatever order LLVM's maps are in.
        violations.sort_by(|one, other| {
            let rank = |each: &Violation| (each.rule, each.evidence.text.len());
            rank(one).cmp(&rank(other)).then_with(|| one.evidence.text.cmp(&other.evidence.text))
        });
        violations.dedup_by_key(|violation| violation.rule);
        let is_utility = pass.starts_with(UTILITY_PREFIX);
        for Violation { rule, unsound, evidence, .. } in violations {
            self.plan.sought.retain(|sought| *sought != rule);
            if rule.needs_witness() && !unsound && !self.plan.checks_warming {
                self.closer_look.get_or_insert_default().checks_warming = true;
            }
            let unsound = unsound || (rule.needs_witness() && pass == INPUT);
            let name = if unsound { format!("unsound-{}", rule.name()) } else { rule.name().to_owned() };
            // A utility called directly may run where no pass would call it.
            let grade = if is_utility && !unsound { Grade::Mismatch } else { rule.grade() };
            self.add_finding(
                function,
                grade,
                rule.analysis(),
                if unsound { INPUT } else { pass },
                name,
                evidence,
            );
            // Nor may a later pass be blamed for what it makes of a utility's damage.
            if rule.grade() == Grade::Wrong || is_utility {
                self.stop(function);
            }
        }
        let name = self.tracked.as_ref().map(|tracked| &tracked.name);
        for finding in self.outcome.findings.iter_mut().filter(|finding| Some(&finding.function) == name) {
            let is_its = |rule: Rule| rule.analysis() == finding.analysis && rule.name() == finding.rule;
            finding.evidence.last_subject =
                culprits.iter().filter(|(rule, _)| is_its(*rule)).map(|(_, subject)| subject).min().cloned();
        }
    }
}
