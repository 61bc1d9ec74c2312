//! Removes whole functions, arguments and results.

use super::Picker;
use crate::llvm::Module;
use crate::llvm::ir::Function;
use crate::snapshot::Scalar;

pub fn erase_bodies(module: &Module, picker: &mut Picker) {
    let definitions = module.definitions();
    if definitions.len() > 1 {
        picker.among(definitions).into_iter().for_each(Function::erase_body);
    }
}

pub fn keep_one_body(module: &Module, picker: &mut Picker) {
    let definitions = module.definitions();
    if let [kept] = picker.among(definitions.iter().copied())[..] {
        definitions.into_iter().filter(|function| *function != kept).for_each(Function::erase_body);
    }
}

pub fn erase_unused_declarations(module: &Module) {
    // A variable's initializer may be the last use of another.
    while let unused @ [_, ..] =
        &module.variables().into_iter().filter(|each| !each.is_used()).collect::<Vec<_>>()[..]
    {
        unused.iter().for_each(|variable| variable.erase());
    }
    module
        .functions()
        .into_iter()
        .filter(|each| !each.has_body() && !each.as_value().is_used())
        .for_each(Function::erase);
}

/// The definitions whose type may change, as nothing calls them.
pub fn uncalled(module: &Module) -> Vec<Function<'_>> {
    module.definitions().into_iter().filter(|function| !function.as_value().is_used()).collect()
}

pub fn erase_arguments(module: &Module, picker: &mut Picker) {
    for function in uncalled(module) {
        let arguments = function.arguments();
        let kept: Vec<_> =
            arguments.iter().copied().filter(|argument| argument.is_used() || !picker.takes()).collect();
        if kept.len() < arguments.len() {
            function.reshape(&kept, None, function.result_type());
        }
    }
}

pub fn erase_results(module: &Module, picker: &mut Picker) {
    for function in
        picker.among(uncalled(module).into_iter().filter(|function| function.result_type() != module.void()))
    {
        function
            .blocks()
            .into_iter()
            .filter(|block| block.terminator().is_return())
            .for_each(|block| block.end_with_return(None));
        function.reshape(&function.arguments(), None, module.void());
    }
}

/// Replaces the uses of an integer argument by a constant.
pub fn pin_argument(module: &Module, picker: &mut Picker) {
    for argument in picker.among(module.definitions().into_iter().flat_map(Function::arguments)) {
        if matches!(argument.ty().scalar(), Some(Scalar::Int(_))) {
            argument.ty().number(picker.variation as i64).inspect(|&number| argument.replace_uses(number));
        }
    }
}
