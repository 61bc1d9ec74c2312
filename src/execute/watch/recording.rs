//! Keeps the IR around the one step that was asked for.

use super::Watch;
use crate::execute::{StepRecord, tracked};
use crate::finding::Grade;
use crate::llvm::ir::Function;

impl<'m> Watch<'_, 'm> {
    pub(super) fn record_before(&mut self, function: Option<Function<'m>>) {
        if self.settings.record_step == Some(self.step) {
            self.outcome.recorded = Some(StepRecord {
                module_before: self.module.print(),
                function_before: function.map(Function::print).unwrap_or_default(),
                graph_before: function.map(tracked::graph).unwrap_or_default(),
                ..StepRecord::default()
            });
            self.clock.progress.save(&self.outcome);
        }
    }

    pub(super) fn record_after(&mut self, function: Function<'m>, sites: Vec<u16>) {
        let is_valid = !self.outcome.findings.iter().any(|finding| finding.grade == Grade::Crash);
        if let Some(record) =
            self.outcome.recorded.as_mut().filter(|_| self.settings.record_step == Some(self.step))
        {
            record.sites = sites;
            if is_valid {
                (record.module_after, record.function_after) = (self.module.print(), function.print());
                record.graph_after = tracked::graph(function);
            }
            self.clock.progress.save(&self.outcome);
        }
    }
}
