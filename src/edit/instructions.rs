//! Removes instructions and simplifies operands. What stands in is an operand, an argument or a
//! small number: never `undef`, `poison` or a null pointer.

use super::Picker;
use crate::llvm::Module;
use crate::llvm::ir::{Function, Type, Value};
use crate::snapshot::Scalar;
use rustc_hash::FxHashSet;

/// More arguments of one type than this would make a reproducer hard to read.
const ARGUMENTS_PER_TYPE: usize = 3;

fn taken<'m>(module: &'m Module, picker: &mut Picker) -> Vec<(Function<'m>, Vec<Value<'m>>)> {
    let of = |function: Function<'m>| {
        (function, picker.among(function.instructions().into_iter().filter(|each| !each.is_terminator())))
    };
    module.definitions().into_iter().map(of).collect()
}

fn constant<'m>(module: &'m Module, ty: Type<'m>, number: i64) -> Option<Value<'m>> {
    ty.number(number).or_else(|| module.variables().into_iter().find(|variable| variable.ty() == ty))
}

pub fn replace_by_constant<'m>(module: &'m Module, value: Value<'m>) -> bool {
    constant(module, value.ty(), 1).inspect(|&constant| value.replace_uses(constant)).is_some()
}

/// Erases each instruction that is unused or that `stand_in` has a value for.
fn erase_each<'m>(instructions: &[Value<'m>], mut stand_in: impl FnMut(Value<'m>) -> Option<Value<'m>>) {
    for &instruction in instructions.iter().rev() {
        if instruction.is_used() {
            let Some(other) = stand_in(instruction) else { continue };
            instruction.replace_uses(other);
        }
        instruction.erase();
    }
}

/// Gives the function, which is another if it has gained an argument.
pub fn erase_all_for_arguments<'m>(
    module: &'m Module,
    mut function: Function<'m>,
    instructions: &[Value<'m>],
) -> Function<'m> {
    erase_each(instructions, |instruction| {
        let ty = instruction.ty();
        let alike: Vec<Value<'m>> =
            function.arguments().into_iter().filter(|argument| argument.ty() == ty).collect();
        let spare = alike.iter().copied().find(|argument| !argument.is_used());
        let may_add = alike.len() < ARGUMENTS_PER_TYPE
            && !function.as_value().is_used()
            && ty.scalar() != Some(Scalar::Token);
        if spare.is_none() && may_add {
            function = function.reshape(&function.arguments(), Some(ty), function.result_type());
            return function.arguments().pop();
        }
        spare.or(alike.last().copied()).or_else(|| constant(module, ty, 1))
    });
    function
}

pub fn erase_for_arguments(module: &Module, picker: &mut Picker) {
    for (function, instructions) in taken(module, picker) {
        erase_all_for_arguments(module, function, &instructions);
    }
}

pub fn erase_for_constants(module: &Module, picker: &mut Picker) {
    for (_, instructions) in taken(module, picker) {
        let number = |instruction: Value<'_>| i64::from(instruction.ty() != module.boolean());
        erase_each(&instructions, |instruction| constant(module, instruction.ty(), number(instruction)));
    }
}

pub fn erase_for_operands(module: &Module, picker: &mut Picker) {
    for (_, instructions) in taken(module, picker) {
        erase_each(&instructions, |instruction| {
            let mut operands = instruction.operands();
            operands.retain(|each| {
                each.ty() == instruction.ty()
                    && *each != instruction
                    && !each.is_undefined()
                    && !each.is_null_pointer()
            });
            // Only a phi's first input, or a value from outside, is likely to dominate its users.
            let is_safe = |operand: &&Value<'_>| instruction.is_phi() != operand.is_instruction();
            operands.iter().find(is_safe).or(operands.first()).copied()
        });
    }
}

/// Erases the taken effects and unused values, with all that only they needed.
pub fn erase_slices(module: &Module, picker: &mut Picker) {
    for function in module.definitions() {
        let all = function.instructions();
        let roots = all.iter().copied().filter(|each| !each.is_terminator() && !each.is_used());
        let dropped: FxHashSet<Value<'_>> = picker.among(roots.clone()).into_iter().collect();
        if dropped.is_empty() {
            continue;
        }
        let mut pending: Vec<Value<'_>> = roots.filter(|root| !dropped.contains(root)).collect();
        pending.extend(all.iter().filter(|each| each.is_terminator()));
        let mut needed: FxHashSet<Value<'_>> = pending.iter().copied().collect();
        while let Some(user) = pending.pop() {
            pending.extend(
                user.operands()
                    .into_iter()
                    .filter(|operand| operand.is_instruction() && needed.insert(*operand)),
            );
        }
        let dead: Vec<Value<'_>> = all.into_iter().filter(|each| !needed.contains(each)).collect();
        // What is still used here is used only by other dead phis, so any stand-in will do.
        erase_each(&dead, |instruction| Some(instruction.ty().placeholder()));
    }
}

pub fn simplify_operands(module: &Module, picker: &mut Picker) {
    for function in module.definitions() {
        let arguments = function.arguments();
        for user in
            function.instructions().into_iter().filter(|each| !each.is_terminator() || each.is_return())
        {
            let operands = user.operands();
            for (index, &operand) in operands
                .iter()
                .enumerate()
                .take(operands.len() - usize::from(user.is_call() && !operands.is_empty()))
            {
                // One is a safe divisor and a useful step.
                let number = operand.ty().number(i64::from(user.is_arithmetic() && index == 1));
                let simpler = match operand.as_number() {
                    Some(number) if (-1..=2).contains(&number) => None,
                    Some(_) if user.is_compare() => operand.ty().number(2),
                    Some(_) => number,
                    None if operand.is_constant() && !operand.is_undefined() => None,
                    None if operand.is_instruction() || operand.is_undefined() => number
                        .or_else(|| arguments.iter().copied().find(|argument| argument.ty() == operand.ty())),
                    None => number,
                };
                if let Some(simpler) = simpler.filter(|_| picker.takes()) {
                    user.set_operand(index, simpler);
                }
            }
        }
    }
}
