//! Every entry of a scanned assumption cache is an `llvm.assume` in this function. An assume that
//! the cache lacks only costs precision.

use super::verdicts::says;
use super::{Rule, Subject, Verdicts};
use crate::finding::Analysis;
use crate::snapshot::Instruction;

pub fn check(subject: &Subject<'_>, verdicts: &mut Verdicts) {
    let Some(cached) = &subject.caches.assumptions else { return };
    let function = &subject.now.function;
    let is_assume = |instruction: &Instruction| function.callee(instruction) == Some("llvm.assume");
    verdicts.count(Analysis::Assumptions, cached.len());
    verdicts.drift +=
        function.instructions.iter().filter(|each| is_assume(each)).count().saturating_sub(cached.len())
            as u64;
    for &entry in cached {
        if !function.instruction(entry).is_some_and(|index| is_assume(&function.instructions[index])) {
            let text = "The assumption cache holds something that is not an assume of this function.";
            verdicts.report(Rule::NotAnAssume, entry, || says([], |[]| text.to_owned()));
        }
    }
}
