//! The cached trees must equal recomputed ones: the same blocks, parents and levels. Both are
//! determined by the CFG, except for the post-dominator roots that LLVM picks inside infinite
//! loops. Child order and DFS numbers are not compared.

use super::verdicts::says;
use super::{Rule, Subject, Verdicts};
use crate::case::Query;
use crate::finding::Analysis;
use crate::snapshot::{Key, TreeNode};

type Place = Option<(Option<Key>, u64)>;

pub fn check(subject: &Subject<'_>, verdicts: &mut Verdicts) {
    let (function, shape) = (&subject.now.function, &subject.now.shape);
    if let Some(cached) = &subject.caches.dominators {
        let fresh = (0..function.blocks.len()).map(|block| {
            let parent = shape.immediate_dominator[block].map(|parent| function.blocks[parent].key);
            shape.is_reachable(block).then_some((parent, shape.level[block]))
        });
        compare(subject, cached, fresh, Rule::TreeDiffers, verdicts);
    }
    if let Some(cached) = &subject.caches.post_dominators {
        let fresh = subject.llvm.caches(&[Query::PostDominators]).post_dominators.unwrap_or_default();
        let is_exit = |node: &TreeNode| {
            function.block(node.block).is_some_and(|block| function.blocks[block].successors.is_empty())
        };
        let has_chosen_root = fresh.iter().any(|node| {
            node.parent.is_none() && node.level == 1 && !is_exit(node) && !reaches_exit(subject, node.block)
        });
        let rule = if has_chosen_root { Rule::PostTreeRoots } else { Rule::PostTreeDiffers };
        compare(subject, cached, places(subject, &fresh).into_iter(), rule, verdicts);
    }
}

fn reaches_exit(subject: &Subject<'_>, from: Key) -> bool {
    let blocks = &subject.now.function.blocks;
    let (mut seen, mut pending) =
        (vec![false; blocks.len()], Vec::from_iter(subject.now.function.block(from)));
    while let Some(block) = pending.pop() {
        if blocks[block].successors.is_empty() {
            return true;
        }
        pending.extend(
            blocks[block].successors.iter().filter(|&&next| !std::mem::replace(&mut seen[next], true)),
        );
    }
    false
}

fn places(subject: &Subject<'_>, tree: &[TreeNode]) -> Vec<Place> {
    let mut places = vec![None; subject.now.function.blocks.len()];
    for node in tree {
        if let Some(block) = subject.now.function.block(node.block) {
            places[block] = Some((node.parent, node.level));
        }
    }
    places
}

fn compare(
    subject: &Subject<'_>,
    cached: &[TreeNode],
    fresh: impl Iterator<Item = Place>,
    rule: Rule,
    verdicts: &mut Verdicts,
) {
    let function = &subject.now.function;
    let tree = if rule == Rule::TreeDiffers { "dominator tree" } else { "post-dominator tree" };
    verdicts.count(Analysis::Dominators, cached.len());
    if let Some(dead) = cached.iter().find(|node| function.block(node.block).is_none()) {
        let describe = || says([], |[]| format!("The {tree} has a node for a deleted block."));
        return verdicts.report(Rule::TreeDeadBlock, dead.block, describe);
    }
    let show = |place: Place| match place {
        None => "no node".to_owned(),
        Some((parent, level)) => match parent.and_then(|parent| function.block(parent)) {
            Some(parent) => format!("parent {} and level {level}", subject.block(parent)),
            None => format!("no parent and level {level}"),
        },
    };
    for (block, (cached, fresh)) in places(subject, cached).into_iter().zip(fresh).enumerate() {
        if cached != fresh {
            verdicts.report(rule, function.blocks[block].key, || {
                says([subject.block(block)], |[block]| {
                    format!(
                        "In the cached {tree} {block} has {}; recomputed, it has {}.",
                        show(cached),
                        show(fresh)
                    )
                })
            });
        }
    }
}
