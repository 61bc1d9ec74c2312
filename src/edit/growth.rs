//! The edits that only the mutator makes. They may give invalid IR, which is then dropped.

use super::Picker;
use crate::interpret::integer::predicate;
use crate::llvm::Module;
use crate::llvm::ir::Value;
use crate::snapshot::Scalar;

fn instructions(module: &Module) -> Vec<Value<'_>> {
    module.definitions().into_iter().flat_map(|function| function.instructions()).collect()
}

fn operands(module: &Module) -> impl Iterator<Item = (Value<'_>, usize, Value<'_>)> {
    let users = instructions(module)
        .into_iter()
        .filter(|user| user.successor_count() < 3 && !user.is_intrinsic_call());
    users.flat_map(|user| {
        user.operands().into_iter().enumerate().map(move |(index, operand)| (user, index, operand))
    })
}

/// Values that surely dominate an instruction: arguments, the entry block's, and its own block's.
/// Header phis come too, which often do.
fn available(at: Value<'_>) -> Vec<Value<'_>> {
    let (own, function) = (at.block(), at.block().function());
    let earlier = function.instructions().into_iter().take_while(|each| *each != at);
    let entry = function.blocks()[0];
    function
        .arguments()
        .into_iter()
        .chain(earlier.filter(|each| each.is_phi() || [own, entry].contains(&each.block())))
        .collect()
}

pub fn nudge_constant(module: &Module, picker: &mut Picker) {
    for (user, index, operand) in
        picker.among(operands(module).filter(|(.., operand)| operand.as_number().is_some()))
    {
        let old = operand.as_number().unwrap_or_default();
        let new = picker.one_of(&[old.wrapping_add(1), old.wrapping_sub(1), 0, 1, 2, 4, -1]);
        new.and_then(|new| operand.ty().number(new)).inspect(|&new| user.set_operand(index, new));
    }
}

pub fn change_predicate(module: &Module, picker: &mut Picker) {
    for compare in picker.among(instructions(module).into_iter().filter(|each| each.is_compare())) {
        compare.set_predicate(predicate::EQ + picker.variation as u64 % (predicate::SLE - predicate::EQ + 1));
    }
}

pub fn rewire(module: &Module, picker: &mut Picker) {
    let is_data =
        |operand: &Value<'_>| matches!(operand.ty().scalar(), Some(Scalar::Int(_) | Scalar::Pointer));
    for (user, index, operand) in
        picker.among(operands(module).filter(|(user, _, operand)| is_data(operand) && !user.is_call()))
    {
        let place = user.incoming_blocks().get(index).map_or(user, |from| from.terminator());
        let choices: Vec<Value<'_>> =
            available(place).into_iter().filter(|each| each.ty() == operand.ty()).collect();
        picker.one_of(&choices).inspect(|&new| user.set_operand(index, new));
    }
}

/// Computes a value again where it is used, or repeats a store.
pub fn duplicate(module: &Module, picker: &mut Picker) {
    let is_copyable = |value: &Value<'_>| value.is_instruction() && !value.is_phi() && !value.is_terminator();
    for (user, index, operand) in
        picker.among(operands(module).filter(|(user, _, operand)| is_copyable(operand) && !user.is_phi()))
    {
        if user.is_store() && picker.variation.is_multiple_of(2) {
            user.block().terminator().insert_copy_of(user);
        } else {
            user.set_operand(index, user.insert_copy_of(operand));
        }
    }
}

pub fn is_storable(value: &Value<'_>) -> bool {
    matches!(value.ty().scalar(), Some(Scalar::Int(8..))) && !value.is_terminator()
}

pub fn add_store(module: &Module, picker: &mut Picker) {
    for value in picker.among(instructions(module).into_iter().filter(is_storable)) {
        let end = value.block().terminator();
        let mut pointers = [available(end), module.variables()].concat();
        pointers.retain(|each| each.ty().scalar() == Some(Scalar::Pointer));
        picker.one_of(&pointers).inspect(|&pointer| end.insert_store(value, pointer));
    }
}

/// Gives a jump a second way to go: an exit, a backedge or a shortcut.
pub fn add_edge(module: &Module, picker: &mut Picker) {
    for end in picker.among(
        instructions(module)
            .into_iter()
            .filter(|each| each.successor_count() == 1 && each.operands().len() == 1),
    ) {
        let (block, old) = (end.block(), end.block().successors()[0]);
        let mut conditions = available(end);
        conditions.retain(|each| each.ty() == module.boolean());
        conditions.extend(module.boolean().number(1));
        let targets: Vec<_> =
            block.function().blocks().into_iter().skip(1).filter(|each| *each != old).collect();
        let Some((condition, target)) = picker.one_of(&conditions).zip(picker.one_of(&targets)) else {
            continue;
        };
        for phi in target.phis() {
            let mut choices = available(end);
            choices.retain(|each| each.ty() == phi.ty());
            phi.add_incoming(choices.pop().or(phi.ty().number(0)).unwrap_or(phi), block);
        }
        block.end_with_branch(condition, old, target);
    }
}

/// Without native integer widths, several passes find nothing to do.
pub fn set_layout(module: &Module, picker: &mut Picker) {
    if module.data_layout().is_empty() && picker.takes() {
        module.set_data_layout(c"e-i64:64-n8:16:32:64");
    }
}
