//! Planted faults.

use crate::support::*;

#[test]
fn each_named_defect_is_caught_by_its_analysis_and_its_file_turns_it_on_again() {
    if !has_faults() {
        return Place::new().run("faults list").is_refusal("static archives");
    }
    let defects = [
        ("backedge-memoryssa", "memory-ssa", "loop-mssa(loop-deletion)"),
        ("fusion-dispositions", "-disposition", "loop-fusion"),
        ("nested-lcssa", "lcssa", "lcssa,stalefuzz-simplify"),
        ("loop-id-moved", "loop-metadata", "simplifycfg"),
        ("peel-outer-count", "trip-count", "loop-simplify,lcssa,stalefuzz-peel"),
    ];
    for (fault, analysis, passes) in defects {
        let place = Place::new();
        let ran = place.run(&format!(
            "fuzz --json --seed 1 --cases 500 --no-reduce --fault {fault} --passes '{passes}'"
        ));
        // LLVM's own assertions may get there first.
        let is_expected =
            |found: &str| found.ends_with(analysis) || (stalefuzz::llvm::HAS_ASSERTIONS && found == "none");
        let caught = ran
            .findings()
            .into_iter()
            .find(|each| each["fault"] == fault && is_expected(&text(&each["analysis"])));
        let caught = caught.unwrap_or_else(|| panic!("{fault}: {:?}", ran.signatures()));
        let (file, signature) = (text(&caught["file"]), text(&caught["signature"]));
        assert!(ran.status == 1 && file.contains("planted/"));
        place.run(&format!("reduce {file} -o small.ll"));
        assert!(place.read("small.ll").contains(&format!("; planted-fault: {fault}")));
        assert_eq!(
            place.run(&format!("check --json small.ll --signature {signature}")).findings()[0]["fault"],
            fault
        );
        assert!(!place.run("check --json small.ll --fault none").signatures().contains(&signature));
    }
}

#[test]
fn sites_have_distinct_ids_and_scoring_tells_reached_from_caught() {
    if !has_faults() {
        return;
    }
    let place = Place::new();
    let listed = place.run("faults list --json").json()["faults"].as_array().unwrap().clone();
    let ids: std::collections::BTreeSet<String> = listed.iter().map(|fault| text(&fault["id"])).collect();
    assert!(ids.len() == listed.len() && ids.len() > 100);
    let score = place.run("faults score --json --seed 1 --time 1s --passes 'loop-mssa(loop-deletion)' --fault backedge-memoryssa --fault fusion-dispositions");
    let states: Vec<_> = score.json()["faults"]
        .as_array()
        .unwrap()
        .iter()
        .map(|each| (each["reached"] == true, each["caught"] == true))
        .collect();
    assert_eq!(states, [(true, true), (false, false)]);
}
