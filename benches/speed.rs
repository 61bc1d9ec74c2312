//! Cases a second on one core, side by side, and the time of every other way in.
//!
//! `STALEFUZZ_OPT_FUZZER` may name an `llvm-opt-fuzzer`, which distributions do not ship.

mod support;

use anyhow::{Context, Result};
use stalefuzz::campaign::Explorer;
use stalefuzz::campaign::score::shell_case;
use stalefuzz::execute::{Oracles, Settings};
use stalefuzz::worker::Pool;
use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, Output};
use std::time::{Duration, Instant};
use support::{Bench, Shape, loop_chain, seconds};

const TURN: Duration = Duration::from_secs(3);

/// The contenders take turns, so that a slow spell of the machine falls on all of them.
const TURNS: u64 = 4;

fn rate(mut work: impl FnMut() -> Result<usize>) -> Result<f64> {
    let (start, mut cases) = (Instant::now(), 0);
    while start.elapsed() < TURN {
        cases += work()?;
    }
    Ok(cases as f64 / start.elapsed().as_secs_f64())
}

/// Without seeds it would mutate an empty module, which has no loops.
fn opt_fuzzer(bench: &Bench, fuzzer: &OsStr) -> Result<f64> {
    const RUNS: usize = 5000;
    let explorer = Explorer::new(bench.seed);
    for number in 0..100 {
        let ir = explorer.generated(number).ir;
        let lines = ir.lines().filter(|line| !line.starts_with("target "));
        let path = format!("seeds/{number}.bc");
        stalefuzz::files::write(&bench.path(&path), &lines.collect::<Vec<_>>().join("\n"))?;
        tool(bench, &format!("opt {path} -o {path}"))?;
    }
    let flags = format!(
        "seeds -keep_seed=1 -runs={RUNS} -max_len=100000 -ignore_remaining_args=1 -mtriple=x86_64 \
         -passes=loop-mssa(licm,indvars)"
    );
    let run = || {
        let output = bench.output(Path::new(fuzzer), &flags)?;
        anyhow::ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        Ok(())
    };
    Ok(RUNS as f64 / pinned(|| seconds(run))?)
}

/// Keeps this process, and those that it starts meanwhile, on one core.
fn pinned<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let id = std::process::id().to_string();
    let taskset = |mask: &[&str]| Command::new("taskset").arg("-p").args(mask).arg(&id).output();
    let before = String::from_utf8(taskset(&[])?.stdout)?;
    taskset(&["1"])?;
    let result = work();
    taskset(&[before.split_whitespace().last().context("taskset gave no mask")?])?;
    result
}

fn many_loops(loops: usize, shape: Shape) -> String {
    format!(
        "target datalayout = \"n8:16:32:64\"\ndefine void @f(ptr %array, i64 %count) {{\n{}l{loops}:\n  ret void\n}}\n",
        loop_chain(loops, shape)
    )
}

/// Runs one of LLVM's tools.
fn tool(bench: &Bench, line: &str) -> Result<Output> {
    let (tool, arguments) = line.split_once(' ').unwrap_or((line, ""));
    bench.output(&Path::new(stalefuzz::llvm::TOOLS).join(tool), arguments)
}

fn json(bench: &Bench, arguments: &str) -> Result<serde_json::Value> {
    Ok(serde_json::from_slice(&bench.run(arguments)?.stdout)?)
}

