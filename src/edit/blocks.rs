//! Removes edges, blocks and loops.

use super::{Picker, instructions};
use crate::llvm::Module;
use crate::llvm::ir::{Block, Function};
use rustc_hash::FxHashMap;

/// How many edges lie between each block and the nearest end of the function.
fn distances_to_exit<'m>(function: Function<'m>) -> FxHashMap<Block<'m>, usize> {
    let mut predecessors: FxHashMap<Block<'m>, Vec<Block<'m>>> = FxHashMap::default();
    let mut queue = Vec::new();
    for block in function.blocks() {
        let successors = block.successors();
        queue.extend(successors.is_empty().then_some((block, 0)));
        successors.into_iter().for_each(|successor| predecessors.entry(successor).or_default().push(block));
    }
    let (mut distances, mut next): (FxHashMap<_, _>, _) = (queue.iter().copied().collect(), 0);
    while let Some(&(block, distance)) = queue.get(next) {
        for &from in predecessors.get(&block).into_iter().flatten() {
            distances.entry(from).or_insert_with(|| {
                queue.push((from, distance + 1));
                distance + 1
            });
        }
        next += 1;
    }
    distances
}

/// Each block with its successors, the nearest to an exit first.
fn with_successors<'m>(function: Function<'m>) -> Vec<(Block<'m>, Vec<Block<'m>>)> {
    let distances = distances_to_exit(function);
    let sorted = |block: Block<'m>| {
        let mut successors = block.successors();
        successors.sort_by_key(|successor| distances.get(successor).copied().unwrap_or(usize::MAX));
        successors
    };
    function.blocks().into_iter().map(|block| (block, sorted(block))).collect()
}

fn jump<'m>(module: &'m Module, block: Block<'m>, to: Block<'m>) {
    let end = block.terminator();
    if !end.is_used() || instructions::replace_by_constant(module, end) {
        block.end_with_jump(to);
    }
}

/// Cuts the taken branches down to one successor each.
fn fold(module: &Module, picker: &mut Picker, choose: for<'m> fn(&[Block<'m>]) -> Block<'m>) {
    for function in module.definitions() {
        let taken = picker
            .among(with_successors(function).into_iter().filter(|(_, successors)| successors.len() > 1));
        taken.iter().for_each(|(block, successors)| jump(module, *block, choose(successors)));
        if !taken.is_empty() {
            function.erase_unreachable_blocks();
        }
    }
}

pub fn fold_toward_exit(module: &Module, picker: &mut Picker) {
    fold(module, picker, |successors| successors[0]);
}

pub fn fold_away_from_exit(module: &Module, picker: &mut Picker) {
    fold(module, picker, |successors| successors[successors.len() - 1]);
}

/// Empties the taken blocks, sends them the shortest way out, and joins what is left of them.
/// This removes whole loops at once, so a large function shrinks in a few tries.
pub fn erase_regions(module: &Module, picker: &mut Picker) {
    for function in module.definitions() {
        let taken = picker.among(with_successors(function));
        if taken.is_empty() {
            continue;
        }
        taken
            .iter()
            .filter(|(_, successors)| successors.len() > 1)
            .for_each(|(block, successors)| jump(module, *block, successors[0]));
        let contents =
            taken.iter().flat_map(|(block, _)| block.instructions()).filter(|each| !each.is_terminator());
        let function = instructions::erase_all_for_arguments(module, function, &contents.collect::<Vec<_>>());
        function.erase_unreachable_blocks();
        let taken: rustc_hash::FxHashSet<Block<'_>> = taken.into_iter().map(|(block, _)| block).collect();
        for block in function.blocks().into_iter().filter(|block| taken.contains(block)) {
            block.merge_into_predecessor();
        }
    }
}

/// Keeps two of a switch's ways, under a new condition.
pub fn switches_to_branches(module: &Module, picker: &mut Picker) {
    for function in super::functions::uncalled(module) {
        let switches = function.blocks().into_iter().filter(|block| block.successors().len() > 2);
        let pairs = switches.flat_map(|block| {
            let all = block.successors();
            (1..all.len().min(4)).map(move |index| (block, all[index - 1], all[index]))
        });
        if let Some(&(block, yes, no)) = picker.among(pairs).first() {
            let function =
                function.reshape(&function.arguments(), Some(module.boolean()), function.result_type());
            function.arguments().last().inspect(|&&condition| block.end_with_branch(condition, yes, no));
            function.erase_unreachable_blocks();
        }
    }
}

pub fn return_early(module: &Module, picker: &mut Picker) {
    for function in module.definitions() {
        let taken = picker.among(
            function
                .blocks()
                .into_iter()
                .filter(|block| !block.successors().is_empty() && !block.terminator().is_used()),
        );
        taken.iter().for_each(|block| block.end_with_return(function.result_type().number(0)));
        if !taken.is_empty() {
            function.erase_unreachable_blocks();
        }
    }
}

pub fn merge(module: &Module, picker: &mut Picker) {
    for block in picker
        .among(module.definitions().into_iter().flat_map(|function| function.blocks().into_iter().skip(1)))
    {
        let _ = block.merge_into_predecessor() || block.bypass();
    }
}

pub fn erase_unreachable(module: &Module, picker: &mut Picker) {
    picker.among(module.definitions()).into_iter().for_each(Function::erase_unreachable_blocks);
}
