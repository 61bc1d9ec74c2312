//! The generator must give valid IR, and keep reaching every pass and every cache.

use crate::support::*;
use arbitrary::Unstructured;
use rand::{Rng, SeedableRng};
use stalefuzz::execute::Settings;
use stalefuzz::finding::Analysis;
use stalefuzz::generate::{Generator, aimed_passes};
use stalefuzz::llvm::major_version;
use stalefuzz::worker::Pool;

#[test]
fn any_bytes_give_a_valid_case() {
    let (pool, mut random) = (Pool::start(1).unwrap(), rand_xoshiro::SplitMix64::seed_from_u64(1));
    let generator = Generator { llvm_major: major_version(), pipeline: None };
    for length in 0..600 {
        let mut bytes = vec![0; length];
        random.fill_bytes(&mut bytes);
        for bytes in [bytes, vec![length as u8; 2048]] {
            let case = generator.case(&mut Unstructured::new(&bytes));
            // Only a utility's own preparation may follow a utility.
            let after_utility = case.pipeline.split(',').skip_while(|pass| !pass.starts_with("stalefuzz-"));
            let is_allowed =
                |pass: &str| pass.starts_with("stalefuzz-") || ["loop-simplify", "lcssa"].contains(&pass);
            assert!(after_utility.into_iter().all(is_allowed), "{}", case.pipeline);
            if let Err(error) = pool.run(&case, &Settings::impatient()) {
                panic!("{error}\n{case}");
            }
        }
    }
}

#[test]
fn a_pipeline_that_changes_nothing_finds_nothing() {
    let ran = Place::new().run("fuzz --json --seed 7 --cases 2000 --passes no-op-function");
    let summary = ran.json();
    assert_eq!((ran.status, ran.signatures(), &summary["changed_cases"]), (0, vec![], &0.into()));
    assert!(summary["passes"]["input"]["compared"]["trip-count"].as_u64().unwrap() > 1000);
    assert!(summary["witnessed_cases"].as_u64().unwrap() > 1400);
    assert!(summary["mean_instructions"].as_f64().unwrap() >= 25.0);
}

#[test]
fn every_aimed_pass_changes_a_tenth_of_its_cases() {
    let pool = Pool::start(1).unwrap();
    let pipelines = stalefuzz::generate::stock_pipelines(major_version());
    let utilities =
        aimed_passes(major_version()).filter(|pass| pass.starts_with("stalefuzz-")).map(|pass| match pass {
            "stalefuzz-simplify" => format!("lcssa,{pass}"),
            _ => format!("loop-simplify,lcssa,{pass}<2>"),
        });
    let has_scalable_target = Place::new().tool("llvm-config --targets-built").out.contains("AArch64");
    let mut idle = Vec::new();
    for (pass, pipeline) in aimed_passes(major_version()).zip(pipelines.into_iter().chain(utilities)) {
        let mut explorer = stalefuzz::campaign::Explorer::new(3);
        (explorer.generator.pipeline, explorer.cases, explorer.feedback) = (Some(pipeline), Some(80), false);
        let outcomes = explorer.epoch(&pool).into_iter().map(|each| each.outcome.unwrap());
        let changed = outcomes
            .filter(|outcome| outcome.passes.iter().any(|each| each.name == pass && each.changed > 0))
            .count();
        idle.extend(
            (changed < 8 && (has_scalable_target || pass != "loop-idiom-vectorize"))
                .then_some((pass, changed)),
        );
    }
    assert_eq!(idle, []);
}

#[test]
fn every_cache_is_compared() {
    let summary = Place::new().run("fuzz --json --seed 3 --cases 1500 --no-reduce").json();
    for analysis in Analysis::COMPARED {
        let passes = summary["passes"].as_object().unwrap().iter().filter(|(pass, _)| *pass != "input");
        assert!(
            passes.filter_map(|(_, pass)| pass["compared"][analysis.to_string()].as_u64()).sum::<u64>() > 0,
            "{analysis}"
        );
    }
}

#[test]
fn generate_prints_the_same_case_for_a_seed_and_opt_reads_it() {
    let place = Place::new();
    let case = place.run("generate --seed 5").out;
    assert_eq!(case, place.run("generate --seed 5").out);
    assert_ne!(case, place.run("generate --seed 6").out);
    place.write("case.ll", case);
    assert_eq!(place.tool("opt -disable-output case.ll").status, 0);
}
