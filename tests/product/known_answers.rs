//! Files whose verdicts are known: `tests/cases`, and the catalogue in `crashes`.

use crate::support::*;
use stalefuzz::case::reproducer::Reproducer;
use stalefuzz::llvm::{HAS_ASSERTIONS, major_version};

#[test]
fn each_case_gets_its_expected_grade() {
    for path in files_in(&project("tests/cases")) {
        let source = std::fs::read_to_string(&path).unwrap();
        let field = |name: &str| source.lines().find_map(|line| line.strip_prefix(&format!("; {name}: ")));
        let ran = Place::with("in.ll", &source)
            .run(&format!("check --json in.ll --passes '{}'", field("passes").unwrap()));
        let worst = ran.findings().first().map_or("clean".to_owned(), |finding| text(&finding["grade"]));
        let is_grave = ["wrong", "crash"].contains(&&*worst);
        assert_eq!(ran.status, i32::from(is_grave), "{path:?}");
        // Assertions turn some findings into crashes.
        match field(&format!("expect {}", major_version())).filter(|_| !HAS_ASSERTIONS) {
            Some("not-wrong") => assert!(!is_grave, "{path:?}: {ran:?}"),
            Some(expected) => assert_eq!(worst, expected, "{path:?}: {ran:?}"),
            None => {}
        }
    }
}

#[test]
fn a_stale_flag_has_a_witness_and_an_unsound_one_blames_no_pass() {
    let place = Place::with("twins.ll", case("pooled-flags"));
    assert_eq!(
        place.run("check --json twins.ll --passes no-op-function").signatures(),
        ["input/scev-value/unsound-no-wrap"]
    );
    if major_version() <= 22 {
        place.write("stale.ll", case("indvars-stale-nsw"));
        let finding = &place.run("check --json stale.ll --passes 'loop(indvars)'").findings()[0];
        assert_eq!(finding["signature"], "indvars/scev-value/no-wrap");
        assert_eq!(
            (&finding["witness"]["iteration"], &finding["witness"]["seen"]),
            (&3.into(), &"-32768".into())
        );
    }
}

#[test]
fn the_catalogue_reproduces_on_the_versions_that_it_names() {
    let ran = Place::new().run(&format!("check --json '{}'", project("crashes").display())).json();
    let files = ran["files"].as_array().unwrap();
    assert!(files.len() >= 25);
    for file in files {
        let stored =
            Reproducer::parse(&std::fs::read_to_string(text(&file["path"])).unwrap()).unwrap().unwrap();
        assert_eq!(stored.case.origin, stalefuzz::case::Origin::Generated, "{file}");
        if stored.versions.split(' ').any(|version| version == major_version().to_string())
            && !HAS_ASSERTIONS
            && has_faults()
        {
            // The frame that a crash is named after depends on how LLVM was compiled.
            let stem = |signature: &str| signature.split("dies-in-").next().unwrap().to_owned();
            assert!(
                file["signatures"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .any(|each| stem(&text(each)) == stem(&stored.signature)),
                "{file}"
            );
        }
    }
}

#[test]
fn a_wrong_cache_is_right_once_it_is_rebuilt() {
    use stalefuzz::execute::{Cure, Settings};
    use stalefuzz::finding::{Grade, INPUT};
    let folder = std::env::var_os("STALEFUZZ_FINDINGS").map_or(project("crashes"), Into::into);
    let (pool, mut rebuilt) = (stalefuzz::worker::Pool::start(1).unwrap(), 0);
    for path in files_in(&folder).into_iter().filter(|path| !path.to_string_lossy().contains("--none--")) {
        let found =
            stalefuzz::campaign::check::Overrides::default().check(&pool, &path).map(|checked| checked.found);
        for (case, finding) in found.unwrap_or_default() {
            let is_cache = finding.analysis.is_cache() && finding.pass != INPUT;
            if finding.grade == Grade::Wrong && is_cache {
                let settings =
                    Settings { cure: Some(Cure::Rebuild { step: finding.step }), ..Settings::default() };
                let again = pool.run(&case, &settings).unwrap();
                assert!(
                    again.finding(&finding.signature()).is_none_or(|later| later.step > finding.step),
                    "{path:?}"
                );
                rebuilt += 1;
            }
        }
    }
    println!("{rebuilt} findings go away");
    assert!(rebuilt > 0);
}

#[test]
fn a_pass_is_not_blamed_for_an_entry_that_was_built_on_a_stale_one() {
    let widened = "; stalefuzz-reproducer: 1\n; passes: loop-mssa(guard-widening),slsr\n; warm-up: block-dispositions@every\n\n\
        @a = external global [512 x i32]\ndeclare void @llvm.experimental.guard(i1, ...)\ndefine void @f(i64 %n, i1 %c) {\n\
        entry:\n  call void (i1, ...) @llvm.experimental.guard(i1 %c) [ \"deopt\"() ]\n  br label %loop\n\
        loop:\n  %test = icmp ne i32 0, 2\n  call void (i1, ...) @llvm.experimental.guard(i1 %test) [ \"deopt\"() ]\n  \
        %first = getelementptr i32, ptr @a, i64 0\n  %other = getelementptr i32, ptr @a, i64 %n\n  br label %loop\n}\n";
    let signatures = Place::with("in.ll", widened).run("check --json in.ll").signatures();
    assert_eq!(signatures, ["guard-widening/block-disposition/under-claim"]);
}

#[test]
fn a_pass_that_hides_its_change_is_blamed_even_where_steps_are_sampled() {
    if major_version() == 22 {
        let place = Place::with("in.ll", case("silent-change-among-many-loops"));
        let passes = "loop-mssa(loop-idiom,simple-loop-unswitch<nontrivial;no-trivial>)";
        let mut signatures = place.run(&format!("check --json in.ll --passes '{passes}'")).signatures();
        signatures.retain(|signature| signature.ends_with("missing-access"));
        assert_eq!(signatures, ["loop-idiom/memory-ssa/missing-access"]);
    }
}
