//! A test that one block's branch carries no loop ID.

use super::{Recipe, Test, fails_a_check};
use anyhow::Result;

impl Recipe<'_> {
    pub(super) fn misplaced_id(&self) -> Result<Option<Test>> {
        let Some(label) = self.subject(1).map(|block| &block[1..]) else { return Ok(None) };
        // No pass takes an ID off, so the mended output is made by editing the text.
        self.proven(&format!(r"| sed '/^{label}:/,/^$/s/, !llvm.loop ![0-9]*//' "), fails_a_check, |repair| {
            Some(vec![
                self.command("", &format!("-S {repair}| FileCheck %s"))?,
                format!("CHECK: {{{{^}}}}{label}:"),
                "CHECK-NOT: !llvm.loop".to_owned(),
                "CHECK: {{^[^ ]}}".to_owned(),
            ])
        })
    }
}