fn throughput(bench: &Bench) -> Result<()> {
    let mut rates = [0.0; 4];
    let mut last = serde_json::Value::Null;
    for turn in 0..TURNS {
        let seed = bench.seed + turn;
        // As `make run` does. A run with nothing known spends its first minute reducing.
        let fuzz = |jobs: u64| {
            let (known, time) = (concat!(env!("CARGO_MANIFEST_DIR"), "/crashes"), 2 * TURN.as_secs());
            format!(
                "fuzz --json --known '{known}' --out out/{turn}/{jobs} --seed {seed} --jobs {jobs} --time {time}s"
            )
        };
        let per_second =
            |summary: &serde_json::Value| Some(summary["cases"].as_f64()? / summary["seconds"].as_f64()?);
        last = pinned(|| json(bench, &fuzz(1)))?;
        let (mut explorer, mut number) = (Explorer::new(seed), 0..);
        let shell = pinned(|| {
            rate(|| shell_case(&explorer, number.next().unwrap_or(0), &bench.path("stress.ll")).map(|_| 1))
        })?;
        (explorer.feedback, explorer.settings) =
            (false, Settings { oracles: Oracles::None, ..Settings::impatient() });
        let alone = pinned(|| Pool::start(1).and_then(|pool| rate(|| Ok(explorer.epoch(&pool).len()))))?;
        let turn = [per_second(&last), per_second(&json(bench, &fuzz(2))?), Some(shell), Some(alone)];
        rates.iter_mut().zip(turn).for_each(|(mean, rate)| *mean += rate.unwrap_or(0.0) / TURNS as f64);
    }
    let [one, two, shell, alone] = rates;
    println!("Cases a second:");
    println!("  {one:6.0}  stalefuzz on one core, {:.1} times the shell loop", one / shell);
    println!("  {two:6.0}  stalefuzz on two cores, {:.2} times one", two / one);
    println!("  {shell:6.1}  shell loop of llvm-stress and opt");
    println!("  {alone:6.0}  LLVM alone on stalefuzz's cases, with no warming or checks");
    if let Some(fuzzer) = std::env::var_os("STALEFUZZ_OPT_FUZZER") {
        println!("  {:6.0}  llvm-opt-fuzzer, mutating stalefuzz's functions", opt_fuzzer(bench, &fuzzer)?);
    }
    let share = |key: &str| 100.0 * last[key].as_f64().unwrap_or(0.0) / last["cases"].as_f64().unwrap_or(1.0);
    println!(
        "Cases have {:.1} instructions, and {:.0}% are changed. Time on one core:",
        last["mean_instructions"].as_f64().unwrap_or(0.0),
        share("changed_cases")
    );
    for (phase, spent) in last["time"].as_object().into_iter().flatten() {
        println!(
            "  {:5.1}%  {phase}",
            100.0 * spent.as_f64().unwrap_or(0.0) / last["seconds"].as_f64().unwrap_or(1.0)
        );
    }
    Ok(())
}

fn other_ways_in(bench: &Bench) -> Result<()> {
    const PIPELINE: &str = "loop-mssa(licm,loop-rotate,indvars,loop-deletion)";
    let known = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases");
    let explorer = Explorer::new(bench.seed);
    (0..3000).try_for_each(|number| {
        stalefuzz::files::write(
            &bench.path(&format!("cases/{number}.ll")),
            &explorer.generated(number).to_string(),
        )
    })?;
    let runs = (0..TURNS).flat_map(|turn| [1, 2].map(|jobs| format!("out/{turn}/{jobs}")));
    println!("Seconds, on all cores:");
    for (what, command) in [
        ("check, a small file", format!("check '{known}/loop-reduce-lcssa.ll'")),
        ("check, a folder of 3,000 cases", "check cases".to_owned()),
        ("reduce", format!("reduce '{known}/indvars-stale-nsw.ll' --passes indvars -o reduced.ll")),
        ("explain", "explain reduced.ll".to_owned()),
        ("merge, the runs above", format!("merge {} --out merged", runs.collect::<Vec<_>>().join(" "))),
        ("corpus prune, 3,000 cases", "corpus prune cases".to_owned()),
        ("faults score, with 1 s for each", "faults score --time 1s --no-baseline".to_owned()),
    ] {
        println!("  {:6.3}  {what}", seconds(|| bench.run(&command))?);
    }
    println!("check on one function, for each warm-up on one core, beside opt with the same pipeline:");
    for (shape, loops) in [Shape::Guarded, Shape::Chained]
        .into_iter()
        .flat_map(|shape| [50, 500, 1000].map(|loops| (shape, loops)))
    {
        std::fs::write(bench.path("loops.ll"), many_loops(loops, shape))?;
        let warm_ups = stalefuzz::campaign::check::warm_ups().len() as f64;
        let ours =
            seconds(|| bench.run(&format!("check --jobs 1 loops.ll --passes '{PIPELINE}'")))? / warm_ups;
        let theirs = seconds(|| tool(bench, &format!("opt -disable-output loops.ll '-passes={PIPELINE}'")))?;
        println!("  {ours:6.3}  {loops} loops, {shape:?}: {:.1} times opt", ours / theirs);
    }
    Ok(())
}

fn main() -> Result<()> {
    let bench = Bench::new()?;
    throughput(&bench)?;
    other_ways_in(&bench)
}
