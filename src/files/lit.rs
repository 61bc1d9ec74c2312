//! Takes pipelines and options from the RUN lines of a lit test. No command is ever run.

use crate::case::Case;
use crate::case::pipeline::Pipeline;

/// Options of `opt` itself, and those that only print, verify or write files.
const IGNORED_OPTIONS: [&str; 29] = [
    "S",
    "o",
    "f",
    "disable-output",
    "disable-verify",
    "debug",
    "stats",
    "time-",
    "print-",
    "pass-remarks",
    "verify",
    "aa-pipeline",
    "mcpu",
    "mattr",
    "march",
    "data-layout",
    "datalayout",
    "enable-debugify",
    "opaque-pointers",
    "preserve-",
    "check-debugify",
    "vplan-print",
    "view-",
    "dot-",
    "load",
    "info-output",
    "float-abi",
    "target-abi",
    "relocation-model",
];

/// Passes that open viewers, write files, or abort on what only looks stale.
const IGNORED_PASSES: [&str; 5] = ["dot-", "view-", "verify", "check-debugify", "lint"];

pub fn cases(ir: &str) -> Vec<Case> {
    let mut script = String::new();
    for (_, command) in
        ir.lines().filter(|line| line.starts_with(';')).filter_map(|line| line.split_once("RUN:"))
    {
        script +=
            &command.trim_end().strip_suffix('\\').map_or_else(|| format!("{command}\n"), str::to_owned);
    }
    let mut cases: Vec<Case> = Vec::new();
    for case in script
        .lines()
        .flat_map(|line| line.split('|'))
        .filter_map(|command| case(ir, &shlex::split(command)?))
    {
        if !cases.contains(&case) {
            cases.push(case);
        }
    }
    cases
}

fn case(ir: &str, words: &[String]) -> Option<Case> {
    let mut words = words.strip_prefix(&["opt".to_owned()])?.iter().peekable();
    let mut case = Case { ir: ir.to_owned(), ..Case::default() };
    while let Some(word) = words.next() {
        let Some(option) = word
            .strip_prefix('-')
            .map(|option| option.trim_start_matches('-'))
            .filter(|option| !option.is_empty())
        else {
            continue;
        };
        let is_value = |next: &&String| {
            next.starts_with(|first: char| first.is_ascii_alphanumeric()) && !next.starts_with("2>")
        };
        let (name, value) = match option.split_once('=') {
            Some((name, value)) => (name, Some(value)),
            None => (option, words.next_if(is_value).map(String::as_str)),
        };
        let is_ignored =
            |ignored: &&str| name == *ignored || (ignored.len() > 1 && name.starts_with(ignored));
        match (name, value) {
            ("passes" | "p", Some(pipeline)) => case.pipeline = pipeline.to_owned(),
            ("O1" | "O2" | "O3" | "Os" | "Oz", _) => case.pipeline = format!("default<{name}>"),
            // On the first line, so that LLVM's messages keep their line numbers.
            ("mtriple", Some(triple)) if !ir.contains("target triple") && !triple.contains('"') => {
                case.ir = format!("target triple = \"{triple}\" {ir}");
            }
            _ if name == "mtriple" || word.contains('%') || IGNORED_OPTIONS.iter().any(is_ignored) => {}
            (_, Some(value)) => case.options.push(format!("-{name}={value}")),
            (_, None) => case.options.push(format!("-{name}")),
        }
    }
    let pipeline = Pipeline::parse(&case.pipeline);
    let passes = pipeline.passes();
    case.pipeline = pipeline
        .retain(|index| !IGNORED_PASSES.iter().any(|ignored| passes[index].starts_with(ignored)))
        .to_string();
    (!case.pipeline.is_empty()).then_some(case)
}

#[cfg(test)]
mod tests {
    #[test]
    fn continued_lines_give_their_passes_and_options_but_nothing_that_writes() {
        let test = "; RUN: opt < %s -S -passes='loop(indvars),dot-cfg,verify<loops>' \\\n\
                    ; RUN:   -unroll-count 4 -pass-remarks-output=%t -replexitval=always 2>&1 | FileCheck %s\n\
                    ; RUN: opt -O2 -mtriple=aarch64 %s -o %t\n; RUN: llc %s\n";
        let cases = super::cases(test);
        assert_eq!(
            cases.iter().map(|case| &*case.pipeline).collect::<Vec<_>>(),
            ["loop(indvars)", "default<O2>"]
        );
        assert_eq!(cases[0].options, ["-unroll-count=4", "-replexitval=always"]);
        assert!(cases[1].ir.starts_with("target triple = \"aarch64\" ; RUN"));
    }
}
