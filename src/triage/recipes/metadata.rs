//! Tests that one block's branch has no loop ID, that it has one, or that a loop keeps its own.

use super::{Recipe, Test, fails_at};
use crate::worker::Result;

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

    /// An ID that another has replaced is no longer printed, and nor are the properties that only it had.
    pub(super) fn own_id(&self) -> Result<Option<Test>> {
        let Some(header) = self.subject(0).filter(|_| self.0.finding.rule == "id-moved") else {
            return Ok(None);
        };
        let (input, (_, output)) = (&self.0.case.ir, self.output("", "-S")?);
        let node = |name: &str| input.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(" = "));
        let branches = input.lines().filter(|line| line.contains(&format!("label {header},")));
        let ids = branches.filter_map(|line| node(line.split_once("!llvm.loop ")?.1.split(',').next()?));
        let mut properties = ids.flat_map(|id| id.split(['{', ' ', ',', '}'])).filter_map(node);
        let is_plain = |text: &str| {
            text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"!{}\"._, ".contains(&byte))
        };
        let Some(lost) =
            properties.find(|each| each.starts_with("!{!\"") && is_plain(each) && !output.contains(each))
        else {
            return Ok(None);
        };
        let checks = [format!("CHECK{{LITERAL}}: {lost}")];
        self.on_output("FileCheck", &checks, |output| fails_at(&checks, output))
    }
}
