//! Writes out the module, declaring only the arguments and globals that its text names.

use super::builder::{Block, Builder, Name, Value};
use rustc_hash::FxHashSet;
use std::fmt::Write;

const ARGUMENTS: [(&str, &str); 10] = [
    ("%n", "i32"),
    ("%m", "i32"),
    ("%w", "i64"),
    ("%h", "i16"),
    ("%k", "i8"),
    ("%c", "i1"),
    ("%d", "i1"),
    ("%p", "ptr"),
    ("%q", "ptr"),
    ("%r", "ptr"),
];

const GLOBALS: [(&str, &str); 17] = [
    ("@a", "@a = external global [512 x i32], align 16"),
    ("@b", "@b = external global [512 x i32], align 16"),
    ("@e", "@e = external global [512 x i32], align 16"),
    ("@g", "@g = external global i64, align 8"),
    ("@t", "@t = external global i64, align 8"),
    ("@grid", "@grid = external global [8 x [8 x [16 x i32]]], align 16"),
    ("@text", "@text = global [12 x i8] c\"stale facts\\00\""),
    ("@zeros", "@zeros = constant [64 x i8] zeroinitializer"),
    ("@pure", "declare i32 @pure(i32) nounwind willreturn memory(none)"),
    ("@peek", "declare i32 @peek(i32) nounwind willreturn memory(read)"),
    ("@scan", "declare i32 @scan(ptr) nounwind willreturn memory(argmem: read)"),
    ("@fill", "declare void @fill(ptr nocapture) nounwind willreturn memory(argmem: write)"),
    ("@tick", "declare void @tick(i32) nounwind willreturn memory(inaccessiblemem: readwrite)"),
    (
        "@malloc",
        "declare noalias ptr @malloc(i64) nounwind willreturn allockind(\"alloc,uninitialized\") allocsize(0) memory(inaccessiblemem: readwrite) \"alloc-family\"=\"malloc\"",
    ),
    ("@any", "declare void @any(i32)"),
    ("@stop", "declare void @stop() noreturn nounwind"),
    ("@unwind", "declare i32 @unwind(...)"),
];

const DEBUG_INFO: &str = r#"!llvm.dbg.cu = !{!100}
!llvm.module.flags = !{!105}
!100 = distinct !DICompileUnit(language: DW_LANG_C99, file: !101, emissionKind: FullDebug)
!101 = !DIFile(filename: "f.c", directory: "")
!102 = distinct !DISubprogram(name: "f", file: !101, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !100)
!103 = !DILocalVariable(name: "x", scope: !102, file: !101, type: !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed))
!104 = !DILocation(line: 1, scope: !102)
!105 = !{i32 2, !"Debug Info Version", i32 3}
"#;

const PROFILE: &str = r#"!110 = !{!"function_entry_count", i64 1000}
!111 = !{!"branch_weights", i32 1, i32 2000}
!112 = !{!"branch_weights", i32 2000, i32 1}
!113 = !{!"branch_weights", i32 3, i32 1}
"#;

const NATIVE_WIDTHS: &str = "target datalayout = \"e-i64:64-n8:16:32:64-S128\"\n";
const X86: &str = "target triple = \"x86_64-unknown-linux-gnu\"\n";
const AARCH64: &str = "target triple = \"aarch64-unknown-linux-gnu\"\n";

/// The names in some text, each with its sigil.
fn names(text: &str) -> impl Iterator<Item = &str> {
    let bytes = text.as_bytes();
    (0..bytes.len()).filter(|&at| matches!(bytes[at], b'%' | b'@')).map(move |start| {
        let length = bytes[start + 1..]
            .iter()
            .take_while(|byte| byte.is_ascii_alphanumeric() || **byte == b'.')
            .count();
        &text[start..=start + length]
    })
}

