//! Follows the pass manager: decides when to warm, when to check, and whom to blame.
//!
//! A step that leaves the function as it was is not checked. In a function with many loops only
//! some steps are, since a whole-function check after every pass on every loop is quadratic.
//! Where either shortcut leaves the blame in doubt, the case is run again with a closer [`Plan`].

mod blame;
mod recording;
mod warming;

use super::outcome::{Clock, Outcome, PassRecord, Phase};
use super::tracked::{Check, Tracked};
use super::{Cure, Oracles, Settings, features};
use crate::case::pipeline::UTILITY_PREFIX;
use crate::case::{Case, Origin};
use crate::finding::{Analysis, Grade, INPUT};
use crate::llvm::fault::{self, Fault};
use crate::llvm::ir::Function;
use crate::llvm::{Analyses, Claimed, Module, Nest, Step, Watcher};
use crate::oracle::{Promises, Rule, Verdicts};
use rustc_hash::FxHashSet;

/// In a function with more loops than this, loop passes are only sampled.
const SAMPLED_LOOPS: usize = 16;
/// How often a pass that changes every loop is then checked.
const SAMPLES: usize = 3;

/// A function that grows past a factor and a size is left alone. A fuzzer's would cost many cases.
const FUZZED_GROWTH: (usize, usize) = (4, 200);
const USER_GROWTH: (usize, usize) = (50, 20_000);

#[derive(Clone, Default)]
pub struct Plan {
    /// Check after warming too, to tell a fact that was false at once from one that went stale.
    checks_warming: bool,
    /// Check every step until these rules have been blamed on a pass.
    sought: Vec<Rule>,
    /// None of them was broken at this step's check, so the closer look starts after it.
    clean_step: u32,
}

/// The state of the function's current visit by a function pass manager.
#[derive(Default)]
struct Visit<'m> {
    /// The passes that have changed the function since it was last checked.
    unchecked: Vec<&'m str>,
    /// Those that were not looked at meanwhile because they said, perhaps wrongly, that they had not.
    trusted: FxHashSet<&'m str>,
    last_changer: Option<&'m str>,
    /// The step of the latest check.
    checked_at: Option<u32>,
    /// For each warm-up entry, the number of changes when it last ran, and the nest it ran on.
    warmed: Vec<Option<(u64, Option<Nest<'m>>)>>,
    changes: u64,
}

pub struct Watch<'a, 'm> {
    module: &'m Module,
    case: &'a Case,
    settings: &'a Settings,
    fault: Option<&'a Fault>,
    plan: Plan,
    closer_look: Option<Plan>,
    clock: Clock<'a>,
    outcome: Outcome,
    tracked: Option<Tracked<'m>>,
    visit: Visit<'m>,
    /// Managers and adaptors that are open on the current function.
    depth: usize,
    step: u32,
    is_in_adaptor: bool,
    claimed: Claimed,
    last_module_pass: Option<&'m str>,
    seen: FxHashSet<Function<'m>>,
    stopped: FxHashSet<Function<'m>>,
    blamed: FxHashSet<u64>,
    module_is_broken: bool,
}

impl<'a, 'm> Watch<'a, 'm> {
    pub fn new(
        module: &'m Module,
        case: &'a Case,
        settings: &'a Settings,
        fault: Option<&'a Fault>,
        plan: Plan,
        clock: Clock<'a>,
    ) -> Self {
        let skipped = if settings.skipped_functions.is_empty() { Vec::new() } else { module.definitions() };
        let stopped = skipped
            .into_iter()
            .filter(|each| settings.skipped_functions.contains(&each.as_value().name()))
            .collect();
        Self {
            module,
            case,
            settings,
            fault,
            plan,
            closer_look: None,
            clock,
            outcome: Outcome::default(),
            tracked: None,
            visit: Visit::default(),
            depth: 0,
            step: 0,
            is_in_adaptor: false,
            claimed: Claimed::ALL,
            last_module_pass: None,
            seen: FxHashSet::default(),
            stopped,
            blamed: FxHashSet::default(),
            module_is_broken: false,
        }
    }

