//! Names values and blocks after their roles, as a test for LLVM should.

use super::Picker;
use crate::llvm::Module;
use crate::llvm::ir::{Block, Function, Value};
use crate::snapshot::Scalar;
use rustc_hash::{FxHashMap, FxHashSet};

/// The blocks that an edge leads back to, in a depth-first walk.
pub fn headers(function: Function<'_>) -> FxHashSet<Block<'_>> {
    let entry = function.blocks()[0];
    let (mut headers, mut is_open) = (FxHashSet::default(), FxHashMap::from_iter([(entry, true)]));
    let mut path = vec![(entry, entry.successors())];
    while let Some((block, successors)) = path.last_mut() {
        match successors.pop().map(|next| (next, is_open.get(&next).copied())) {
            Some((next, Some(true))) => drop(headers.insert(next)),
            Some((next, None)) => {
                is_open.insert(next, true);
                path.push((next, next.successors()));
            }
            Some(_) => {}
            None => {
                is_open.insert(*block, false);
                path.pop();
            }
        }
    }
    headers
}

fn role(instruction: Value<'_>, in_header: bool) -> &'static str {
    match () {
        () if instruction.is_phi() && in_header => "iv",
        () if instruction.is_phi() && instruction.operands().len() == 1 => "lcssa",
        () if instruction.is_phi() => "merged",
        () if instruction.is_compare() => "cmp",
        () if instruction.is_load() => "loaded",
        () if instruction.is_address() => "addr",
        () if instruction.is_cast() => "cast",
        () if instruction.is_call() => "call",
        () => "val",
    }
}

pub fn rename(module: &Module, picker: &mut Picker) {
    let definitions = picker.among(module.definitions());
    // Other names may mean something to LLVM, but no meaningful one needs quotes.
    let globals =
        module.variables().into_iter().chain(module.functions().into_iter().map(Function::as_value));
    for global in globals.filter(|global| !definitions.is_empty() && global.as_operand().contains('"')) {
        global.set_name("global");
    }
    for function in definitions {
        let (blocks, headers) = (function.blocks(), headers(function));
        let mut roles: Vec<(Value<'_>, &str)> = Vec::new();
        roles.extend(function.arguments().into_iter().map(|argument| match argument.ty().scalar() {
            Some(Scalar::Pointer) => (argument, "p"),
            Some(Scalar::Int(1)) => (argument, "c"),
            _ => (argument, "n"),
        }));
        for (index, block) in blocks.iter().enumerate() {
            let successors = block.successors();
            let leads_back =
                successors.iter().any(|next| headers.contains(next) && blocks[..index].contains(next));
            roles.push((
                block.as_value(),
                match () {
                    () if index == 0 => "entry",
                    () if headers.contains(block) => "loop",
                    () if successors.is_empty() => "exit",
                    () if leads_back => "latch",
                    () => "body",
                },
            ));
            let valued = block.instructions().into_iter().filter(|each| each.ty() != module.void());
            roles.extend(valued.map(|instruction| (instruction, role(instruction, headers.contains(block)))));
        }
        roles.iter().for_each(|(value, _)| value.set_name(""));
        let mut counts: FxHashMap<&str, usize> = FxHashMap::default();
        let mut stepped = FxHashSet::default();
        for &(value, role) in &roles {
            let feeds = |phi: &Value<'_>| {
                phi.is_phi() && phi.name().starts_with("iv") && phi.operands().contains(&value)
            };
            let phi = if value.is_arithmetic() { value.operands().into_iter().find(feeds) } else { None };
            if let Some(phi) = phi.filter(|phi| stepped.insert(*phi)) {
                value.set_name(&format!("{}.next", phi.name()));
                continue;
            }
            match *counts.entry(role).and_modify(|count| *count += 1).or_insert(1) {
                1 => value.set_name(role),
                count => value.set_name(&format!("{role}{count}")),
            }
        }
    }
}
