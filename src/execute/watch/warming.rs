//! Makes the case's queries, and a cure's call, at the right steps.

use super::Watch;
use crate::case::{Position, Query, Warm};
use crate::execute::{Cure, Phase};
use crate::finding::INPUT;
use crate::llvm::{Analyses, Step};

impl<'m> Watch<'_, 'm> {
    pub(super) fn warm(&mut self, step: &Step<'m>, analyses: &mut Analyses<'m>) -> bool {
        let (mut any, is_large) = (false, self.has_many_loops());
        self.blame(self.visit.last_changer.unwrap_or(INPUT));
        for (warm, last) in self.case.warm_up.iter().zip(&mut self.visit.warmed) {
            let applies = match &warm.position {
                Position::Start => last.is_none(),
                Position::Every => step.on_loop || !self.is_in_adaptor,
                Position::Before(pass) => pass == step.pass,
            };
            // Among many loops, or after the first time, a loop pass gets only its own nest warmed.
            let nest = step.nest.filter(|_| last.is_some() || is_large);
            let is_warm = last
                .is_some_and(|(changes, on)| changes == self.visit.changes && (on.is_none() || on == nest));
            if applies && !is_warm {
                if !std::mem::replace(&mut any, true) {
                    self.clock.enter(Phase::Warming);
                }
                if !step.on_loop {
                    analyses.require(warm.query);
                }
                analyses.warm(warm, nest);
                *last = Some((self.visit.changes, nest));
            }
        }
        any
    }

    pub(super) fn apply_cure(&mut self, analyses: &Analyses<'m>, now_before: bool) {
        let Some(Cure::Forget { step, call, index, before }) = self.settings.cure else { return };
        if step != self.step {
            return;
        }
        self.clock.enter(Phase::Warming);
        if before == now_before {
            self.outcome.cured = analyses.forget(call as u32, index).map(|subject| subject.as_operand());
            self.clock.progress.save(&self.outcome);
        }
        // Asking again may bring a forgotten fact back: no call clears a node's no-wrap flags.
        if !now_before {
            analyses.warm(&Warm::all(Position::Start, Query::Values), None);
        }
    }
}
