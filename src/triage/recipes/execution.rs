//! A test that runs the transformed function under `lli`, on the witness's input.

use super::{Recipe, Test};
use crate::interpret::CALLEE;
use crate::triage::opt;
use crate::worker::Result;

impl Recipe<'_> {
    pub(super) fn executed(&self) -> Result<Option<Test>> {
        let finding = &self.0.finding;
        let Some(caller) = &finding.evidence.caller else { return Ok(None) };
        let name = format!("@\"{}\"(", finding.function);
        let writes = caller.iter().enumerate().map(|(index, line)| {
            let line = opt::word(&line.replace(&format!("{CALLEE}("), &name))?;
            Some(format!("RUN: echo {line} {} %t.main.ll", if index == 0 { ">" } else { ">>" }))
        });
        let Some(writes) = writes.collect::<Option<Test>>() else { return Ok(None) };
        // A wrong outcome is a status and nothing else; whatever `lli` cannot do, it prints.
        self.proven("verify", str::is_empty, |instead| {
            let passes = if instead.is_empty() { &self.0.passes } else { instead };
            let transform = self.command_for(passes, "-S | grep -v '^target ' > %t.ll")?;
            let run = "RUN: lli -O0 --extra-module=%t.ll %t.main.ll".to_owned();
            Some([writes.clone(), vec![transform, run]].concat())
        })
    }
}
