//! A disposition is a pure function of an expression, the dominator tree and the loops, so each
//! cached one must equal what the cached expression gives on the recomputed trees. Claiming too
//! much, or naming something deleted, is wrong; claiming too little is a mismatch. Unreachable
//! blocks have no meaningful dominators and are passed over.

use super::expressions::Expressions;
use super::verdicts::says;
use super::{Rule, Subject, Verdicts};
use crate::finding::Analysis;
use crate::snapshot::Expr;

pub fn check(subject: &Subject<'_>, expressions: &Expressions<'_>, verdicts: &mut Verdicts) {
    let show = |expression: Expr| expressions.show(subject, expression);
    let dead = |verdicts: &mut Verdicts, rule: Rule, expression: Expr, place: &str| {
        verdicts.report(rule, expressions.key(expression), || {
            says([], |[]| format!("A disposition of {} is still cached for {place}.", show(expression)))
        });
    };
    verdicts.count(Analysis::LoopDisposition, expressions.scev.loop_dispositions.len());
    for &(expression, key, cached) in &expressions.scev.loop_dispositions {
        let scope = key.and_then(|key| expressions.live_loop(key));
        if key.is_some() && scope.is_none() {
            dead(verdicts, Rule::LoopDispositionDeadLoop, expression, "a deleted loop");
        } else if expressions.is_dead(expression) {
            dead(verdicts, Rule::LoopDispositionDeadValue, expression, "a loop");
        } else if let actual = expressions.loop_disposition(expression, scope)
            && actual != cached
        {
            let rule = if cached > actual { Rule::LoopOverClaim } else { Rule::LoopUnderClaim };
            verdicts.report(rule, (expressions.key(expression), key), || {
                says([scope.map_or("the function".to_owned(), |index| subject.header(index))], |[scope]| {
                    format!(
                        "{} is cached as {cached:?} in {scope}; recomputed, it is {actual:?}.",
                        show(expression)
                    )
                })
            });
        }
    }
    verdicts.count(Analysis::BlockDisposition, expressions.scev.block_dispositions.len());
    for &(expression, key, cached) in &expressions.scev.block_dispositions {
        match subject.now.function.block(key) {
            None => dead(verdicts, Rule::BlockDispositionDeadBlock, expression, "a deleted block"),
            Some(_) if expressions.is_dead(expression) => {
                dead(verdicts, Rule::BlockDispositionDeadValue, expression, "a block")
            }
            Some(block) if !subject.now.shape.is_reachable(block) => verdicts.drift += 1,
            Some(block) => {
                let actual = expressions.block_disposition(expression, block);
                if actual != cached {
                    let rule = if cached > actual { Rule::BlockOverClaim } else { Rule::BlockUnderClaim };
                    verdicts.report(rule, (expressions.key(expression), key), || {
                        says([subject.block(block)], |[block]| {
                            format!(
                                "{} is cached as {cached:?} for {block}; recomputed, it is {actual:?}.",
                                show(expression)
                            )
                        })
                    });
                }
            }
        }
    }
}
