//! Tests on the transformed IR, for the miscompiles that a machine cannot see. Each must pass on
//! the input.

use super::{Recipe, Test, fails_at};
use crate::worker::Result;

/// More would describe the pass's whole work, and not its fault.
const MOST_LINES: usize = 8;

impl Recipe<'_> {
    /// `reader` is the command that the IR is piped to.
    pub(super) fn on_output(
        &self,
        reader: &str,
        checks: &[String],
        is_meant: impl Fn(&str) -> bool,
    ) -> Result<Option<Test>> {
        self.proven("verify", is_meant, |instead| {
            let passes = if instead.is_empty() { &self.0.passes } else { instead };
            Some([&[self.command_for(passes, &format!("-S | {reader} %s"))?], checks].concat())
        })
    }

    /// Forbids the instructions that make poison, together with those that branch on it or store it.
    /// A fix may drop a flag, freeze a value or not use it, and then one of them is gone.
    pub(super) fn poison_in_use(&self) -> Result<Option<Test>> {
        let (poisoned, (_, ir)) = (&self.0.finding.evidence.subjects, self.output("", "-S")?);
        let is_involved = |line: &&str| {
            let mut words = line.split([' ', ',', '(', ')']);
            let is_poisoned = |word: &str| poisoned.iter().any(|name| name == word);
            if line.starts_with('%') { words.next().is_some_and(is_poisoned) } else { words.any(is_poisoned) }
        };
        let lines = Vec::from_iter(ir.lines().filter_map(|line| line.strip_prefix("  ")).filter(is_involved));
        let is_plain = |line: &&str| !line.contains('"') && !line.contains("[[") && !line.contains("{{");
        if !(1..=MOST_LINES).contains(&lines.len()) || !lines.iter().all(is_plain) {
            return Ok(None);
        }
        let checks =
            lines.iter().map(|line| format!("CHECK-DAG: {}", line.split(", !").next().unwrap_or(line)));
        self.on_output("not FileCheck", &Vec::from_iter(checks), str::is_empty)
    }

    /// Asks for as many of the lost kind of volatile access as the input has.
    pub(super) fn event_kept(&self) -> Result<Option<Test>> {
        let text = match self.0.finding.evidence.lost_event.as_deref() {
            Some("volatile load") => "load volatile",
            Some("volatile store") => "store volatile",
            _ => return Ok(None),
        };
        let checks = [format!("CHECK-COUNT-{}: {text}", self.0.case.ir.matches(text).count())];
        self.on_output("FileCheck", &checks, |output| fails_at(&checks, output))
    }
}
