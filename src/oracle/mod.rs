//! Judges one step: pure functions from snapshots to violations, a file for each analysis.
//! Nothing here holds a pointer into LLVM, or knows of processes, files or planted faults.

mod assumptions;
mod dispositions;
mod dominators;
mod evaluate;
mod expressions;
mod lcssa;
mod loop_access;
mod loop_form;
mod loop_info;
mod loop_metadata;
mod memory_ssa;
mod reaching_defs;
mod rules;
mod runs;
mod scev_values;
#[cfg(test)]
mod tests;
mod trip_count;
mod verdicts;
mod witness;

pub use rules::Rule;
pub use runs::Runs;
pub use verdicts::{Verdicts, Violation};

use crate::case::Query;
use crate::finding::Analysis;
use crate::snapshot::{Caches, Key, Snapshot};
use expressions::Expressions;

/// What the oracles may ask LLVM, when they need it.
pub trait Recompute {
    /// Analyses built anew for the function as it is, then given these queries.
    fn caches(&self, queries: &[Query]) -> Caches;
    /// A value or block of the snapshot, as an operand.
    fn name(&self, key: Key) -> String;
    /// Marks the start and end of interpretation, which is timed apart.
    fn running(&self, _is_running: bool) {}
}

/// What a step is held to besides its caches. Each applies only if it held before, or if the
/// step is there to establish it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Promises {
    pub keeps_lcssa: bool,
    pub makes_lcssa: bool,
    pub keeps_loop_form: bool,
    pub makes_loop_form: bool,
    /// Fusion, flattening and interchange leave no one ancestor for a loop.
    pub blurs_loop_descent: bool,
    /// A width or a pragma lets the vectorizer reorder float arithmetic that has no fast-math flags.
    pub may_reorder_floats: bool,
}

pub struct Subject<'a> {
    pub now: &'a Snapshot,
    /// The function before the step; the same snapshot if nothing changed.
    pub before: &'a Snapshot,
    /// The function before any of the steps that are being followed.
    pub first: &'a Snapshot,
    pub caches: &'a Caches,
    pub promises: Promises,
    pub llvm: &'a dyn Recompute,
}

impl Subject<'_> {
    fn block(&self, index: usize) -> String {
        self.llvm.name(self.now.function.blocks[index].key)
    }

    fn value(&self, instruction: usize) -> String {
        let instruction = &self.now.function.instructions[instruction];
        match instruction.ty.scalar {
            crate::snapshot::Scalar::Void => {
                format!(
                    "the {} in {}",
                    format!("{:?}", instruction.opcode).to_lowercase(),
                    self.block(instruction.block)
                )
            }
            _ => self.llvm.name(instruction.key),
        }
    }

    fn header(&self, of_loop: usize) -> String {
        self.block(self.now.shape.loops[of_loop].header)
    }
}

/// Checks layer by layer, and stops at the first that is wrong: the rest are built on it.
pub fn judge(subject: &Subject<'_>, runs: &mut Runs, verdicts: &mut Verdicts) {
    for layer in [dominators::check, loop_info::check, lcssa::check] {
        layer(subject, verdicts);
        if verdicts.has_wrong(|_| true) {
            return;
        }
    }
    loop_form::check(subject, verdicts);
    loop_metadata::check(subject, verdicts);
    assumptions::check(subject, verdicts);
    loop_access::check(subject, verdicts);
    memory_ssa::check(subject, verdicts);
    let expressions = Expressions::of(subject.now, subject.caches);
    if let Some(expressions) = &expressions {
        trip_count::check(subject, expressions, verdicts);
        dispositions::check(subject, expressions, verdicts);
        scev_values::check(subject, expressions, verdicts);
    }
    // A run can follow only facts that name live things in the right places.
    let is_followed = |analysis: Analysis| matches!(analysis, Analysis::TripCount | Analysis::ScevValue);
    let expressions = expressions.as_ref().filter(|_| !verdicts.has_wrong(is_followed));
    let memory =
        subject.caches.memory.as_ref().filter(|_| !verdicts.has_wrong(|each| each == Analysis::MemorySsa));
    let facts = witness::Facts::new(subject.now, expressions, memory);
    subject.llvm.running(true);
    let ended_loops = runs.check(subject, &facts, verdicts);
    subject.llvm.running(false);
    if let Some(expressions) = expressions.filter(|_| !verdicts.has_wrong(is_followed)) {
        trip_count::compare(
            subject,
            expressions,
            &ended_loops,
            |verdicts| runs.search(subject, &facts, verdicts),
            verdicts,
        );
        scev_values::compare(subject, expressions, runs.is_empty(), verdicts);
    }
}

/// Checks a user's function as it was given.
pub fn judge_input(subject: &Subject<'_>, verdicts: &mut Verdicts) {
    loop_metadata::check_input(subject, verdicts);
}
