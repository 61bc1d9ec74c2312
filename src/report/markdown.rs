//! A run's summary as Markdown, as for a CI job's page.

use super::text::{fenced, prose, shell_path};
use crate::campaign::summary::{Entry, Summary};

fn table(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let line = |(index, row): (usize, Vec<String>)| {
        let rule = if index == 0 { format!("|{}\n", "---|".repeat(row.len())) } else { String::new() };
        format!("| {} |\n{rule}", row.iter().map(|cell| prose(cell)).collect::<Vec<_>>().join(" | "))
    };
    rows.into_iter().enumerate().map(line).collect()
}

fn section(title: &str, count: usize, body: String) -> String {
    format!("\n## {title} ({count})\n\n{}", if count == 0 { "None.\n".to_owned() } else { body })
}

fn new_finding(entry: &Entry) -> String {
    let cause = match &entry.fault {
        Some(fault) => format!(", from the planted fault {fault}"),
        None if entry.introduced => ", which the baseline lacks".to_owned(),
        None => String::new(),
    };
    let file = shell_path(&entry.file);
    let commands = fenced("sh", &format!("stalefuzz check {file}\nstalefuzz explain {file}"));
    let facts = format!("{}, hit {} times{cause}. {}", entry.grade, entry.count, entry.description);
    format!("### {}\n\n{}\n\n{commands}\n", prose(&entry.signature), prose(&facts))
}

pub fn report(summary: &Summary) -> String {
    let heading =
        |cells: &[&str]| [cells.iter().map(|&cell| cell.to_owned()).collect::<Vec<String>>()].into_iter();
    let (known, new): (Vec<&Entry>, Vec<&Entry>) = summary.findings.iter().partition(|entry| entry.known);
    let known_rows = known.iter().map(|entry| {
        let surge = if summary.surged.contains(&entry.signature) { " (far more than before)" } else { "" };
        let kin = entry.same_cause_as.as_ref().map(|signature| format!("Taken for {signature}."));
        let notes =
            [&kin, &entry.note, &entry.upstream].into_iter().flatten().cloned().collect::<Vec<_>>().join(" ");
        vec![
            entry.signature.clone(),
            entry.grade.to_string(),
            format!("{}{surge}", entry.count),
            shell_path(&entry.file),
            notes,
        ]
    });
    let fixed: Vec<String> =
        summary.fixed.iter().map(|path| format!("stalefuzz check {}", shell_path(path))).collect();
    let skips = summary.skipped.iter().map(|(reason, count)| vec![reason.clone(), count.to_string()]);
    let times = summary.time.iter().map(|(phase, seconds)| vec![phase.clone(), format!("{seconds:.1}")]);
    [
        format!("# stalefuzz\n\n{}\n", prose(&super::headline(summary))),
        section("New findings", new.len(), new.iter().map(|entry| new_finding(entry)).collect()),
        section(
            "Known findings",
            known.len(),
            table(heading(&["signature", "grade", "hits", "file", "note"]).chain(known_rows)),
        ),
        section("Known findings that no longer reproduce", fixed.len(), fenced("sh", &fixed.join("\n"))),
        section("Entries compared, by pass", summary.passes.len(), table(super::pass_table(summary))),
        section(
            "Reasons for skipping",
            summary.skipped.len(),
            table(heading(&["reason", "count"]).chain(skips)),
        ),
        format!("\n## Time\n\n{}", table(heading(&["phase", "seconds"]).chain(times))),
    ]
    .concat()
}
