//! Removes flags, metadata, attributes and what precedes the functions.

use super::Picker;
use crate::llvm::Module;
use crate::llvm::ir::Value;

fn instructions(module: &Module) -> impl Iterator<Item = Value<'_>> {
    module.definitions().into_iter().flat_map(|function| function.instructions())
}

fn annotated(module: &Module) -> impl Iterator<Item = Value<'_>> {
    module
        .variables()
        .into_iter()
        .chain(module.functions().into_iter().map(|function| function.as_value()))
        .chain(instructions(module))
}

pub fn drop_flags(module: &Module, picker: &mut Picker) {
    picker
        .among(instructions(module).filter(|each| each.has_flags()))
        .into_iter()
        .for_each(Value::drop_flags);
}

pub fn drop_metadata(module: &Module, picker: &mut Picker) {
    picker
        .among(annotated(module).filter(|each| each.has_metadata()))
        .into_iter()
        .for_each(Value::drop_metadata);
}

pub fn drop_attributes(module: &Module, picker: &mut Picker) {
    for owner in annotated(module) {
        picker
            .among(0..owner.attribute_count())
            .into_iter()
            .rev()
            .for_each(|index| owner.drop_attribute(index));
    }
}

pub fn drop_preamble(module: &Module, picker: &mut Picker) {
    let edits: [fn(&Module); 4] =
        [Module::strip_debug_info, Module::drop_named_metadata, Module::drop_triple, |module| {
            module.set_data_layout(c"")
        }];
    picker.among(edits).into_iter().for_each(|edit| edit(module));
    picker.among(module.variables()).into_iter().for_each(Value::drop_initializer);
}
