//! Loop passes keep simplified form "where possible": a preheader, one latch, dedicated exits.
//! Losing it is only a mismatch, and is not reported where `loop-simplify` could not restore it
//! (indirect branches, exception pads) or where only unreachable blocks spoil it.

use super::verdicts::says;
use super::{Rule, Subject, Verdicts};
use crate::finding::Analysis;
use crate::snapshot::{Opcode, Snapshot};

/// The first flaw of a loop, and the block that shows it.
fn flaw(snapshot: &Snapshot, index: usize) -> Option<(Rule, usize)> {
    let (blocks, shape) = (&snapshot.function.blocks, &snapshot.shape);
    let this = &shape.loops[index];
    let from_outside = |block: usize| {
        blocks[block]
            .predecessors
            .iter()
            .filter(|&&from| shape.is_reachable(from) && !shape.contains(index, from))
    };
    let mut entries = from_outside(this.header);
    if !matches!((entries.next(), entries.next()), (Some(&only), None) if blocks[only].successors.len() == 1)
    {
        return Some((Rule::NoPreheader, this.header));
    }
    if this.latches.len() > 1 {
        return Some((Rule::SeveralLatches, this.header));
    }
    let exits = this
        .blocks
        .iter()
        .flat_map(|&block| &blocks[block].successors)
        .filter(|&&to| !shape.contains(index, to));
    exits.copied().find(|&exit| from_outside(exit).next().is_some()).map(|exit| (Rule::SharedExit, exit))
}

pub fn check(subject: &Subject<'_>, verdicts: &mut Verdicts) {
    let (function, promises) = (&subject.now.function, subject.promises);
    let is_plain = |block: usize| {
        use Opcode::*;
        !matches!(function.terminator(block).opcode, IndirectBr | CallBr | CatchSwitch | Other)
            || function.blocks[block].successors.is_empty()
    };
    let held = || (0..subject.before.shape.loops.len()).all(|index| flaw(subject.before, index).is_none());
    if !(promises.makes_loop_form || promises.keeps_loop_form) || !(0..function.blocks.len()).all(is_plain) {
        return;
    }
    verdicts.count(Analysis::LoopForm, subject.now.shape.loops.len());
    let flaws =
        (0..subject.now.shape.loops.len()).filter_map(|index| Some((index, flaw(subject.now, index)?)));
    let flaws: Vec<_> = flaws.collect();
    if flaws.is_empty() || !(promises.makes_loop_form || held()) {
        return;
    }
    for (index, (rule, block)) in flaws {
        verdicts.report(rule, function.blocks[block].key, || {
            says([subject.header(index), subject.block(block)], |[header, block]| match rule {
                Rule::NoPreheader => format!("The loop {header} has no preheader."),
                Rule::SeveralLatches => format!("The loop {header} has several latches."),
                _ => format!("The exit {block} of the loop {header} is also reached from outside the loop."),
            })
        });
    }
}
