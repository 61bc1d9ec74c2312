//! Cached loop-access results name only live loops and instructions. A loop that is cached as safe
//! to vectorize and is unsafe when recomputed is a mismatch: the recomputation may just know less.

use super::verdicts::says;
use super::{Rule, Subject, Verdicts, loop_info};
use crate::case::Query;
use crate::finding::Analysis;

pub fn check(subject: &Subject<'_>, verdicts: &mut Verdicts) {
    let (Some(cached), Some(loops)) = (&subject.caches.loop_access, &subject.caches.loops) else { return };
    verdicts.count(Analysis::LoopAccess, cached.len());
    let matched = loop_info::matched(subject.now, loops);
    let mut safe = Vec::new();
    for entry in cached {
        match matched.get(&entry.of_loop) {
            Some(&index)
                if entry.instructions.iter().all(|&key| subject.now.function.instruction(key).is_some()) =>
            {
                safe.extend(entry.safe_to_vectorize.then_some(index));
            }
            _ => verdicts.report(Rule::LoopAccessDead, entry.of_loop, || {
                says([], |[]| "Loop-access info names a deleted loop or instruction.".to_owned())
            }),
        }
    }
    // With no change, a difference comes only from the order of SCEV's queries.
    if safe.is_empty() || std::ptr::eq(subject.now, subject.before) {
        return;
    }
    let fresh = subject.llvm.caches(&[Query::LoopAccess]);
    let matched = fresh.loops.map(|loops| loop_info::matched(subject.now, &loops)).unwrap_or_default();
    for entry in fresh.loop_access.iter().flatten().filter(|entry| !entry.safe_to_vectorize) {
        if let Some(&index) = matched.get(&entry.of_loop).filter(|index| safe.contains(index)) {
            verdicts.report(Rule::SafetyDiffers, subject.now.function.blocks[subject.now.shape.loops[index].header].key, || {
                says([subject.header(index)], |[header]| {
                    format!("The accesses of the loop {header} are cached as safe to vectorize; recomputed, they are not.")
                })
            });
        }
    }
}
