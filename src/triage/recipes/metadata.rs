//! A test that one block's branch has no loop ID, or that it has one.

use super::{Recipe, Test, fails_at};
use anyhow::Result;

/// What is wrong with a branch, and the edit that mends it. No pass would, so the text is edited.
const FLAWS: [(&str, &str); 2] =
    [("!llvm.loop", "s/, !llvm.loop ![0-9]*//"), ("{{^  br [^!]*$}}", "s/^  br .*/&, !llvm.loop !0/")];

impl Recipe<'_> {
    pub(super) fn misplaced_id(&self) -> Result<Option<Test>> {
        let Some(label) = self.subject(1).map(|block| &block[1..]) else { return Ok(None) };
        let lacks_id = self.0.finding.rule == "latches-disagree" && self.subject(0) != self.subject(1);
        let (flaw, edit) = FLAWS[usize::from(lacks_id)];
        let checks = [
            format!("CHECK: {{{{^}}}}{label}:"),
            format!("CHECK-NOT: {flaw}"),
            "CHECK: {{^[^ ]}}".to_owned(),
        ];
        let test = |repair: &str| {
            Some(
                [self.command("", &format!("-S {repair}| FileCheck %s"))?]
                    .into_iter()
                    .chain(checks.clone())
                    .collect(),
            )
        };
        self.proven(&format!("| sed '/^{label}:/,/^$/{edit}' "), |output| fails_at(&checks, output), test)
    }
}