    pub fn finish(mut self) -> (Outcome, Clock<'a>, Option<Plan>) {
        self.leave_function();
        if self.seen.is_empty() && self.stopped.is_empty() && self.settings.oracles != Oracles::None {
            let definitions = self.module.definitions();
            self.outcome.idle = Some(
                match definitions.len() {
                    0 => "the module defines no function",
                    _ if definitions.iter().all(|each| each.is_optnone()) => {
                        "every function is marked optnone, as clang does without -O; \
                     get usable IR with `clang -S -emit-llvm -O3 -Xclang -disable-llvm-passes`"
                    }
                    _ => "the pipeline has no function or loop pass",
                }
                .to_owned(),
            );
        }
        self.outcome.features.extend(crate::llvm::coverage::take_edges().into_iter().map(features::of_edge));
        for list in [&mut self.outcome.sites, &mut self.outcome.features] {
            list.sort_unstable();
            list.dedup();
        }
        (self.outcome, self.clock, self.closer_look)
    }

    fn record_of(&mut self, pass: &str) -> &mut PassRecord {
        let passes = &mut self.outcome.passes;
        let index = passes.iter().position(|record| record.name == pass).unwrap_or_else(|| {
            passes.push(PassRecord { name: pass.to_owned(), ..PassRecord::default() });
            passes.len() - 1
        });
        &mut passes[index]
    }

    fn leave_function(&mut self) {
        if let Some(tracked) = self.tracked.take() {
            self.outcome.entered_loop |= tracked.runs.entered_loop;
            self.outcome.skipped.extend(tracked.runs.stops.iter().map(|stop| stop.reason()));
        }
    }

    fn enter_function(&mut self, function: Function<'m>, analyses: &Analyses<'m>) {
        self.leave_function();
        self.visit = Visit { warmed: vec![None; self.case.warm_up.len()], ..Visit::default() };
        let is_new = self.seen.insert(function);
        self.clock.progress.blame(
            self.last_module_pass.unwrap_or(INPUT),
            &function.as_value().name(),
            self.step,
        );
        if self.last_module_pass.is_some_and(|pass| !self.verify(function, pass)) {
            self.module_is_broken = true;
            return;
        }
        let tracked = Tracked::new(self.module, function, analyses, self.case.runs, &mut self.clock);
        let mut verdicts = Verdicts::new(self.settings.detailed);
        if is_new {
            self.outcome.instructions += tracked.first.function.instructions.len() as u64;
            if self.case.origin == Origin::User && self.last_module_pass.is_none() {
                tracked.check_input(analyses, &mut self.clock, &mut verdicts);
            }
        }
        self.tracked = Some(tracked);
        self.report(function, INPUT, verdicts.violations);
    }

