//! Cached loops must equal recomputed ones, matched by header: the same parent, the same blocks,
//! and the same innermost loop for each block. The order of siblings and of blocks is free.

use super::verdicts::says;
use super::{Rule, Subject, Verdicts};
use crate::finding::Analysis;
use crate::snapshot::{Key, Loops, Snapshot};
use rustc_hash::FxHashMap;

/// Each cached loop that still has a header, with the recomputed loop of that header.
pub fn matched(now: &Snapshot, cached: &Loops) -> FxHashMap<Key, usize> {
    let fresh = |blocks: &[Key]| now.shape.loop_headed_by(now.function.block(*blocks.first()?)?);
    cached.loops.iter().filter_map(|record| Some((record.key, fresh(&record.blocks)?))).collect()
}

pub fn check(subject: &Subject<'_>, verdicts: &mut Verdicts) {
    let Some(cached) = &subject.caches.loops else { return };
    let (function, shape) = (&subject.now.function, &subject.now.shape);
    verdicts.count(Analysis::LoopInfo, cached.loops.len());
    let named = cached
        .loops
        .iter()
        .flat_map(|record| &record.blocks)
        .chain(cached.innermost.iter().map(|(block, _)| block));
    if let Some(dead) = named.into_iter().find(|&&block| function.block(block).is_none()) {
        return verdicts.report(Rule::LoopDeadBlock, dead, || {
            says([], |[]| "LoopInfo holds a deleted block.".to_owned())
        });
    }
    let matched = matched(subject.now, cached);
    let mut unmatched = vec![true; shape.loops.len()];
    for record in &cached.loops {
        let agrees = matched.get(&record.key).is_some_and(|&fresh| {
            std::mem::replace(&mut unmatched[fresh], false)
                && record.set_agrees
                && record.parent.map(|parent| matched.get(&parent).copied())
                    == shape.loops[fresh].parent.map(Some)
                && record.blocks.len() == shape.loops[fresh].blocks.len()
                && record.blocks.iter().all(|block| shape.contains(fresh, function.blocks_by_key[block]))
        });
        if !agrees {
            verdicts.report(Rule::LoopsDiffer, record.key, || {
                says([record.blocks.first().map(|&header| subject.llvm.name(header)).unwrap_or_default()], |[header]| {
                    format!("The cached loop {header} is no loop, or has other blocks or another parent when recomputed.")
                })
            });
        }
    }
    for missing in (0..shape.loops.len()).filter(|&fresh| unmatched[fresh]) {
        let describe =
            || says([subject.header(missing)], |[header]| format!("LoopInfo lacks the loop {header}."));
        verdicts.report(Rule::LoopsDiffer, missing, describe);
    }
    if verdicts.has_wrong(|analysis| analysis == Analysis::LoopInfo) {
        return;
    }
    let mut innermost = vec![Some(None); function.blocks.len()];
    for (block, of_loop) in &cached.innermost {
        innermost[function.blocks_by_key[block]] = matched.get(of_loop).map(|&fresh| Some(fresh));
    }
    for block in (0..function.blocks.len()).filter(|&block| innermost[block] != Some(shape.innermost[block]))
    {
        verdicts.report(Rule::InnermostDiffers, block, || {
            says([subject.block(block)], |[block]| {
                format!("LoopInfo maps {block} to a loop that is not its innermost.")
            })
        });
    }
}
