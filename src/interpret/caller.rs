//! Writes a run as IR, so that `lli` can repeat it.

use super::{BUFFER_BYTES, Input, Observer, Place, integer, run};
use crate::snapshot::{Contents, Function, Home, Object, Opcode, Scalar, Type, Value};
use std::collections::BTreeMap;
use std::ops::Range;

/// What the caller calls. A snapshot does not know its function's name.
pub const CALLEE: &str = "@callee";

/// The stretch of each object that is accessed. Only that needs its first contents written out.
#[derive(Default)]
struct Accessed(BTreeMap<Object, Range<usize>>);

impl Observer for Accessed {
    fn accessed(&mut self, _: usize, address: u64, size: u64, _: bool) {
        let Value::Pointer { object, .. } = Value::pointer(address) else { return };
        let start = (address - object.base()) as usize;
        let span = self.0.entry(object).or_insert(start..start);
        *span = span.start.min(start)..span.end.max(start + size as usize);
    }
}

fn type_name(ty: Type) -> Option<String> {
    match (ty.scalar, ty.lanes) {
        (Scalar::Int(bits), 0) => Some(format!("i{bits}")),
        (Scalar::Pointer, 0) => Some("ptr".to_owned()),
        _ => None,
    }
}

fn name(function: &Function, object: Object) -> Option<String> {
    match object.home() {
        Home::Argument(index) => Some(format!("@buffer{index}")),
        Home::Global(index) => Some(format!("@\"{}\"", function.globals[index].name)),
        _ => None,
    }
}

fn definition(name: &str, bytes: &[u8], span: Range<usize>) -> String {
    let text: String = bytes[span.clone()].iter().map(|byte| format!("\\{byte:02X}")).collect();
    let [before, inside, after] =
        [span.start, span.len(), bytes.len() - span.end].map(|n| format!("[{n} x i8]"));
    format!(
        "{name} = global <{{{before}, {inside}, {after}}}> \
         <{{{before} zeroinitializer, {inside} c\"{text}\", {after} zeroinitializer}}>, align 1024"
    )
}

/// The lines of a module whose `main` returns 0 only if the place holds `expected` after the call.
/// `None` for a place, a type or a call that such a module cannot stand in for.
pub fn caller(
    [before, after]: [&Function; 2],
    input: &Input,
    fuel: usize,
    place: Place,
    expected: &str,
) -> Option<Vec<String>> {
    let mut accessed = Accessed::default();
    let is_quiet =
        run(before, input, fuel, &mut accessed).ok()?.events.iter().all(|each| each.name.contains(' '));
    run(after, input, fuel, &mut accessed).ok().filter(|_| is_quiet)?;
    let mut lines = Vec::new();
    let mut define = |object: Object, bytes: Vec<u8>| {
        let span = accessed.0.get(&object).cloned().unwrap_or_default();
        lines.extend(name(before, object).map(|name| definition(&name, &bytes, span)));
    };
    for (index, global) in before.globals.iter().enumerate() {
        if matches!(global.contents, Contents::External) {
            define(Object::at(Home::Global(index)), input.contents(&global.name, global.size));
        }
    }
    let (mut types, mut arguments) = (Vec::new(), Vec::new());
    for (index, argument) in before.arguments.iter().enumerate() {
        let (ty, value) = (type_name(argument.ty)?, input.value(before, index));
        arguments.push(match value {
            Value::Pointer { address, object } => {
                if object == Object::at(Home::Argument(index)) {
                    define(object, input.contents(&index.to_string(), BUFFER_BYTES));
                }
                format!(
                    "ptr getelementptr (i8, ptr {}, i64 {})",
                    name(before, object)?,
                    address - object.base()
                )
            }
            number => format!("{ty} {}", integer::show(&number, argument.ty.scalar.bits())),
        });
        types.push(ty);
    }
    let end = before.instructions.iter().find(|each| each.opcode == Opcode::Ret)?;
    let result =
        end.operands.first().map_or(Some("void".to_owned()), |&each| type_name(before.type_of(each)))?;
    let call = format!("call {result} {CALLEE}({})", arguments.join(", "));
    let (steps, seen_type) = match place {
        Place::Result if result != "ptr" => (vec![format!("%seen = {call}")], &*result),
        Place::Byte(object, at) => {
            let name = name(before, object)?;
            if !lines.iter().any(|line| line.starts_with(&format!("{name} ="))) {
                lines.push(format!("{name} = external global i8"));
            }
            (vec![call, format!("%seen = load i8, ptr getelementptr (i8, ptr {name}, i64 {at})")], "i8")
        }
        _ => return None,
    };
    let verdict = [
        format!("%differs = icmp ne {seen_type} %seen, {expected}"),
        "%status = zext i1 %differs to i32".to_owned(),
        "ret i32 %status }".to_owned(),
    ];
    lines.push(format!("declare {result} {CALLEE}({})", types.join(", ")));
    lines.push("define i32 @main() {".to_owned());
    lines.extend(steps.into_iter().chain(verdict));
    Some(lines)
}