    fn analyses(&self, step: &Step<'m>) -> Option<Analyses<'m>> {
        step.cached().map(|analyses| if step.on_loop { analyses.only(self.claimed) } else { analyses })
    }

    /// Checks the function, and blames the passes in `visit.unchecked`, or else `otherwise`.
    fn check(
        &mut self,
        step: &Step<'m>,
        analyses: &Analyses<'m>,
        words: Option<Vec<u64>>,
        otherwise: &'m str,
    ) {
        let Some(tracked) = &mut self.tracked else { return };
        let suspects = std::mem::take(&mut self.visit.unchecked);
        let trusted = std::mem::take(&mut self.visit.trusted);
        let pass = suspects.last().copied().unwrap_or(otherwise);
        let keeps_forms = step.on_loop
            || step.is_loop_adaptor
            || (pass.starts_with(UTILITY_PREFIX) && analyses.has_loops());
        let promises = Promises {
            keeps_lcssa: keeps_forms,
            makes_lcssa: pass == "lcssa" && words.is_some(),
            keeps_loop_form: keeps_forms,
            makes_loop_form: pass == "loop-simplify" && words.is_some(),
            may_reorder_floats: suspects.contains(&"loop-vectorize"),
            blurs_loop_descent: suspects
                .iter()
                .any(|pass| ["loop-fusion", "loop-flatten", "loop-interchange"].contains(pass)),
        };
        let is_rebuilt = matches!(self.settings.cure, Some(Cure::Rebuild { step }) if step == self.step);
        let check = Check { words, promises, rebuilt_with: is_rebuilt.then_some(&self.case.warm_up) };
        let mut verdicts = Verdicts::new(self.settings.detailed);
        let nothing = analyses.without_caches();
        let judged = if self.settings.oracles == Oracles::Behaviour { &nothing } else { analyses };
        if let Some(before) = tracked.check(judged, check, &mut self.clock, &mut verdicts) {
            self.outcome.features.extend(features::of_step(
                pass,
                &before,
                &tracked.snapshot,
                &verdicts.compared,
            ));
        }
        let (function, size) = (tracked.function, tracked.snapshot.function.instructions.len());
        let (factor, least) = if self.case.origin == Origin::User { USER_GROWTH } else { FUZZED_GROWTH };
        if size > least.max(factor * tracked.first.function.instructions.len()) {
            self.outcome.skipped.push("function grew too large".to_owned());
            self.stop(function);
        }
        let clean_step = self.visit.checked_at.replace(self.step).unwrap_or(0);
        self.outcome.drift += verdicts.drift;
        self.record_of(pass)
            .compared
            .iter_mut()
            .zip(verdicts.compared)
            .for_each(|(total, more)| *total += more);
        let mut violations = verdicts.violations;
        violations.retain(|each| {
            self.settings.oracles == Oracles::All || each.rule.analysis() == Analysis::Behaviour
        });
        if suspects.iter().chain(&trusted).all(|suspect| *suspect == pass) {
            return self.report(function, pass, violations);
        }
        for violation in violations.iter().filter(|violation| self.blamed.insert(violation.entry)) {
            let plan = self.closer_look.get_or_insert_default();
            if plan.sought.is_empty() {
                plan.clean_step = clean_step;
            }
            plan.sought.push(violation.rule);
        }
        if violations.iter().any(|violation| violation.rule.grade() == Grade::Wrong) {
            self.stop(function);
        }
    }

    fn loop_count(&self) -> usize {
        self.tracked.as_ref().map_or(0, |tracked| tracked.snapshot.shape.loops.len())
    }

    fn has_many_loops(&self) -> bool {
        self.loop_count() > SAMPLED_LOOPS
    }

    fn is_check_due(&self, step: &Step<'m>) -> bool {
        let is_sample_due =
            !step.claims_no_change && self.visit.unchecked.len() >= self.loop_count() / SAMPLES;
        let is_sought = !self.plan.sought.is_empty() && self.step > self.plan.clean_step;
        !step.on_loop || !self.has_many_loops() || is_sought || is_sample_due
    }

    /// Verifies, copies and checks the function after a pass, or at the end of an adaptor.
    fn settle(&mut self, step: &Step<'m>, function: Function<'m>, analyses: &Analyses<'m>) {
        let trusted = self.visit.trusted.iter().min().filter(|_| step.pass.is_empty());
        let suspect = self.visit.unchecked.last().or(trusted).copied().unwrap_or(step.pass);
        self.blame(suspect);
        // Copying invalid IR is safe only if the pass is right that it changed nothing.
        let is_verified = !self.visit.unchecked.is_empty();
        if is_verified && !self.verify(function, suspect) {
            return;
        }
        self.clock.enter(Phase::Snapshots);
        let Some(words) = self.tracked.as_ref().and_then(|tracked| tracked.changed_words(analyses)) else {
            self.visit.trusted.clear();
            return self.visit.unchecked.clear();
        };
        if !is_verified {
            self.note_change(suspect);
        }
        if !step.pass.is_empty() {
            self.record_of(step.pass).changed += 1;
        }
        self.visit.last_changer = Some(suspect);
        if is_verified || self.verify(function, suspect) {
            self.check(step, analyses, Some(words), suspect);
        }
    }

    fn note_change(&mut self, pass: &'m str) {
        self.visit.changes += 1;
        self.visit.unchecked.push(pass);
    }

    fn after_pass(&mut self, step: &Step<'m>, function: Function<'m>, analyses: &Analyses<'m>) {
        let sites = fault::take_hits();
        let times = self.record_of(step.pass).changed;
        self.outcome.features.extend(sites.iter().map(|&site| features::of_site(step.pass, site, times)));
        self.outcome.sites.extend(&sites);
        if self.fault.and_then(Fault::stands_in_after) == Some(step.pass) {
            Fault::stand_in(function);
        }
        if !step.claims_no_change {
            self.note_change(step.pass);
        }
        self.apply_cure(analyses, false);
        if self.is_check_due(step) {
            self.settle(step, function, analyses);
        } else if step.claims_no_change {
            self.visit.trusted.insert(step.pass);
        } else {
            self.record_of(step.pass).changed += 1;
        }
        self.record_after(function, sites);
    }

    fn is_followed(&self, function: Function<'m>) -> bool {
        self.tracked.as_ref().is_some_and(|tracked| tracked.function == function)
            && !self.stopped.contains(&function)
    }
}

impl<'m> Watcher<'m> for Watch<'_, 'm> {
    fn allows(&mut self, function: Option<Function<'m>>) -> bool {
        // Module passes would read, and inline, a function that is known to be invalid.
        let is_invalid = || self.outcome.findings.iter().any(|finding| finding.grade == Grade::Crash);
        !self.module_is_broken
            && function.map_or_else(|| !is_invalid(), |function| !self.stopped.contains(&function))
    }

