//! Reduction beside `llvm-reduce`, on real and planted findings, and how often the cure is right.
//!
//! `llvm-reduce` is given the test that a user would write: `stalefuzz check` for the signature.
//! It takes ten minutes in all; the argument `alone` leaves it out.

mod support;

use anyhow::{Context, Result};
use stalefuzz::campaign::{Explored, Explorer};
use stalefuzz::case::Case;
use stalefuzz::case::pipeline::Pipeline;
use stalefuzz::case::reproducer::Reproducer;
use stalefuzz::execute::{Forget, Settings};
use stalefuzz::finding::{Finding, INPUT};
use stalefuzz::llvm::TOOLS;
use stalefuzz::llvm::fault::{Fault, SITES};
use stalefuzz::triage::{Remedy, find_cure};
use stalefuzz::worker::Pool;
use support::{BINARY, Bench, Shape, loop_chain, seconds};

/// Of each kind, real and planted.
const FINDINGS: usize = 26;
const EPOCHS: usize = 24;

/// Puts a chain of loops in front of the function's own code.
fn padded(case: &Case, instructions: usize, shape: Shape) -> Option<Case> {
    let loops = instructions.saturating_sub(case.instruction_count()) / 10;
    let (head, body) = case.ir.split_once("b0:\n").filter(|_| loops > 0 && !case.ir.contains("alloca"))?;
    let head = head.replacen(
        "@f(",
        if head.contains("@f()") { "@f(ptr %array, i64 %count" } else { "@f(ptr %array, i64 %count, " },
        1,
    );
    Some(case.with_ir(format!("{head}{}l{loops}:\n  br label %b0\nb0:\n{body}", loop_chain(loops, shape))))
}

fn median(mut numbers: Vec<f64>) -> f64 {
    numbers.sort_by(f64::total_cmp);
    numbers.get(numbers.len() / 2).copied().unwrap_or(f64::NAN)
}

/// The first case that has a finding only with the fault.
fn catch(pool: &Pool, fault: &Fault, explored: &[Explored]) -> Option<(Case, Finding)> {
    let reaches = |each: &&Explored| {
        each.outcome.as_ref().is_ok_and(|outcome| outcome.sites.contains(&(fault.sites[0] as u16)))
    };
    explored.iter().filter(reaches).take(300).find_map(|each| {
        let case = Case { fault: Some(fault.id.to_owned()), ..each.case.clone() };
        let findings = pool.run_and_attribute(&case, &Settings::impatient()).ok()?.findings;
        Some((case, findings.into_iter().find(|finding| finding.fault.is_some())?))
    })
}

/// Seconds, instructions and passes.
fn ours(bench: &Bench, case: &Case, finding: &Finding) -> Result<[f64; 3]> {
    std::fs::write(bench.path("in.ll"), case.to_string())?;
    let time =
        seconds(|| bench.run(&format!("reduce in.ll --signature '{}' -o ours.ll", finding.signature())))?;
    let reduced = Reproducer::parse(&std::fs::read_to_string(bench.path("ours.ll"))?)
        .ok()
        .flatten()
        .context("no reproducer")?
        .case;
    Ok([time, reduced.instruction_count() as f64, Pipeline::parse(&reduced.pipeline).passes().len() as f64])
}

/// Seconds and instructions, if `llvm-reduce` gets to the end within two minutes.
fn theirs(bench: &Bench, case: &Case, finding: &Finding) -> Result<Option<[f64; 2]>> {
    std::fs::write(bench.path("header"), case.with_ir(String::new()).to_string())?;
    std::fs::write(bench.path("plain.ll"), &case.ir)?;
    let check =
        format!("'{BINARY}' check --jobs 1 --bisect --signature '{}' \"$1.case\"", finding.signature());
    std::fs::write(
        bench.path("test.sh"),
        format!("cat header \"$1\" > \"$1.case\"\n{check}\nstatus=$?\nrm \"$1.case\"\n[ $status = 1 ]\n"),
    )?;
    let mut succeeded = false;
    let command =
        format!("120 '{TOOLS}/llvm-reduce' -j 2 --test /bin/sh --test-arg test.sh plain.ll -o theirs.ll");
    let time = seconds(|| {
        bench.output("timeout".as_ref(), &command).map(|output| succeeded = output.status.success())
    })?;
    let size = || {
        Ok::<_, std::io::Error>(
            case.with_ir(std::fs::read_to_string(bench.path("theirs.ll"))?).instruction_count() as f64,
        )
    };
    Ok(if succeeded { Some([time, size()?]) } else { None })
}

