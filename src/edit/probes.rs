//! Adds unused instructions that make `print<scalar-evolution>` ask what it otherwise would not.
//!
//! The printer skips comparisons, but not their extensions. And to add a value to a counter, SCEV
//! asks for the value's dispositions in the counter's loop and at its header. For a phi where two
//! ways join, it asks for each input's disposition there.

use super::Picker;
use super::functions::uncalled;
use super::names::headers;
use crate::llvm::Module;
use crate::llvm::ir::{Block, Function, Value};
use crate::snapshot::Scalar;
use rustc_hash::{FxHashMap, FxHashSet};

/// There is a probe for each value and loop, so larger functions get none.
const MOST_INSTRUCTIONS: usize = 200;

/// The blocks that can be reached without passing this one, which are those that it does not dominate.
fn around<'m>(block: Block<'m>) -> FxHashSet<Block<'m>> {
    let (mut reached, mut pending) = (FxHashSet::default(), vec![block.function().blocks()[0]]);
    while let Some(next) = pending.pop() {
        if next != block && reached.insert(next) {
            pending.extend(next.successors());
        }
    }
    reached
}

enum Probe<'m> {
    Extension(Value<'m>),
    /// In this block, the value plus the counter.
    Sum(Block<'m>, Value<'m>, Value<'m>),
    /// In the first block, the value if control comes from the second and zero if from the third.
    Phi([Block<'m>; 3], Value<'m>),
}

fn is_integer(value: &Value<'_>) -> bool {
    matches!(value.ty().scalar(), Some(Scalar::Int(_)))
}

fn counter(header: Block<'_>) -> Option<Value<'_>> {
    let steps = |phi: &Value<'_>| {
        phi.operands().iter().any(|next| next.is_arithmetic() && next.operands().contains(phi))
    };
    header.phis().into_iter().filter(is_integer).find(steps)
}

fn probes(function: Function<'_>) -> Vec<Probe<'_>> {
    let (blocks, headers, mut values) = (function.blocks(), headers(function), function.instructions());
    if values.len() > MOST_INSTRUCTIONS {
        return Vec::new();
    }
    values.retain(|each| {
        !each.is_terminator() && (is_integer(each) || each.ty().scalar() == Some(Scalar::Pointer))
    });
    let avoiding: FxHashMap<_, _> = blocks.iter().map(|&block| (block, around(block))).collect();
    let dominates = |one, other| !avoiding[&one].contains(&other);
    let mut probes: Vec<_> =
        values.iter().copied().filter(|each| each.is_compare()).map(Probe::Extension).collect();
    for &block in blocks.iter().rev() {
        let ways: Vec<_> = blocks.iter().filter(|from| from.successors().contains(&block)).collect();
        let others = values.iter().copied().filter(|value| value.block() != block);
        match (headers.contains(&block).then(|| counter(block)), &ways[..]) {
            (Some(Some(counter)), _) => probes.extend(others.filter_map(|value| {
                let later = [(block, value.block()), (value.block(), block)]
                    .into_iter()
                    .find(|&(one, other)| dominates(one, other));
                Some(Probe::Sum(later?.1, value, counter))
            })),
            (None, &[&one, &other]) => probes.extend(others.filter_map(|value| {
                let way = [[block, one, other], [block, other, one]]
                    .into_iter()
                    .find(|way| dominates(value.block(), way[1]));
                Some(Probe::Phi(way?, value))
            })),
            _ => {}
        }
    }
    probes
}

pub fn add(module: &Module, picker: &mut Picker) {
    for probe in picker.among(module.definitions().into_iter().flat_map(probes)) {
        match probe {
            Probe::Extension(value) => _ = value.block().terminator().insert_cast(value, module.integer(8)),
            Probe::Sum(place, value, counter) => {
                let end = place.terminator();
                end.insert_sum(counter, end.insert_cast(value, counter.ty()));
            }
            Probe::Phi([join, from, other], value) => {
                let ty = if is_integer(&value) { value.ty() } else { module.integer(64) };
                let phi = join.instructions()[0].insert_phi(ty);
                phi.add_incoming(from.terminator().insert_cast(value, ty), from);
                ty.number(0).inspect(|&zero| phi.add_incoming(zero, other));
            }
        }
    }
}

/// Puts a join before each return, as a place for probes after all the loops.
pub fn add_joins(module: &Module, picker: &mut Picker) {
    for function in picker.among(uncalled(module)) {
        let function =
            function.reshape(&function.arguments(), Some(module.boolean()), function.result_type());
        let ends = function.blocks().into_iter().filter(|block| block.terminator().is_return());
        for (block, &condition) in ends.zip(function.arguments().last().into_iter().cycle()) {
            block.fork_before_end(condition);
        }
    }
}
