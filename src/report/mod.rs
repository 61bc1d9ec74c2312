//! Puts results into words, for a terminal or as Markdown. It does not know how they were made.

pub mod explanation;
pub mod markdown;
pub mod terminal;
mod text;

use crate::campaign::summary::Summary;

/// The figures that every summary starts with.
fn headline(summary: &Summary) -> String {
    let share = |part: u64| 100.0 * part as f64 / summary.cases.max(1) as f64;
    format!(
        "{} cases in {:.1} s ({:.0} a second) on LLVM {}. {:.0}% changed by a pass, {:.0}% with a UB-free run that enters a loop, {:.1} instructions on average.",
        summary.cases,
        summary.seconds,
        summary.cases as f64 / summary.seconds.max(1e-3),
        summary.llvm,
        share(summary.changed_cases),
        share(summary.witnessed_cases),
        summary.mean_instructions,
    )
}

/// For each pass: how often it ran and changed the IR, and how many entries of each cache were compared.
fn pass_table(summary: &Summary) -> Vec<Vec<String>> {
    use crate::finding::Analysis;
    let heading = ["pass", "ran", "changed"]
        .map(String::from)
        .into_iter()
        .chain(Analysis::COMPARED.map(|analysis| analysis.to_string()));
    let rows = summary.passes.iter().map(|(name, totals)| {
        let compared =
            Analysis::COMPARED.map(|analysis| totals.compared.get(&analysis).copied().unwrap_or(0));
        [name.clone()]
            .into_iter()
            .chain([totals.ran, totals.changed].into_iter().chain(compared).map(|count| count.to_string()))
            .collect()
    });
    [heading.collect()].into_iter().chain(rows).collect()
}
