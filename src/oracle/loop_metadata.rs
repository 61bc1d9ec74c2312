//! `!llvm.loop` belongs on the latches of one loop. Other placements are legal, so they are only
//! mismatches, reported for the step that first causes them.
//!
//! An ID has moved, which is wrong, when a loop that kept its header now has on every latch an ID
//! that belonged to another loop. It is not claimed where the other loop enclosed this one, as
//! merging the two may leave either header, nor where one branch closes both loops. It cannot be
//! seen when a pass builds a new ID.

use super::verdicts::says;
use super::{Rule, Subject, Verdicts};
use crate::finding::Analysis;
use crate::snapshot::{Key, Snapshot};

/// The ID that all latches of a loop carry.
fn id_of(snapshot: &Snapshot, index: usize) -> Option<Key> {
    let mut ids =
        snapshot.shape.loops[index].latches.iter().map(|&latch| snapshot.function.blocks[latch].loop_id);
    let first = ids.next()??;
    ids.all(|id| id == Some(first)).then_some(first)
}

/// Reachable blocks with an ID, each with a loop that it is a latch of, if any.
fn carriers(snapshot: &Snapshot) -> impl Iterator<Item = (usize, Key, Option<usize>)> {
    let shape = &snapshot.shape;
    shape.order.iter().filter_map(move |&block| {
        let id = snapshot.function.blocks[block].loop_id?;
        Some((block, id, shape.loop_closed_by(block)))
    })
}

/// Each misplaced ID, with the rule that it breaks and its block.
fn oddities(snapshot: &Snapshot) -> impl Iterator<Item = (Rule, Key, usize)> {
    carriers(snapshot).filter_map(|(block, id, of_loop)| match of_loop {
        None => Some((Rule::IdOnNonLatch, id, block)),
        Some(index) => id_of(snapshot, index).is_none().then_some((Rule::LatchesDisagree, id, block)),
    })
}

fn had_no_id(subject: &Subject<'_>, index: usize) -> bool {
    earlier_self(subject, index).is_none_or(|earlier| id_of(subject.before, earlier).is_none())
}

/// The loop that had the same header before the step.
fn earlier_self(subject: &Subject<'_>, index: usize) -> Option<usize> {
    let (now, before) = (subject.now, subject.before);
    let header = before.function.block(now.function.blocks[now.shape.loops[index].header].key)?;
    before.shape.loop_headed_by(header)
}

/// The second subject is the block to mend: this one, or else a latch that has lost the ID.
fn report_oddity(subject: &Subject<'_>, (rule, id, block): (Rule, Key, usize), verdicts: &mut Verdicts) {
    verdicts.report(rule, id, || {
        let shape = &subject.now.shape;
        let closed = shape.loop_closed_by(block);
        let mut evidence = says([subject.block(block)], |[block]| match rule {
            Rule::IdOnNonLatch => format!("{block} carries !llvm.loop but is the latch of no loop."),
            _ => format!("The latch {block} carries an !llvm.loop that another latch of its loop lacks."),
        });
        let bare = |index: usize| {
            shape.loops[index]
                .latches
                .iter()
                .copied()
                .find(|&latch| subject.now.function.blocks[latch].loop_id.is_none())
        };
        let culprit = closed.filter(|&index| !had_no_id(subject, index)).map_or(Some(block), bare);
        evidence.subjects.extend(culprit.map(|block| subject.block(block)));
        evidence
    });
}

pub fn check_input(subject: &Subject<'_>, verdicts: &mut Verdicts) {
    oddities(subject.now).for_each(|oddity| report_oddity(subject, oddity, verdicts));
}

pub fn check(subject: &Subject<'_>, verdicts: &mut Verdicts) {
    let (now, before) = (subject.now, subject.before);
    verdicts.count(Analysis::LoopMetadata, carriers(now).count());
    for oddity @ (_, id, _) in oddities(now) {
        if !oddities(before).any(|(_, earlier, _)| earlier == id) {
            report_oddity(subject, oddity, verdicts);
        }
    }
    if subject.promises.blurs_loop_descent {
        return;
    }
    for index in 0..now.shape.loops.len() {
        let header = now.function.blocks[now.shape.loops[index].header].key;
        if let Some((id, earlier)) = id_of(now, index).zip(earlier_self(subject, index))
            && !is_latch_of_inner_loop(now, index)
            && has_moved(before, id, earlier)
        {
            verdicts.report(Rule::IdMoved, header, || {
                let mut evidence = says([subject.header(index)], |[header]| {
                    format!("The loop {header} now has an !llvm.loop that was not its own.")
                });
                let latch = now.shape.loops[index].latches[0];
                evidence.subjects.extend(had_no_id(subject, index).then(|| subject.block(latch)));
                evidence
            });
        }
    }
}

/// One branch can close two loops, and then has room for only one ID.
fn is_latch_of_inner_loop(snapshot: &Snapshot, index: usize) -> bool {
    let shape = &snapshot.shape;
    let closes_another = |latch: &usize| {
        shape.loops_around(*latch).any(|other| other != index && shape.loops[other].latches.contains(latch))
    };
    shape.loops[index].latches.iter().any(closes_another)
}

fn has_moved(before: &Snapshot, id: Key, to: usize) -> bool {
    let (shape, own) = (&before.shape, id_of(before, to));
    if own == Some(id) {
        return false;
    }
    let mut sources = carriers(before).filter(|(_, each, _)| *each == id).peekable();
    sources.peek().is_some()
        && sources.all(|(block, _, of_loop)| match of_loop {
            _ if shape.loops[to].latches.contains(&block) => false,
            Some(other) => !shape.encloses(other, to),
            // A stray ID has no owner, so it does harm only by replacing the loop's own.
            None => own.is_some() && !shape.contains(to, block),
        })
}
