//! Adds instructions that bring something to light: a value, or a question that
//! `print<scalar-evolution>` would otherwise not ask.
//!
//! The printer skips comparisons, but not their extensions. And to add a value to a counter, SCEV
//! asks for the value's dispositions in the counter's loop and at its header.

use super::Picker;
use super::functions::uncalled;
use super::growth::is_storable;
use super::names::headers;
use crate::llvm::Module;
use crate::llvm::ir::{Block, Function, Value};
use crate::snapshot::Scalar;
use rustc_hash::FxHashSet;

/// There is a probe for each value and loop, so larger functions get none.
pub const MOST_INSTRUCTIONS: usize = 200;

/// The blocks that can be reached without passing this one, which are those that it does not dominate.
pub fn around<'m>(block: Block<'m>) -> FxHashSet<Block<'m>> {
    let (mut reached, mut pending) = (FxHashSet::default(), vec![block.function().blocks()[0]]);
    while let Some(next) = pending.pop() {
        if next != block && reached.insert(next) {
            pending.extend(next.successors());
        }
    }
    reached
}

/// Each probe's place, its value, and the counter to add that to.
fn probes(function: Function<'_>) -> Vec<(Block<'_>, Value<'_>, Option<Value<'_>>)> {
    let is_integer = |value: &Value<'_>| matches!(value.ty().scalar(), Some(Scalar::Int(_)));
    let (headers, mut values) = (headers(function), function.instructions());
    if values.len() > MOST_INSTRUCTIONS {
        return Vec::new();
    }
    values.retain(|each| {
        !each.is_terminator() && (is_integer(each) || each.ty().scalar() == Some(Scalar::Pointer))
    });
    let compares = values.iter().filter(|each| each.is_compare());
    let mut probes: Vec<_> = compares.map(|&compare| (compare.block(), compare, None)).collect();
    for header in function.blocks().into_iter().filter(|block| headers.contains(block)) {
        let steps = |phi: &Value<'_>| {
            is_integer(phi)
                && phi.operands().iter().any(|next| next.is_arithmetic() && next.operands().contains(phi))
        };
        let (Some(counter), beside) = (header.phis().into_iter().find(steps), around(header)) else {
            continue;
        };
        for &value in values.iter().filter(|value| value.block() != header) {
            if !beside.contains(&value.block()) {
                probes.push((value.block(), value, Some(counter)));
            } else if !around(value.block()).contains(&header) {
                probes.push((header, value, Some(counter)));
            }
        }
    }
    probes
}

pub fn add(module: &Module, picker: &mut Picker) {
    for (place, value, counter) in picker.among(module.definitions().into_iter().flat_map(probes)) {
        let end = place.terminator();
        let widened = end.insert_cast(value, counter.map_or(module.integer(8), Value::ty));
        counter.inspect(|&counter| _ = end.insert_sum(counter, widened));
    }
}

/// Stores a number through a new argument, so that a change in it is a change of behaviour.
pub fn expose(module: &Module, picker: &mut Picker) {
    for function in uncalled(module) {
        if let Some(&value) = picker.among(function.instructions().into_iter().filter(is_storable)).first() {
            let function =
                function.reshape(&function.arguments(), Some(module.pointer()), function.result_type());
            function
                .arguments()
                .last()
                .inspect(|&&place| value.block().terminator().insert_store(value, place));
        }
    }
}
