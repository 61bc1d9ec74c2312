//! Nothing is lost, whatever happens to the processes or the disk.

use crate::support::*;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

fn wait_until(what: &str, holds: impl Fn() -> bool) {
    assert!(
        (0..6000).any(|_| holds() || {
            std::thread::sleep(Duration::from_millis(20));
            false
        }),
        "never: {what}"
    );
}

fn children(parent: u32) -> Vec<u32> {
    let parent_of = |id: u32| {
        std::fs::read_to_string(format!("/proc/{id}/stat"))
            .ok()?
            .rsplit(") ")
            .next()?
            .split(' ')
            .nth(1)?
            .parse()
            .ok()
    };
    let ids = std::fs::read_dir("/proc")
        .unwrap()
        .filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok());
    ids.filter(|&id| parent_of(id) == Some(parent)).collect()
}

/// Keepers, then their workers.
fn descendants(parent: u32) -> Vec<u32> {
    let keepers = children(parent);
    keepers.iter().copied().chain(keepers.iter().flat_map(|&keeper| children(keeper))).collect()
}

fn is_alive(id: u32) -> bool {
    std::fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|stat| !stat.contains(") Z "))
}

fn send(signal: &str, id: u32) {
    Command::new("sh").args(["-c", &format!("kill -{signal} {id}")]).stderr(Stdio::null()).status().unwrap();
}

