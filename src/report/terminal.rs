//! Summaries for a terminal.

use super::text::shell_path;
pub use super::text::visible;
use crate::campaign::score::{Listed, Score};
use crate::campaign::summary::{Entry, Summary};

/// Rows with their columns lined up.
fn table(rows: &[Vec<String>]) -> String {
    let width = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max().unwrap_or(0)
    };
    let widths: Vec<usize> = (0..rows.first().map_or(0, Vec::len)).map(width).collect();
    let line = |row: &Vec<String>| {
        let cells: Vec<String> =
            row.iter().zip(&widths).map(|(cell, width)| format!("{:width$}", visible(cell))).collect();
        format!("{}\n", cells.join("  ").trim_end())
    };
    rows.iter().map(line).collect()
}

fn status(entry: &Entry) -> &'static str {
    match entry {
        Entry { fault: Some(_), .. } => "planted",
        Entry { known: true, .. } => "known",
        Entry { introduced: true, .. } => "introduced",
        _ => "new",
    }
}

fn row<const N: usize>(cells: [&dyn ToString; N]) -> Vec<String> {
    cells.map(ToString::to_string).into()
}

/// After `fuzz` or `merge`: a table of findings and their files.
pub fn run(summary: &Summary, with_passes: bool) -> String {
    let mut text = if with_passes { table(&super::pass_table(summary)) + "\n" } else { String::new() };
    let mut rows = vec![row([&"status", &"grade", &"hits", &"signature", &"file"])];
    // The new and grave come last, where a terminal leaves them in view.
    rows.extend(summary.findings.iter().rev().map(|entry| {
        row([&status(entry), &entry.grade, &entry.count, &entry.signature, &shell_path(&entry.file)])
    }));
    if rows.len() > 1 {
        text += &(table(&rows) + "\n");
    }
    text.extend(summary.findings.iter().filter(|entry| entry.known).filter_map(|entry| {
        Some(format!("Taken for the known {}: {}\n", entry.same_cause_as.as_ref()?, entry.signature))
    }));
    text.extend(summary.fixed.iter().map(|path| format!("No longer reproduces: {}\n", shell_path(path))));
    text.extend(
        summary.surged.iter().map(|signature| format!("Hit far more often than before: {signature}\n")),
    );
    text += &footer(summary);
    if let Some(entry) = summary.findings.first() {
        text += &format!("To see one: stalefuzz explain {}\n", shell_path(&entry.file));
    }
    text
}

/// After `check`: each finding in words.
pub fn check(summary: &Summary, with_passes: bool) -> String {
    let mut text = if with_passes { table(&super::pass_table(summary)) + "\n" } else { String::new() };
    for entry in &summary.findings {
        let others =
            if entry.count > 1 { format!(", and {} more files", entry.count - 1) } else { String::new() };
        text += &format!("{} ({}) {}\n", entry.grade, status(entry), entry.signature);
        text += &format!(
            "  in @{} of {}{others}\n  {}\n\n",
            visible(&entry.function),
            shell_path(&entry.file),
            visible(&entry.description)
        );
    }
    text + &footer(summary)
}

fn footer(summary: &Summary) -> String {
    let known = summary.findings.iter().filter(|entry| entry.known).count();
    let skipped: Vec<String> =
        summary.skipped.iter().map(|(reason, count)| format!("{} ({count})", visible(reason))).collect();
    let skipped =
        if skipped.is_empty() { String::new() } else { format!("Skipped: {}.\n", skipped.join("; ")) };
    let seeds: String = summary.seeds.iter().map(|seed| format!(" Seed {seed}.")).collect();
    format!(
        "{skipped}{}{seeds}\nFindings: {} new, {known} known.\n",
        super::headline(summary),
        summary.findings.len() - known
    )
}

pub fn faults(faults: &[Listed]) -> String {
    let rows = faults.iter().map(|fault| row([&fault.id, &fault.callee, &fault.caller]));
    table(&[row([&"id", &"callee", &"caller"])].into_iter().chain(rows).collect::<Vec<_>>())
}

pub fn score(score: &Score) -> String {
    let state = |reached: bool, caught: bool| {
        if caught {
            "caught"
        } else if reached {
            "reached"
        } else {
            "-"
        }
    };
    let mut rows = vec![row([&"id", &"stalefuzz", &"baseline", &"seconds", &"signature"])];
    rows.extend(score.faults.iter().map(|each| {
        let seconds = each.seconds.map(|seconds| format!("{seconds:.2}")).unwrap_or_default();
        let states = [state(each.reached, each.caught), state(each.baseline_reached, each.baseline_caught)];
        row([&each.fault.id, &states[0], &states[1], &seconds, &each.signature.clone().unwrap_or_default()])
    }));
    let totals = &score.totals;
    let share = |count: usize| format!("{count} ({:.0}%)", 100.0 * count as f64 / totals.sites.max(1) as f64);
    format!(
        "{}\nOf {} sites in LLVM {}, with {} s of one core for each and seed {}:\n{}",
        table(&rows),
        totals.sites,
        score.llvm,
        score.seconds,
        score.seed,
        table(&[
            row([&"", &"cases", &"reached", &"caught"]),
            row([&"stalefuzz", &score.cases, &share(totals.reached), &share(totals.caught)]),
            row([
                &"llvm-stress and verifiers",
                &score.baseline_cases,
                &share(totals.baseline_reached),
                &share(totals.baseline_caught)
            ]),
        ])
    )
}
