//! What is stored must read back whole, now and in later releases.

use crate::support::*;
use rand::{RngExt, SeedableRng};
use stalefuzz::case::reproducer::Reproducer;
use stalefuzz::case::{Case, Origin, Position, Query, Warm};
use stalefuzz::files::Loaded;
use stalefuzz::generate::Generator;

fn read(text: &str) -> Reproducer {
    let Ok(Loaded::Reproducer(reproducer)) = Loaded::of_text(text) else {
        panic!("not a reproducer:\n{text}")
    };
    *reproducer
}

#[test]
fn any_reproducer_reads_back_as_it_was_however_it_is_saved() {
    const PIECES: [&str; 14] = [
        "a",
        " b",
        "\n",
        "\r",
        "\\",
        "\\0a",
        ";",
        ":",
        "RUN:",
        "CHECK-NOT:",
        "END.",
        "é",
        "\"",
        "; passes: x",
    ];
    let mut random = rand_xoshiro::SplitMix64::seed_from_u64(2);
    for _ in 0..500 {
        let mut case = Generator { llvm_major: 22, pipeline: None }.case_from(&mut random);
        let mut words = || {
            format!("x{}x", (0..6).map(|_| PIECES[random.random_range(0..PIECES.len())]).collect::<String>())
        };
        (case.fault, case.options) = (Some(words()), vec![words(), words()]);
        let written = Reproducer {
            finding: words(),
            notes: vec![words(), words()],
            upstream: words(),
            ..Reproducer::of(case)
        };
        let text = written.to_string();
        assert!(!["RUN:", "CHECK-NOT:", "END."].iter().any(|directive| text.contains(directive)), "{text}");
        for saved in
            [text.clone(), text.replace('\n', "\r\n"), format!("\u{feff}{text}"), format!("\n; mine\n{text}")]
        {
            assert_eq!(read(&saved), written);
        }
        // No prefix may panic the reader.
        let _ =
            Loaded::of_text(&String::from_utf8_lossy(&text.as_bytes()[..random.random_range(0..text.len())]));
    }
}

#[test]
fn format_1_stays_readable() {
    let stored = "; stalefuzz-reproducer: 1\n; llvm: 22.1.8\n; planted-fault: nested-lcssa\n; signature: a/b/c\n; note: one\\0atwo\n\
        ; passes: loop(indvars)\n; option: -replexitval=always\n; warm-up: counts@start values@indvars:1/3 printer@every\n; runs: 2\n\
        ; origin: generated\n; RUN: opt %s\n\ndefine void @f() {\n  ret void\n}\n";
    let values =
        Warm { position: Position::Before("indvars".into()), query: Query::Values, stride: 3, offset: 1 };
    let case = Case {
        ir: "define void @f() {\n  ret void\n}\n".into(),
        pipeline: "loop(indvars)".into(),
        options: vec!["-replexitval=always".into()],
        warm_up: vec![
            Warm::all(Position::Start, Query::Counts),
            values,
            Warm::all(Position::Every, Query::Printer),
        ],
        runs: 2,
        origin: Origin::Generated,
        fault: Some("nested-lcssa".into()),
    };
    let (notes, test) = (vec!["one\ntwo".into()], vec!["RUN: opt %s".into()]);
    assert_eq!(
        read(stored),
        Reproducer { llvm: "22.1.8".into(), signature: "a/b/c".into(), notes, test, ..Reproducer::of(case) }
    );

    let run = r#"{"format":1,"llvm":"22.1.8","cases":10,"seconds":2.0,"findings":[{"signature":"a/lcssa/c","grade":"wrong","analysis":"lcssa",
        "pass":"a","known":false,"count":3,"file":"./findings/x.ll","fault":null,"introduced":false,"function":"f","description":"Text.",
        "witness":null,"note":null,"upstream":null}]}"#;
    let report = Place::with("out/runs/1.json", run).run("report out");
    assert!(
        report.out.contains("10 cases in 2.0 s") && report.out.contains("wrong, hit 3 times. Text."),
        "{report:?}"
    );
}

#[test]
fn newer_formats_are_refused_by_name() {
    Place::with("new.ll", "; stalefuzz-reproducer: 2\n; passes: licm\n")
        .run("check new.ll")
        .is_refusal("format 2 is newer");
    Place::with("out/runs/1.json", r#"{"format": 2}"#).run("report out").is_refusal("run format 2");
}

#[test]
fn the_shipped_corpus_is_usable() {
    let ran = Place::new().run(&format!(
        "fuzz --json --seed 1 --cases 300 --no-reduce --corpus '{}'",
        project("corpus").display()
    ));
    assert!(!ran.errors.contains("left out") && ran.json()["cases"].as_u64().unwrap() > 250, "{ran:?}");
}

#[test]
fn a_miscompile_that_was_stored_under_its_symptom_keeps_its_signature() {
    let text = "; stalefuzz-reproducer: 1\n; signature: licm/behaviour/memory\n; passes: licm\n\n";
    assert_eq!(Reproducer::parse(text).unwrap().unwrap().signature, "licm/behaviour/miscompile");
    if stalefuzz::llvm::major_version() == 22 {
        let file = project("crashes/loop-fusion--behaviour--miscompile.ll");
        let check = format!("check --no-known --signature loop-fusion/behaviour/result '{}'", file.display());
        assert_eq!(Place::new().run(&check).status, 1);
    }
}