fn start(place: &Place, arguments: &str) -> Child {
    place
        .command(&format!("fuzz --json --seed 8 --jobs 2 --out out {arguments}"))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn wait_for_a_finding(place: &Place) {
    wait_until("a run is stored", || {
        std::fs::read_dir(place.path("out/runs"))
            .is_ok_and(|entries| entries.flatten().any(|entry| entry.path().extension().is_some()))
    });
}

#[test]
fn a_signal_ends_a_run_with_its_summary() {
    for signal in ["INT", "TERM"] {
        let place = Place::new();
        let run = start(&place, "--time 1h");
        wait_for_a_finding(&place);
        send(signal, run.id());
        let ran = Ran::from(run.wait_with_output().unwrap());
        assert!(ran.status <= 1 && !ran.findings().is_empty(), "{ran:?}");
        assert!(ran.findings().iter().all(|finding| place.path(&text(&finding["file"])).exists()));
    }
}

#[test]
fn after_kill_9_no_worker_lingers_and_a_rerun_keeps_what_is_there() {
    let place = Place::new();
    let mut run = start(&place, "--time 1h");
    wait_for_a_finding(&place);
    let workers = descendants(run.id());
    run.kill().unwrap();
    run.wait().unwrap();
    assert!(workers.len() >= 2);
    wait_until("the workers end", || !workers.iter().copied().any(is_alive));
    let saved = files_in(&place.path("out/unreduced"));
    let replayed = place.run("check --json out/unreduced out/findings").json();
    assert!(
        !saved.is_empty()
            && replayed["files"]
                .as_array()
                .unwrap()
                .iter()
                .all(|file| file["signatures"] != serde_json::json!([]))
    );
    place.run("fuzz --seed 9 --cases 100 --no-reduce --out out");
    assert!(saved.iter().all(|file| file.exists()));
    assert_eq!(place.run("report --json out").json()["seeds"], serde_json::json!([8, 9]));
}

#[test]
fn killed_and_stalled_workers_change_no_result() {
    let (calm, stormy, arguments) = (Place::new(), Place::new(), "--cases 3000 --no-reduce");
    let expected = Ran::from(start(&calm, arguments).wait_with_output().unwrap());
    let run = start(&stormy, arguments);
    wait_until("workers start", || descendants(run.id()).len() == 4);
    // Longer than a step may take, but none of it is CPU time.
    let stalled = descendants(run.id());
    stalled.iter().for_each(|&id| send("STOP", id));
    std::thread::sleep(Duration::from_millis(1500));
    stalled.iter().for_each(|&id| send("CONT", id));
    for turn in 0..8 {
        descendants(run.id()).get(turn % 4).inspect(|&&id| send("KILL", id));
        std::thread::sleep(Duration::from_millis(60));
    }
    let ran = Ran::from(run.wait_with_output().unwrap());
    assert_eq!((ran.signatures(), &ran.json()["cases"]), (expected.signatures(), &3000.into()));
}

#[test]
fn two_runs_may_share_a_folder() {
    let place = Place::new();
    let runs = [(); 2].map(|()| start(&place, "--cases 300"));
    assert!(runs.into_iter().all(|run| Ran::from(run.wait_with_output().unwrap()).status <= 1));
    assert_eq!(place.run("report --json out").json()["cases"], 600);
    assert_eq!(place.run("check out/findings --known out --fail-on mismatch").status, 0);
}

#[test]
fn a_folder_that_cannot_be_written_is_status_3_with_its_path() {
    let place = Place::with("file", "");
    let ran = place.run("fuzz --cases 10 --out file/out");
    assert!(ran.status == 3 && ran.errors.contains("file/out"), "{ran:?}");
    // A limit on file size fails a write part way through, as a full disk does.
    let script = format!("trap '' XFSZ; ulimit -f 1; exec '{BINARY}' fuzz --seed 8 --cases 300 --out full");
    let ran =
        Ran::from(Command::new("sh").args(["-c", &script]).current_dir(place.path("")).output().unwrap());
    assert!(ran.status == 3 && ran.errors.contains("cannot write full/"), "{ran:?}");
    assert!(
        files_in(&place.path("full"))
            .iter()
            .all(|file| std::fs::read_to_string(file).unwrap().ends_with('\n'))
    );
}

#[test]
fn a_run_ends_by_itself_when_its_time_is_up() {
    let ran = Place::new().run("fuzz --json --time 1s --cases 1000000000");
    assert!(ran.status <= 1 && ran.json()["seconds"].as_f64().unwrap() > 0.0, "{ran:?}");
}

#[test]
fn a_step_that_never_ends_is_a_hang() {
    use stalefuzz::case::Case;
    // Each copy that unrolling makes costs more than the last.
    let ir = "define void @f(ptr %p) {\ne:\n  br label %l\nl:\n  %i = phi i32 [ 0, %e ], [ %n, %l ]\n  store volatile i32 %i, ptr %p\n  \
              %n = add i32 %i, 1\n  %c = icmp ult i32 %n, 2000000000\n  br i1 %c, label %l, label %x\nx:\n  ret void\n}";
    let options = ["-unroll-count=100000000", "-unroll-threshold=4000000000"].map(String::from).into();
    let case = Case { ir: ir.into(), pipeline: "loop-unroll".into(), options, ..Case::default() };
    let pool = stalefuzz::worker::Pool::start(1).unwrap();
    let settings = stalefuzz::execute::Settings::impatient();
    assert_eq!(pool.run(&case, &settings).unwrap().findings[0].signature(), "loop-unroll/none/hang");
    assert!(pool.run(&case.with_pipeline("lcssa"), &settings).unwrap().findings.is_empty());
}

#[test]
fn deaths_within_a_batch_change_no_other_result() {
    use stalefuzz::case::Case;
    let (pool, explorer) =
        (stalefuzz::worker::Pool::start(1).unwrap(), stalefuzz::campaign::Explorer::new(3));
    let mut cases: Vec<Case> = (0..12).map(|number| explorer.generated(number)).collect();
    // LLVM ends the process when `licm` has no MemorySSA.
    [0, 5, 6, 11].into_iter().for_each(|at| cases[at].pipeline = "loop(licm)".into());
    let settings = stalefuzz::execute::Settings::default();
    let gist = |outcome: Result<stalefuzz::execute::Outcome, _>| {
        outcome.ok().map(|ran| (ran.features, ran.findings))
    };
    let together = pool.run_and_attribute_all(&Vec::from_iter(&cases), &settings).into_iter().map(gist);
    let alone: Vec<_> = cases.iter().map(|case| gist(pool.run(case, &settings))).collect();
    assert_eq!((alone.iter().flatten().count(), together.collect::<Vec<_>>()), (8, alone));
}