fn cures(pool: &Pool, planted: &[(Fault, Case, Finding)]) -> Result<()> {
    let (mut right, mut all) = (0, 0);
    for (fault, case, finding) in planted {
        let callee = SITES[fault.sites[0]].callee;
        let Some(dropped) = Forget::ALL.into_iter().rfind(|call| callee.ends_with(call.method())) else {
            continue;
        };
        all += 1;
        right += usize::from(
            matches!(find_cure(pool, case, finding)?, Remedy::Call { call, .. } if call <= dropped),
        );
    }
    println!(
        "The cure clears the finding and is no broader than the dropped call for {right} of {all} caught forget faults."
    );
    Ok(())
}

fn main() -> Result<()> {
    let (bench, pool) = (Bench::new()?, Pool::start(2)?);
    let mut explorer = Explorer::new(bench.seed);
    explorer.feedback = false;
    let explored: Vec<Explored> = (0..EPOCHS)
        .flat_map(|_| explorer.epoch(&pool))
        .filter(|each| each.case.instruction_count() >= 30)
        .collect();
    let faults: Vec<Fault> = Fault::all().filter(|fault| !fault.is_named_defect()).collect();
    let caught = pool.map(&faults, |fault| {
        catch(&pool, fault, &explored).map(|(case, finding)| (fault.clone(), case, finding))
    });
    let planted: Vec<_> = caught.into_iter().flatten().collect();
    cures(&pool, &planted)?;

    let mut findings: Vec<(Case, Finding)> = Vec::new();
    for each in &explored {
        for finding in
            each.outcome.iter().flat_map(|outcome| &outcome.findings).filter(|finding| finding.pass != INPUT)
        {
            if findings.len() < FINDINGS
                && findings.iter().all(|(_, other)| other.signature() != finding.signature())
            {
                findings.push((each.case.clone(), finding.clone()));
            }
        }
    }
    findings.extend(
        planted
            .iter()
            .step_by((planted.len() / FINDINGS).max(1))
            .take(FINDINGS)
            .map(|(_, case, finding)| (case.clone(), finding.clone())),
    );

    let shows = |case: &Case, finding: &Finding| {
        pool.run(case, &Settings::default())
            .is_ok_and(|outcome| outcome.finding(&finding.signature()).is_some())
    };
    let is_alone = std::env::args().any(|argument| argument == "alone");
    let mut rows = Vec::new();
    for (index, (case, finding)) in findings.iter().enumerate().filter(|_| !is_alone) {
        let [medium, large] = [300, 3000].map(|size| {
            padded(case, size, Shape::Chained).filter(|case| index % 5 == 0 && shows(case, finding))
        });
        let input = if index % 30 == 0 { &large } else { &medium }.as_ref().unwrap_or(case);
        let [time, size, passes] = ours(&bench, input, finding)?;
        if let Some([their_time, their_size]) = theirs(&bench, input, finding)? {
            println!(
                "{:5} instructions: {time:5.2} s, {size:2} left; llvm-reduce {their_time:6.2} s, {their_size:2} left. {}",
                input.instruction_count(),
                finding.identity()
            );
            rows.push([their_time / time, size, their_size, passes, time, their_time]);
        } else {
            println!(
                "{:5} instructions: {time:5.2} s, {size:2} left; llvm-reduce did not finish.",
                input.instruction_count()
            );
        }
    }
    let [speedup, size, their_size, passes, time, their_time] =
        std::array::from_fn(|column| median(rows.iter().map(|row| row[column]).collect()));
    if !is_alone {
        println!(
            "Medians of {} findings: {speedup:.1} times faster ({time:.2} s against {their_time:.2} s); {size} instructions against {their_size}; {passes} pass.",
            rows.len()
        );
    }
    for shape in [Shape::Guarded, Shape::Chained] {
        let (mut growth, mut checking) = (Vec::new(), Vec::new());
        for (case, finding) in findings.iter().step_by(2) {
            let [medium, large] =
                [300, 3000].map(|size| padded(case, size, shape).filter(|case| shows(case, finding)));
            if let Some((medium, large)) = medium.zip(large) {
                let (medium, large) = (ours(&bench, &medium, finding)?[0], ours(&bench, &large, finding)?[0]);
                growth.push(large / medium);
                checking.push(seconds(|| bench.run("check in.ll"))? / large);
            }
        }
        let (count, times, percent) = (growth.len(), median(growth), 100.0 * median(checking));
        println!(
            "{shape:?} loops: ten times the input takes {times:.1} times as long, the median of {count}; {percent:.0}% of that is one check of the input."
        );
    }
    Ok(())
}
