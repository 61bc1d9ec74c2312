//! One finding in full: for a terminal, or as the draft of a bug report.

use super::text::{fenced, mermaid, prose, visible};
use crate::execute::Graph;
use crate::finding::{Analysis, Grade, INPUT};
use crate::triage::{Explanation, Impact, commands};

/// Label and text, in the order in which a maintainer would ask.
fn facts(explanation: &Explanation) -> Vec<(&'static str, String)> {
    let Explanation { finding, reproducer, .. } = explanation;
    let case = &reproducer.case;
    let list = |items: Vec<String>| if items.is_empty() { "none".to_owned() } else { items.join(", ") };
    let mut facts = vec![
        (
            "Pass",
            format!(
                "{} on @{}, in {}",
                finding.pass,
                finding.function,
                [vec![case.pipeline.clone()], case.options.clone()].concat().join(" ")
            ),
        ),
        ("Warm-up", list(case.warm_up.iter().map(ToString::to_string).collect())),
    ];
    facts.extend(case.fault.clone().map(|fault| ("Planted fault", fault)));
    facts.extend(finding.evidence.witness.as_ref().map(|witness| {
        (
            "Witness",
            format!(
                "arguments {}; iteration {}; expected: {}; seen: {}",
                list(witness.arguments.clone()),
                witness.iteration,
                witness.cached,
                witness.seen
            ),
        )
    }));
    if finding.grade != Grade::Crash && finding.pass != INPUT {
        facts.push(("Calls made", list(explanation.calls.iter().map(|&call| call.to_owned()).collect())));
    }
    facts.extend([
        ("Cure", explanation.remedy.to_string()),
        ("Impact", explanation.impact.to_string()),
        (
            "default<O3>",
            if explanation.shows_in_o3 { "shows it too, on this IR" } else { "does not show it on this IR" }
                .to_owned(),
        ),
        ("Shown by", reproducer.shown_by.clone()),
    ]);
    facts
}

fn diff(explanation: &Explanation) -> Option<String> {
    let step = &explanation.step;
    // A function's text numbers its metadata, and does not show it.
    let (before, after) = match explanation.finding.analysis {
        Analysis::LoopMetadata => (&step.module_before, &step.module_after),
        _ => (&step.function_before, &step.function_after),
    };
    (!after.is_empty() && before != after).then(|| {
        similar::TextDiff::from_lines(before, after).unified_diff().header("before", "after").to_string()
    })
}

/// The case that shows the impact, where that is not the reproducer's own IR.
fn variant(explanation: &Explanation) -> Option<String> {
    let Impact::Shown { case, is_variant: true, .. } = &explanation.impact else { return None };
    Some(case.to_string())
}

pub fn terminal(explanation: &Explanation) -> String {
    let finding = &explanation.finding;
    let mut lines = vec![
        format!("{} {}", finding.grade, finding.signature()),
        String::new(),
        finding.evidence.text.clone(),
        String::new(),
    ];
    lines.extend(
        facts(explanation).into_iter().map(|(label, text)| format!("{:14}{text}", format!("{label}:"))),
    );
    lines.extend(explanation.reproducer.test.iter().map(|line| format!("{:14}; {line}", "")));
    lines.extend(
        [diff(explanation), variant(explanation)]
            .iter()
            .flatten()
            .flat_map(|part| [""].into_iter().chain(part.lines()))
            .map(str::to_owned),
    );
    lines.iter().map(|line| visible(line) + "\n").collect()
}

/// Whether a block is the culprit, or defines it.
fn is_culprit(block: &str, function: &str, subjects: &[String]) -> bool {
    let label = format!("{}:", &block[1..]);
    let mut body =
        function.lines().skip_while(|line| *line != label).skip(1).take_while(|line| line.starts_with(' '));
    subjects.first().is_some_and(|subject| {
        subject == block || body.any(|line| line.trim_start().starts_with(&format!("{subject} = ")))
    })
}

fn diagram(explanation: &Explanation) -> String {
    let (step, subjects) = (&explanation.step, &explanation.finding.evidence.subjects);
    let mut text = "flowchart LR\n".to_owned();
    let sides: [(&str, &Graph, &str); 2] = [
        ("before", &step.graph_before, &step.function_before),
        ("after", &step.graph_after, &step.function_after),
    ];
    for (side, graph, function) in sides.into_iter().filter(|(_, graph, _)| !graph.is_empty()) {
        text += &format!("  subgraph {side}\n    direction TB\n");
        for (index, (name, successors)) in graph.iter().enumerate() {
            let mark = if is_culprit(name, function, subjects) { ":::culprit" } else { "" };
            text += &format!("    {side}{index}[\"{}\"]{mark}\n", mermaid(name.trim_start_matches('%')));
            text.extend(successors.iter().map(|to| format!("    {side}{index} --> {side}{to}\n")));
        }
        text += "  end\n";
    }
    text + if step.graph_after.is_empty() { "" } else { "  before ==> after\n" }
        + "  classDef culprit fill:#fdd,stroke:#c00,stroke-width:3px,color:#000"
}

pub fn markdown(explanation: &Explanation) -> String {
    let Explanation { finding, reproducer, .. } = explanation;
    let title = match finding.analysis {
        Analysis::None => format!("[{}] Crash: {}", finding.pass, finding.rule),
        Analysis::Behaviour => format!("[{}] Miscompile", finding.pass),
        analysis if finding.pass == INPUT => format!("[{analysis}] {}", finding.rule),
        analysis => format!("[{}] Leaves {analysis} invalid: {}", finding.pass, finding.rule),
    };
    let commands: Vec<String> = commands(&reproducer.test, "repro.ll", "out").collect();
    let mut text = format!(
        "# {}\n\nFound by a fuzzer, stalefuzz, in LLVM {}.\n\n{}\n\n",
        prose(&title),
        prose(&reproducer.llvm),
        prose(&finding.evidence.text)
    );
    text.extend(
        facts(explanation)
            .into_iter()
            .map(|(label, fact)| format!("- **{}:** {}\n", prose(label), prose(&fact))),
    );
    text += &format!(
        "\n## Reproducer\n\nSave this as `repro.ll`:\n\n{}\n{}",
        fenced("llvm", &reproducer.to_string()),
        fenced("sh", &commands.join("\n"))
    );
    text.extend(diff(explanation).map(|diff| format!("\n## What the pass did\n\n{}", fenced("diff", &diff))));
    text.extend(
        variant(explanation)
            .map(|case| format!("\n## A variant that shows the impact\n\n{}", fenced("llvm", &case))),
    );
    if !explanation.step.graph_before.is_empty() {
        text += &format!("\n## Control flow\n\n{}", fenced("mermaid", &diagram(explanation)));
    }
    text
}
