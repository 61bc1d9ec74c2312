//! The caches of values. What they name must be alive, and a value's expression must be available
//! where the value is. Whether the expression is true is for `witness.rs`; constants are compared
//! with a recomputation only where the function cannot be run at all.
//!
//! An entry that no query can reach again, such as the range of a dead expression, is harmless.

use super::expressions::{Anchor, Expressions};
use super::verdicts::says;
use super::{Rule, Subject, Verdicts};
use crate::case::Query;
use crate::finding::Analysis;
use crate::snapshot::{Instruction, Key, Opcode, Properties, flag};
use rustc_hash::FxHashMap;

pub fn check(subject: &Subject<'_>, expressions: &Expressions<'_>, verdicts: &mut Verdicts) {
    let (function, shape, scev) = (&subject.now.function, &subject.now.shape, expressions.scev);
    verdicts.count(
        Analysis::ScevValue,
        scev.values.len() + scev.ranges.len() + scev.multiples.len() + scev.scopes.len(),
    );
    for mapping in &scev.values {
        // The map holds handles, so a key that is not in the function is only unlinked.
        let Some(index) = function.instruction(mapping.instruction) else { continue };
        let place = &function.instructions[index];
        let (rule, what) = match expressions.anchors[mapping.expression] {
            _ if !shape.is_reachable(place.block) => continue,
            Anchor::Dead => (Rule::ValueDead, "names something deleted"),
            anchor if !is_available(subject, anchor, index) => {
                (Rule::ValueNotDominated, "does not dominate it")
            }
            _ if !mapping.registered => (Rule::ValueUnregistered, "does not map back to it"),
            _ => continue,
        };
        verdicts.report(rule, mapping.instruction, || {
            says([subject.value(index)], |[value]| {
                format!(
                    "{value} is cached as {}, which {what}.",
                    expressions.show(subject, mapping.expression)
                )
            })
        });
    }
    for &(expression, scope, result) in &scev.scopes {
        let is_reachable =
            !expressions.is_dead(expression) && scope.is_none_or(|key| expressions.live_loop(key).is_some());
        if is_reachable && expressions.is_dead(result) {
            verdicts.report(Rule::ScopeDead, (expressions.key(expression), scope), || {
                let [of, is] = [expression, result].map(|each| expressions.show(subject, each));
                says([], |[]| format!("The value of {of} at an outer scope is cached as {is}."))
            });
        }
    }
    for (phi, _) in scev.exit_values.iter().filter(|(phi, _)| function.instruction(*phi).is_none()) {
        let text = "ConstantEvolutionLoopExitValue has an entry for a deleted phi.";
        verdicts.report(Rule::ExitValueDead, phi, || says([], |[]| text.to_owned()));
    }
    for &(phi, of_loop, result) in &scev.rewrites {
        let is_reachable = !expressions.is_dead(phi) && expressions.live_loop(of_loop).is_some();
        if is_reachable && result.is_some_and(|result| expressions.is_dead(result)) {
            verdicts.report(Rule::RewriteDead, expressions.key(phi), || {
                says([expressions.show(subject, phi)], |[phi]| {
                    format!("The predicated rewrite of {phi} names something deleted.")
                })
            });
        }
    }
}

fn is_available(subject: &Subject<'_>, anchor: Anchor, at: usize) -> bool {
    let instructions = &subject.now.function.instructions;
    match anchor {
        Anchor::At { block, instruction: Some(index) } if block == instructions[at].block => {
            index <= at || instructions[index].opcode == Opcode::Phi
        }
        Anchor::At { block, .. } => subject.now.shape.dominates(block, instructions[at].block),
        other => other == Anchor::Everywhere,
    }
}

pub fn compare(
    subject: &Subject<'_>,
    expressions: &Expressions<'_>,
    cannot_run: bool,
    verdicts: &mut Verdicts,
) {
    compare_properties(subject, expressions, verdicts);
    let constants = |expressions: &Expressions<'_>| -> FxHashMap<Key, u64> {
        let values = expressions.scev.values.iter();
        values
            .filter_map(|mapping| Some((mapping.instruction, expressions.number(Some(mapping.expression))?)))
            .collect()
    };
    let cached = if cannot_run { constants(expressions) } else { return };
    if cached.is_empty() {
        return;
    }
    let fresh = subject.llvm.caches(&[Query::Values]);
    for (key, new) in Expressions::of(subject.now, &fresh).as_ref().map(constants).unwrap_or_default() {
        if let Some((old, index)) =
            cached.get(&key).filter(|old| **old != new).zip(subject.now.function.instruction(key))
        {
            verdicts.report(Rule::ValueDiffers, key, || {
                says([subject.value(index)], |[value]| {
                    format!("{value} is cached as {old}; recomputed, it is {new}.")
                })
            });
        }
    }
}

fn compare_properties(subject: &Subject<'_>, expressions: &Expressions<'_>, verdicts: &mut Verdicts) {
    let (function, shape) = (&subject.now.function, &subject.now.shape);
    let may_refute = |cached: &Properties, instruction: &Instruction| {
        let is_special =
            instruction.claims.has(flag::VOLATILE | flag::ATOMIC) || instruction.opcode != Opcode::Store;
        let is_foreign_call = || function.callee(instruction).is_some_and(|name| !name.starts_with("llvm."));
        (cached.no_side_effects && instruction.claims.has(flag::WRITES) && is_special)
            || (cached.no_abnormal_exits && instruction.claims.has(flag::OBSERVABLE) && is_foreign_call())
    };
    let doubtful = expressions.scev.properties.iter().filter_map(|cached| {
        let index = expressions.live_loop(cached.of_loop)?;
        let mut inside = shape.loops[index]
            .blocks
            .iter()
            .flat_map(|&block| &function.instructions[function.blocks[block].instructions.clone()]);
        inside.any(|instruction| may_refute(cached, instruction)).then_some((index, cached))
    });
    let doubtful: Vec<_> = doubtful.collect();
    if doubtful.is_empty() {
        return;
    }
    let fresh = subject.llvm.caches(&[Query::Counts]);
    let Some(fresh) = Expressions::of(subject.now, &fresh) else { return };
    for (index, cached) in doubtful {
        let new = fresh.scev.properties.iter().find(|each| fresh.live_loop(each.of_loop) == Some(index));
        if new.is_some_and(|new| {
            (cached.no_abnormal_exits && !new.no_abnormal_exits)
                || (cached.no_side_effects && !new.no_side_effects)
        }) {
            verdicts.report(Rule::PropertiesDiffer, cached.of_loop, || {
                says([subject.header(index)], |[header]| {
                    format!("The loop {header} is cached as free of side effects or abnormal exits; recomputed, it is not.")
                })
            });
        }
    }
}
