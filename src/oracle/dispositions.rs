//! A disposition is a pure function of an expression, the dominator tree and the loops, so each
//! cached one must equal what the cached expression gives on the recomputed trees. Claiming too
//! much, or naming something deleted, is wrong; claiming too little is a mismatch. Unreachable
//! blocks have no meaningful dominators and are passed over.

use super::expressions::Expressions;
use super::verdicts::says;
use super::{Rule, Subject, Verdicts};
use crate::finding::Analysis;
use crate::snapshot::{Expr, Key};
use rustc_hash::FxHashSet;
use std::fmt::Debug;

/// An entry that differs from its recomputation, for a loop or a block that has this key and index.
struct Stale<D> {
    expression: Expr,
    place: (Option<Key>, Option<usize>),
    cached: D,
    actual: D,
}

pub fn check(subject: &Subject<'_>, expressions: &Expressions<'_>, verdicts: &mut Verdicts) {
    let dead = |verdicts: &mut Verdicts, rule: Rule, expression: Expr, place: &str| {
        verdicts.report(rule, expressions.key(expression), || {
            let shown = expressions.show(subject, expression);
            says([], |[]| format!("A disposition of {shown} is still cached for {place}."))
        });
    };
    verdicts.count(Analysis::LoopDisposition, expressions.scev.loop_dispositions.len());
    let mut stale = Vec::new();
    for &(expression, key, cached) in &expressions.scev.loop_dispositions {
        let scope = key.and_then(|key| expressions.live_loop(key));
        if key.is_some() && scope.is_none() {
            dead(verdicts, Rule::LoopDispositionDeadLoop, expression, "a deleted loop");
        } else if expressions.is_dead(expression) {
            dead(verdicts, Rule::LoopDispositionDeadValue, expression, "a loop");
        } else if let actual = expressions.loop_disposition(expression, scope)
            && actual != cached
        {
            stale.push(Stale { expression, place: (key, scope), cached, actual });
        }
    }
    let name = |scope: Option<usize>| scope.map_or("the function".to_owned(), |index| subject.header(index));
    report(
        subject,
        expressions,
        &stale,
        [Rule::LoopUnderClaim, Rule::LoopOverClaim],
        ("in", &name),
        verdicts,
    );

    verdicts.count(Analysis::BlockDisposition, expressions.scev.block_dispositions.len());
    let mut stale = Vec::new();
    for &(expression, key, cached) in &expressions.scev.block_dispositions {
        match subject.now.function.block(key) {
            None => dead(verdicts, Rule::BlockDispositionDeadBlock, expression, "a deleted block"),
            Some(_) if expressions.is_dead(expression) => {
                dead(verdicts, Rule::BlockDispositionDeadValue, expression, "a block")
            }
            Some(block) if !subject.now.shape.is_reachable(block) => verdicts.drift += 1,
            Some(block) => {
                let (actual, place) =
                    (expressions.block_disposition(expression, block), (Some(key), Some(block)));
                stale.extend((actual != cached).then_some(Stale { expression, place, cached, actual }));
            }
        }
    }
    let name = |block: Option<usize>| block.map(|block| subject.block(block)).unwrap_or_default();
    report(
        subject,
        expressions,
        &stale,
        [Rule::BlockUnderClaim, Rule::BlockOverClaim],
        ("for", &name),
        verdicts,
    );
}

fn report<D: PartialOrd + Debug>(
    subject: &Subject<'_>,
    expressions: &Expressions<'_>,
    stale: &[Stale<D>],
    rules: [Rule; 2],
    (preposition, name): (&str, &dyn Fn(Option<usize>) -> String),
    verdicts: &mut Verdicts,
) {
    let kind = |entry: &Stale<D>, expression: Expr| (expression, entry.place.0, entry.cached > entry.actual);
    let all: FxHashSet<_> = stale.iter().map(|entry| kind(entry, entry.expression)).collect();
    // A later query builds on an operand's stale entry, and the next pass is not to blame for that.
    let is_inherited = |entry: &&Stale<D>| {
        let operands = &expressions.scev.expressions[entry.expression].operands;
        operands.iter().any(|&operand| all.contains(&kind(entry, operand)))
    };
    for Stale { expression, place: (key, index), cached, actual } in
        stale.iter().filter(|each| !is_inherited(each))
    {
        verdicts.report(rules[usize::from(cached > actual)], (expressions.key(*expression), key), || {
            let shown = expressions.show(subject, *expression);
            says([name(*index)], |[place]| {
                format!(
                    "{shown} is cached as {cached:?} {preposition} {place}; recomputed, it is {actual:?}."
                )
            })
        });
    }
}
