//! Backedge-taken counts. Their structure is exact: the loop is alive, each recorded block is
//! still an exit that every iteration passes, and each count is available before the loop.
//!
//! Their values are only true statements about defined runs, and so are recomputed ones, so a
//! difference proves nothing. `witness.rs` holds them against runs. Only for a loop that no run
//! ended are constants compared, and a loop that no input enters may have any count.

use super::expressions::Expressions;
use super::verdicts::says;
use super::{Rule, Subject, Verdicts};
use crate::case::Query;
use crate::finding::Analysis;
use crate::snapshot::{BlockDisposition, Count, Expr, LoopDisposition};

pub fn check(subject: &Subject<'_>, expressions: &Expressions<'_>, verdicts: &mut Verdicts) {
    verdicts.count(Analysis::TripCount, expressions.scev.counts.len());
    for count in &expressions.scev.counts {
        let Some(index) = expressions.live_loop(count.of_loop) else {
            let text = "A backedge-taken count is still cached for a deleted loop.";
            verdicts.report(Rule::CountDeadLoop, count.of_loop, || says([], |[]| text.to_owned()));
            continue;
        };
        if let Some((rule, flaw)) = flaw(subject, expressions, count, index) {
            verdicts.report(rule, count.of_loop, || {
                says([subject.header(index)], |[header]| {
                    format!("The cached count of the loop {header} {}.", flaw())
                })
            });
        }
    }
}

type Flaw<'a> = (Rule, Box<dyn FnOnce() -> String + 'a>);

fn flaw<'a>(
    subject: &'a Subject<'_>,
    expressions: &'a Expressions<'_>,
    count: &Count,
    index: usize,
) -> Option<Flaw<'a>> {
    let (function, shape) = (&subject.now.function, &subject.now.shape);
    let this = &shape.loops[index];
    for exit in &count.exits {
        let Some(block) = function.block(exit.block) else {
            return Some((Rule::CountDeadExit, Box::new(|| "names a deleted exiting block".to_owned())));
        };
        let names = move |what: &'static str| {
            Box::new(move || format!("names the exit {}, which {what}", subject.block(block)))
        };
        if !shape.contains(index, block)
            || function.blocks[block].successors.iter().all(|&to| shape.contains(index, to))
        {
            return Some((Rule::CountNotAnExit, names("no longer leaves the loop")));
        }
        if !this.latches.iter().all(|&latch| shape.dominates(block, latch)) {
            return Some((Rule::CountExitSkipped, names("no longer dominates the latch")));
        }
        if !exit.registered {
            return Some((Rule::CountUnregistered, names("is missing from BECountUsers")));
        }
    }
    let uses = |expression: Expr, what: &'static str| {
        Box::new(move || format!("is {}, which {what}", expressions.show(subject, expression)))
    };
    let is_available = |expression: &Expr| {
        expressions.block_disposition(*expression, this.header) == BlockDisposition::ProperlyDominates
            && expressions.loop_disposition(*expression, Some(index)) == LoopDisposition::Invariant
    };
    if let Some(dead) = count.expressions().find(|&each| expressions.is_dead(each)) {
        return Some((Rule::CountDeadValue, uses(dead, "names something deleted")));
    }
    let late = count.expressions().find(|each| !is_available(each))?;
    Some((Rule::CountNotInvariant, uses(late, "is not available before the loop")))
}

/// The exact count and the maximum, where they are constants.
fn constants(expressions: &Expressions<'_>, count: &Count) -> (Option<u64>, Option<u64>) {
    let exact: Option<Vec<u64>> = count.exits.iter().map(|exit| expressions.number(exit.exact)).collect();
    (
        exact.filter(|_| count.complete).and_then(|counts| counts.into_iter().min()),
        expressions.number(count.constant_max),
    )
}

/// `search` tries more inputs, and says which loops they entered, or `None` if it cannot tell.
pub fn compare(
    subject: &Subject<'_>,
    expressions: &Expressions<'_>,
    ended: &[bool],
    search: impl FnOnce(&mut Verdicts) -> Option<Vec<bool>>,
    verdicts: &mut Verdicts,
) {
    let plain = |expressions: &Expressions<'_>| -> Vec<_> {
        let counts = expressions.scev.counts.iter().filter(|count| !count.predicated);
        let unsettled = counts.filter_map(|count| {
            Some((expressions.live_loop(count.of_loop).filter(|&index| !ended[index])?, count))
        });
        unsettled
            .map(|(index, count)| (index, constants(expressions, count)))
            .filter(|(_, (_, max))| max.is_some())
            .collect()
    };
    let cached = plain(expressions);
    if cached.is_empty() {
        return;
    }
    let fresh = subject.llvm.caches(&[Query::Counts]);
    let fresh = Expressions::of(subject.now, &fresh).as_ref().map(plain).unwrap_or_default();
    let exceeds =
        |exact: Option<u64>, max: Option<u64>| exact.zip(max).is_some_and(|(exact, max)| exact > max);
    let conflicts = cached.iter().filter_map(|&(index, old)| {
        let &(_, new) = fresh.iter().find(|(other, _)| *other == index)?;
        verdicts.drift += u64::from(old != new);
        let differ = old.0.zip(new.0).is_some_and(|(old, new)| old != new);
        (differ || exceeds(old.0, new.1) || exceeds(new.0, old.1)).then_some((index, old, new))
    });
    let conflicts: Vec<_> = conflicts.collect();
    if conflicts.is_empty() {
        return;
    }
    let entered = search(verdicts);
    if verdicts.has_wrong(|analysis| analysis == Analysis::TripCount) {
        return;
    }
    let show = |(exact, max): (Option<u64>, Option<u64>)| match exact {
        Some(exact) => exact.to_string(),
        None => format!("at most {}", max.unwrap_or_default()),
    };
    for (index, old, new) in
        conflicts.into_iter().filter(|(index, ..)| entered.as_ref().is_none_or(|entered| entered[*index]))
    {
        verdicts.report(
            Rule::CountDiffers,
            subject.now.function.blocks[subject.now.shape.loops[index].header].key,
            || {
                says([subject.header(index)], |[header]| {
                    format!(
                        "The cached count of the loop {header} is {}; recomputed, it is {}.",
                        show(old),
                        show(new)
                    )
                })
            },
        );
    }
}