impl Builder<'_, '_> {
    pub fn print(mut self) -> String {
        let body = self.body();
        let named: FxHashSet<&str> =
            names(&body).filter(|name| !name.starts_with("%v") && !name.starts_with("%b")).collect();
        let (target, mut attributes) =
            match self.dice.weighted(&[(8, NATIVE_WIDTHS), (4, X86), (1, AARCH64), (1, "")]) {
                _ if self.aim.needs_scalable_vectors => (AARCH64, " \"target-features\"=\"+sve\"".to_owned()),
                _ if self.aim.needs_target && !self.dice.percent(15) => {
                    (X86, " \"target-features\"=\"+popcnt,+lzcnt,+bmi,+avx2\"".to_owned())
                }
                target => (target, String::new()),
            };
        attributes += if self.dice.percent(30) { " mustprogress" } else { "" };
        attributes += if self.landing_pad.is_some() { " personality ptr @unwind" } else { "" };
        attributes += if self.features.debug { " !dbg !102" } else { "" };
        attributes += if self.features.profile { " !prof !110" } else { "" };
        let promise = if self.features.aliasing { "" } else { " noalias" };
        let arguments =
            ARGUMENTS.iter().filter(|(name, _)| named.contains(name)).map(|(name, ty)| match *ty {
                "ptr" => {
                    format!("ptr{promise}{} {name}", self.dice.pick(&["", " align 8 dereferenceable(256)"]))
                }
                _ => format!("{ty}{} {name}", self.dice.pick(&["", "", " noundef"])),
            });
        let mut text = format!(
            "{target}define i32 @f({}){attributes} {{\n{body}}}\n",
            arguments.collect::<Vec<_>>().join(", ")
        );
        for (name, declaration) in GLOBALS {
            if named.contains(name) || attributes.contains(name) {
                let _ = writeln!(text, "{declaration}");
            }
        }
        for (number, node) in self.metadata.iter().enumerate() {
            let _ = writeln!(text, "!{number} = {node}");
        }
        text + if self.features.debug { DEBUG_INFO } else { "" }
            + if self.features.profile { PROFILE } else { "" }
    }

    fn is_printed(&self, block: &Block) -> bool {
        !block.is_dead || self.features.unreachable
    }

    fn inputs<'s>(&'s self, block: &'s Block, variable: usize) -> impl Iterator<Item = (Value, usize)> + 's {
        let edges = block.incoming.iter().filter(|edge| self.is_printed(&self.blocks[edge.from.0]));
        edges.map(move |edge| (edge.scope.variables[variable], edge.from.0))
    }

    /// The blocks, without the phis that nothing uses.
    fn body(&self) -> String {
        let printed = || {
            self.layout
                .iter()
                .map(|label| (label.0, &self.blocks[label.0]))
                .filter(|(_, block)| self.is_printed(block))
        };
        let mut phis = vec![None; self.locals as usize + 1];
        for (block, &(phi, variable)) in
            printed().flat_map(|(_, block)| block.phis.iter().map(move |phi| (block, phi)))
        {
            if let Name::Local(number) = phi.name {
                phis[number as usize] = Some((block, variable));
            }
        }
        let mut is_used = vec![false; phis.len()];
        let mut pending: Vec<usize> = printed()
            .flat_map(|(_, block)| names(&block.text))
            .filter_map(|name| name.strip_prefix("%v")?.parse().ok())
            .collect();
        while let Some(number) = pending.pop() {
            if let Some((block, variable)) =
                phis[number].filter(|_| !std::mem::replace(&mut is_used[number], true))
            {
                pending.extend(self.inputs(block, variable).filter_map(|(input, _)| match input.name {
                    Name::Local(number) => Some(number as usize),
                    _ => None,
                }));
            }
        }
        let mut text = String::with_capacity(4096);
        for (label, block) in printed() {
            let _ = writeln!(text, "b{label}:");
            for &(phi, variable) in block
                .phis
                .iter()
                .filter(|(phi, _)| matches!(phi.name, Name::Local(number) if is_used[number as usize]))
            {
                let _ = write!(text, "  {phi} = phi {}", phi.ty);
                for (index, (input, from)) in self.inputs(block, variable).enumerate() {
                    let _ = write!(text, "{} [ {input}, %b{from} ]", if index == 0 { "" } else { "," });
                }
                text.push('\n');
            }
            text += &block.text;
        }
        text
    }
}