    fn before(&mut self, step: &Step<'m>) {
        if step.is_loop_adaptor {
            (self.is_in_adaptor, self.claimed) = (true, Claimed::ALL);
        }
        if step.pass.is_empty() {
            self.depth += usize::from(step.function.is_some());
            return;
        }
        self.step += 1;
        if !step.on_loop {
            self.clock.progress.restart_clock();
        }
        match (step.function, self.analyses(step)) {
            _ if self.settings.oracles == Oracles::None => {}
            (Some(function), _) if self.stopped.contains(&function) || function.is_optnone() => {
                return self.blame("");
            }
            (Some(function), Some(mut analyses)) => {
                if !self.is_followed(function) {
                    self.enter_function(function, &analyses);
                }
                self.record_before(step.function);
                if self.is_followed(function)
                    && self.warm(step, &mut analyses)
                    && self.plan.checks_warming
                    && self.visit.unchecked.is_empty()
                {
                    self.check(step, &analyses, None, self.visit.last_changer.unwrap_or(INPUT));
                }
                self.apply_cure(&analyses, true);
            }
            _ => {
                self.leave_function();
                self.record_before(None);
                self.last_module_pass = Some(step.pass);
            }
        }
        self.record_of(step.pass).ran += 1;
        let is_stopped = step.function.is_some_and(|function| self.stopped.contains(&function));
        self.blame(if is_stopped { "" } else { step.pass });
        self.clock.enter(Phase::Passes);
    }

    fn after(&mut self, step: &Step<'m>) {
        let Some(function) = step.function else { return };
        self.is_in_adaptor &= !step.is_loop_adaptor;
        self.depth -= usize::from(step.pass.is_empty());
        if step.on_loop && !step.pass.is_empty() {
            self.claimed = self.claimed.and(step.claimed);
        }
        if self.settings.oracles == Oracles::None {
            return self.outcome.sites.extend(fault::take_hits());
        }
        let is_needed = !step.pass.is_empty()
            || (step.is_loop_adaptor && !(self.visit.unchecked.is_empty() && self.visit.trusted.is_empty()))
            || (self.depth == 0 && self.visit.checked_at.is_none());
        if is_needed
            && self.is_followed(function)
            && let Some(analyses) = self.analyses(step)
        {
            if !step.pass.is_empty() {
                self.after_pass(step, function, &analyses);
            } else if step.is_loop_adaptor {
                self.settle(step, function, &analyses);
            } else {
                // No pass changed anything, so only the analyses themselves can be at fault.
                self.check(step, &analyses, None, INPUT);
            }
            self.clock.enter(Phase::Passes);
        }
    }
}
