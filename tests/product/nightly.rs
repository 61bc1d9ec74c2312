//! Known findings, shards, reports and baselines.

use crate::support::*;
use std::collections::BTreeMap;

fn counts(ran: &Ran) -> BTreeMap<String, u64> {
    ran.findings().iter().map(|each| (text(&each["signature"]), each["count"].as_u64().unwrap())).collect()
}

#[test]
fn one_job_or_two_find_and_save_the_same_and_every_file_reproduces() {
    let place = Place::new();
    let [one, two] = [1, 2]
        .map(|jobs| place.run(&format!("fuzz --json --seed 4 --cases 700 --jobs {jobs} --out out{jobs}")));
    assert_eq!((one.status, counts(&one)), (1, counts(&two)));
    assert!(one.signatures().len() >= 5);
    for finding in one.findings() {
        let file = text(&finding["file"]);
        assert_eq!(place.read(&file), place.read(&file.replace("out1", "out2")));
        assert!(
            place.run(&format!("check --json {file}")).signatures().contains(&text(&finding["signature"])),
            "{file}"
        );
    }
}

#[test]
fn shards_merged_in_any_order_equal_the_whole_run() {
    let (place, run) = (Place::new(), "fuzz --json --seed 5 --cases 1201 --no-feedback --no-reduce");
    let whole = place.run(&format!("{run} --out whole"));
    (1..=4).for_each(|shard| _ = place.run(&format!("{run} --shard {shard}/4 --out s{shard}")));
    let merged = place.run("merge --json s1 s2 s3 s4 --out forward");
    assert_eq!((counts(&merged), &merged.json()["cases"]), (counts(&whole), &1201.into()));
    assert_eq!(counts(&place.run("merge --json s4 s2 s3 s1 s2 --out backward")), counts(&whole));
    for finding in merged.findings() {
        let file = text(&finding["file"]);
        assert_eq!(place.read(&file), place.read(&file.replace("forward", "backward")));
    }
}

#[test]
fn known_findings_are_counted_and_those_that_are_gone_or_surge_are_named() {
    let (place, run) = (Place::new(), "fuzz --json --seed 6 --no-reduce --no-feedback");
    place.run(&format!("{run} --cases 1500 --out first"));
    place.write("first/findings/gone.ll", "; stalefuzz-reproducer: 1\n; signature: licm/lcssa/x\n; passes: licm\n\ndefine void @f() {\n  ret void\n}\n");
    place.write(
        "first/findings/later.ll",
        place.read("first/findings/gone.ll").replace("; passes", "; versions: 98 99\n; passes"),
    );
    let again = place.run(&format!("{run} --cases 600 --out second --known first --fail-on mismatch"));
    assert!(again.status == 0 && again.findings().iter().all(|each| each["known"] == true), "{again:?}");
    assert_eq!(files_in(&place.path("second/samples")).len(), again.findings().len());
    assert_eq!(
        (&again.json()["fixed"], &again.json()["surged"]),
        (&serde_json::json!(["first/findings/gone.ll"]), &serde_json::json!([]))
    );
    let report = place.run("report second").out;
    assert!(
        report.contains("## New findings (0)") && report.contains("stalefuzz check first/findings/gone.ll"),
        "{report}"
    );
    let focused =
        place.run(&format!("{run} --cases 600 --out third --known first --passes loop-simplify")).json();
    assert!(
        focused["surged"].as_array().unwrap().iter().any(|each| text(each).starts_with("loop-simplify/")),
        "{focused}"
    );
}

#[test]
fn a_known_signature_comes_from_replay_and_bisecting_ignores_the_list() {
    let place = Place::with("in.ll", case(STALE));
    place.run("reduce in.ll --passes loop-simplify -o crashes/old.ll");
    let renamed = place
        .read("crashes/old.ll")
        .replace(STALE_SIGNATURE, "as/it/was")
        .replace("; passes:", "; upstream: https://example.org/1\n; passes:");
    place.write("crashes/old.ll", renamed);
    let check = "check in.ll --passes loop-simplify --fail-on mismatch";
    let ran = place.run(&format!("{check} --json"));
    assert_eq!((ran.status, &ran.findings()[0]["upstream"]), (0, &"https://example.org/1".into()));
    assert_eq!(place.run(&format!("{check} --no-known")).status, 1);
    let bisect = |arguments: &str| {
        place.run(&format!("check --bisect in.ll --signature {STALE_SIGNATURE} {arguments}")).status
    };
    assert_eq!(
        ["--passes loop-simplify", "--passes lcssa", "--passes no-such-pass"].map(bisect),
        [1, 0, 125]
    );
}

#[test]
fn only_what_the_baseline_lacks_is_new_even_under_a_known_signature() {
    let (place, run) = (
        Place::new(),
        "fuzz --json --seed 6 --cases 300 --no-reduce --passes loop-simplify --fail-on mismatch",
    );
    let same = place.run(&format!("{run} --out first --baseline {BINARY}"));
    assert!(same.status == 0 && !same.findings().is_empty(), "{same:?}");
    // The same program, made to run a pass that does nothing, stands for an LLVM without the defects.
    place.write("older", format!("#!/bin/sh\nexec '{BINARY}' \"$@\" --passes no-op-function\n"));
    std::process::Command::new("chmod").arg("+x").arg(place.path("older")).status().unwrap();
    place.run(&format!("{run} --out known"));
    let other = place.run(&format!("{run} --out second --known known --baseline ./older"));
    assert!(
        other.status == 1
            && other.findings().iter().all(|each| each["introduced"] == true && each["known"] == false),
        "{other:?}"
    );
    place.run(&format!("{run} --baseline /bin/true")).is_refusal("baseline");
}

#[test]
fn pruning_drops_only_cases_that_add_nothing() {
    let place = Place::with("seed.ll", case(STALE));
    assert_eq!(place.run("corpus add seed.ll --corpus mine --json").json()["added"], 1);
    let entry = std::fs::read_to_string(&files_in(&place.path("mine"))[0]).unwrap();
    place.write("mine/twin.ll", entry);
    place.write("mine/users.ll", case(STALE));
    assert_eq!(place.run("corpus prune mine --json").json(), serde_json::json!({"kept": 2, "removed": 1}));
    assert!(place.path("mine/users.ll").exists());
    assert!(
        place.run("fuzz --json --seed 1 --cases 200 --no-reduce --corpus mine").json()["cases"]
            .as_u64()
            .unwrap()
            > 190
    );
}

#[test]
fn a_known_cause_under_another_signature_is_known_and_another_cause_is_not() {
    let (place, run) = (Place::new(), "fuzz --json --seed 3 --cases 1500 --no-feedback");
    let finding = |ran: &Ran, signature: &str| {
        ran.findings()
            .into_iter()
            .find(|each| each["signature"] == signature)
            .unwrap_or_else(|| panic!("{ran:?}"))
    };
    let own = "loop-simplify/block-disposition/dead-block";
    let first = place.run(&format!("{run} --passes loop-simplify --out first"));
    place.write("known/one.ll", place.read(&text(&finding(&first, own)["file"])));
    let again = place.run(&format!("{run} --passes loop-simplify --out again --known known"));
    assert_eq!(finding(&again, STALE_SIGNATURE)["known"], false);
    // The second time, the reproducer is there already.
    for _ in 0..2 {
        let second = place
            .run("fuzz --json --seed 3 --cases 6000 --no-feedback --passes irce --out second --known known");
        let kin = finding(&second, "irce/block-disposition/dead-block");
        assert_eq!((&kin["known"], &kin["same_cause_as"]), (&true.into(), &own.into()));
    }
}

#[test]
fn a_fact_that_a_miscompile_made_false_is_kin_to_that_miscompile() {
    use stalefuzz::campaign::{check::Overrides, kin};
    if stalefuzz::llvm::major_version() == 22 {
        let pool = stalefuzz::worker::Pool::start(1).unwrap();
        let kin_of = |name: &str| {
            let (case, finding) = Overrides::default().check(&pool, &project(name)).unwrap().found.remove(0);
            kin::signatures(&pool, &case, &finding)
                .unwrap()
                .into_iter()
                .any(|each| each.ends_with("miscompile"))
        };
        assert!(kin_of("crashes/loop-fusion--scev-value--expression.ll"));
        assert!(!kin_of("crashes/irce--scev-value--expression.ll"));
    }
}

#[test]
fn two_defects_are_not_kin_for_sharing_the_pass_that_their_run_lines_need() {
    use stalefuzz::campaign::{check::Overrides, kin};
    let pool = stalefuzz::worker::Pool::start(1).unwrap();
    let [one, other] = ["loop-reduce", "loop-versioning-licm"].map(|pass| {
        let path = project(&format!("crashes/{pass}--block-disposition--over-claim.ll"));
        let (case, finding) = Overrides::default().check(&pool, &path).unwrap().found.remove(0);
        assert!(case.pipeline.starts_with(stalefuzz::triage::SWEEPER));
        kin::signatures(&pool, &case, &finding).unwrap()
    });
    assert!(!one.iter().any(|signature| other.contains(signature)), "{one:?} {other:?}");
}
