//! Reducing and explaining.

use crate::support::*;
use stalefuzz::case::Case;
use stalefuzz::case::reproducer::Reproducer;
use stalefuzz::llvm::{HAS_ASSERTIONS, TOOLS, major_version};
use stalefuzz::reduce::{Goal, Reducer};
use stalefuzz::triage::{Effort, finish};
use stalefuzz::worker::Pool;

#[test]
fn the_reducer_keeps_just_what_a_toy_test_needs() {
    let (pool, mut explorer) = (Pool::start(2).unwrap(), stalefuzz::campaign::Explorer::new(1));
    explorer.generator.pipeline = Some("licm,gvn,dse".into());
    let test = |case: &Case| Ok(case.ir.contains(" = xor ") && case.pipeline.contains("gvn"));
    for case in (0..).map(|number| explorer.generated(number)).filter(|case| test(case).unwrap()).take(5) {
        let mut reducer = Reducer::new(&pool, case, &test, &|_| {});
        reducer.reduce().unwrap();
        let best = reducer.best;
        assert_eq!(
            (best.instruction_count(), &*best.pipeline, best.warm_up.len(), best.options.len()),
            (2, "gvn", 0, 0),
            "{best}"
        );
    }
}

#[test]
fn a_module_under_o3_is_cut_to_one_function_and_one_pass() {
    if !has_faults() {
        return;
    }
    let once = "declare void @use(i32)\ndefine void @once(ptr %p, i32 %n) {\nentry:\n  br label %loop\nloop:\n  %i = phi i32 [ 0, %entry ], [ %next, %loop ]\n  \
        %x = load i32, ptr %p\n  store volatile i32 %i, ptr @total\n  %next = add i32 %i, %x\n  %more = icmp ult i32 %next, %n\n  br i1 %more, label %loop, label %done\ndone:\n  ret void\n}\n";
    let place = Place::with(
        "big.ll",
        case(STALE).replace("@total = global", "@total = internal global").replace("; passes", "; was")
            + &once.replace("ptr %p,", "ptr noalias %p,"),
    );
    let listed = place.run("faults list --json").json();
    let mut ids = listed["faults"].as_array().unwrap().iter().map(|each| text(&each["id"]));
    let fault = ids.find(|id| id.starts_with("LICM.") && id.contains("moveToPlace")).unwrap();
    let ran = place.run(&format!("reduce --json big.ll --passes 'default<O3>' --fault {fault}"));
    assert_eq!(ran.findings()[0]["fault"], fault);
    let reduced = Reproducer::parse(&place.read("big.reduced.ll")).unwrap().unwrap().case;
    assert_eq!((&*reduced.pipeline, reduced.ir.matches("define ").count()), ("loop-mssa(licm)", 1));
    assert!(
        reduced.instruction_count() <= 6
            && !["undef", "poison", "null", "%0"].iter().any(|word| reduced.ir.contains(word)),
        "{reduced}"
    );
}

#[test]
fn reducing_gives_one_result_and_never_overwrites_its_input() {
    let place = Place::with("in.ll", case(STALE));
    [1, 2].iter().for_each(|jobs| {
        _ = place.run(&format!("reduce in.ll --passes loop-simplify -j{jobs} -o {jobs}.ll"))
    });
    assert_eq!(place.read("1.ll"), place.read("2.ll"));
    place.run("reduce in.ll --passes loop-simplify -o ./in.ll").is_refusal("overwrite");
    assert_eq!(place.read("in.ll"), case(STALE));
}

/// Runs the folder `suite` under `lit`, which comes with Debian's LLVM, and elsewhere with its source.
fn lit(place: &Place) -> String {
    let tools = std::path::Path::new(TOOLS);
    let mut programs =
        ["lit", "llvm-lit", "../build/utils/lit/lit.py"].into_iter().map(|name| tools.join(name));
    place.write(
        "suite/lit.cfg",
        format!(
            "import lit.formats\nconfig.test_format = lit.formats.ShTest()\nconfig.suffixes = ['.ll']\n\
             config.environment['PATH'] = '{TOOLS}:/usr/bin:/bin'\nconfig.environment['LLVM_DISABLE_SYMBOLIZATION'] = '1'\n"
        ),
    );
    let mut command = std::process::Command::new("python3");
    command
        .arg(programs.find(|path| path.exists()).unwrap())
        .args(["-v", "suite"])
        .current_dir(place.path(""));
    Ran::from(command.output().unwrap()).out
}

#[test]
fn the_catalogues_run_lines_fail_under_lit_and_pass_once_mended() {
    if major_version() != 22 || HAS_ASSERTIONS || !has_faults() {
        return;
    }
    let (place, mut expected) = (Place::new(), Vec::new());
    for path in files_in(&project("crashes")) {
        let (text, name) =
            (std::fs::read_to_string(&path).unwrap(), path.file_name().unwrap().to_str().unwrap());
        if !text.contains("; shown-by: any build") || !text.contains("; llvm: 22") {
            continue;
        }
        place.write(&format!("suite/{name}"), &text);
        expected.push(format!("FAIL: <unnamed> :: {name} "));
        let mend = |line: &str| match line.strip_prefix("; RUN: opt -passes=") {
            Some(_) if text.contains("RUN: lli") => "; RUN: grep -v '^target ' %s > %t.ll".to_owned(),
            Some(_) if line.contains("-S | ") => format!("; RUN: opt %s{}", line.split_once("%s").unwrap().1),
            Some(_) if line.contains("%t.left") => text
                .lines()
                .find(|other| other.ends_with("-o %t.restored"))
                .unwrap()
                .replace("%t.restored", "%t.left"),
            Some(rest) if rest.contains("-disable-output") => {
                let at = line.rfind(",print<").max(line.rfind(",verify<")).unwrap();
                format!("{},invalidate<all>{}", &line[..at], &line[at..])
            }
            _ => line.to_owned(),
        };
        if !["--none--", "--loop-metadata--"].iter().any(|kind| name.contains(kind)) {
            place.write(
                &format!("suite/mended-{name}"),
                text.lines().map(|line| mend(line) + "\n").collect::<String>(),
            );
            expected.push(format!("PASS: <unnamed> :: mended-{name} "));
        }
    }
    let results = lit(&place);
    assert!(expected.len() > 100);
    expected.retain(|line| !results.contains(line));
    assert!(expected.is_empty(), "{expected:#?}");
}

#[test]
fn claimed_run_lines_fail_under_lit_at_their_check() {
    let expected = [
        ("bound-split-crash", "Stack dump"),
        ("idiom-missing-access", "CHECK"),
        ("indvars-stale-nsw", "CHECK-NOT: excluded string found"),
        ("interchange-loop-disposition", "disposition"),
        ("loop-reduce-lcssa", "phi"),
        ("unswitch-memory-phi", "CHECK-NOT: excluded string found"),
    ];
    for (name, failure) in expected.into_iter().filter(|_| major_version() == 22 && !HAS_ASSERTIONS) {
        let source = case(name);
        let place = Place::with("in.ll", &source);
        let only = if name.starts_with("interchange") {
            "--signature loop-interchange/loop-disposition/over-claim"
        } else {
            ""
        };
        place.run(&format!(
            "reduce in.ll {only} --passes '{}' -o suite/test.ll",
            source.lines().next().unwrap().strip_prefix("; passes: ").unwrap()
        ));
        assert!(
            place.read("suite/test.ll").contains("; shown-by: any build of opt"),
            "{}",
            place.read("suite/test.ll")
        );
        let results = lit(&place);
        assert!(results.contains("FAIL: ") && results.contains(failure), "{name}: {results}");
    }
}

/// A catalogued case without its test, reduced again.
fn reduced_again(name: &str) -> String {
    let source = std::fs::read_to_string(project(&format!("crashes/{name}.ll"))).unwrap();
    let place = Place::with("in.ll", Reproducer::parse(&source).unwrap().unwrap().case.to_string());
    place.run("reduce in.ll -o out.ll");
    place.read("out.ll")
}

#[test]
fn a_miscompile_that_no_machine_sees_is_tested_on_the_output() {
    let expected = [
        ("indvars--behaviour--miscompile", "CHECK-DAG: %iv2.next = add nuw nsw i64 %iv2, 1\n"),
        ("loop-idiom--behaviour--miscompile", "CHECK-DAG: store i16 %val2.lcssa, ptr @b"),
        ("dse--behaviour--miscompile", "CHECK-COUNT-1: store volatile\n"),
        ("simplifycfg--loop-metadata--id-moved", "!{!\"loop21\"}\n\ndefine"),
    ];
    for (name, check) in expected.into_iter().filter(|_| major_version() == 22) {
        let reduced = reduced_again(name);
        assert!(reduced.contains("shown-by: any build") && reduced.contains(check), "{reduced}");
    }
}

#[test]
fn code_is_added_until_the_printer_asks_for_a_stale_disposition() {
    let folded = "define void @f(i32 %n) {\nentry:\n  br label %head\nhead:\n  %stop = icmp eq i32 %n, 3\n  br i1 %stop, label %done, label %tail\n\
        tail:\n  %again = icmp ult i32 %n, 7\n  br i1 %again, label %head, label %done\ndone:\n  ret void\n}\n";
    if major_version() == 22 && !HAS_ASSERTIONS {
        let place = Place::with("in.ll", folded);
        [1, 2].iter().for_each(|jobs| {
            _ = place.run(&format!("reduce in.ll --passes loop-simplify -j{jobs} -o suite/{jobs}.ll"))
        });
        assert_eq!(place.read("suite/1.ll"), place.read("suite/2.ll"));
        let results = lit(&place);
        assert!(results.contains("FAIL: ") && results.contains("for block %"), "{results}");
    }
}

#[test]
fn a_variant_that_llvm_refuses_is_passed_over() {
    if major_version() == 22 {
        let stored =
            std::fs::read_to_string(project("crashes/loop-interchange--block-disposition--under-claim.ll"));
        let case = Reproducer::parse(&stored.unwrap()).unwrap().unwrap().case;
        let (pool, case) =
            (Pool::start(2).unwrap(), case.with_pipeline(format!("function({}),globalopt", case.pipeline)));
        let finding = pool.run(&case, &Default::default()).unwrap().findings.remove(0);
        let keeps_module_pass = |case: &Case| Ok(case.pipeline.contains("globalopt"));
        let goal = Goal { finding: &finding, also: Some(&keeps_module_pass), on_better: &|_| {} };
        assert!(finish(&pool, &case, &goal, Effort::MODEST).unwrap().unwrap().is_complete());
    }
}

#[test]
fn explain_names_the_narrowest_cure_or_says_that_there_is_none() {
    let place = Place::with("in.ll", case(STALE));
    let cure = text(&place.run("explain --json in.ll --passes loop-simplify --time 1ms").json()["cure"]);
    assert!(cure.starts_with("SE.forgetBlockAndLoopDispositions(%old) after"), "{cure}");
    if major_version() <= 22 {
        place.write("flag.ll", case("indvars-stale-nsw"));
        let explained = place.run("explain flag.ll --passes 'loop(indvars)' --time 1ms").out;
        assert!(
            ["No invalidation call clears it", "Witness:", "-  %ticket.next = add nsw"]
                .iter()
                .all(|part| explained.contains(part)),
            "{explained}"
        );
    }
}

#[test]
fn names_from_a_users_file_stay_text() {
    let odd = case(STALE)
        .replace("%head", "%\"h]```\\22 RUN: x <b>\"")
        .replace("head:", "\"h]```\\22 RUN: x <b>\":")
        .replace("@two_backedges", "@\"f $(x) RUN: y\"");
    let place = Place::with("it's $(odd).ll", odd);
    let draft = place.run("explain --markdown \"it's $(odd).ll\" --passes loop-simplify --time 1ms").out;
    assert!(
        draft.contains("Found by a fuzzer")
            && draft.contains("\\<b\\>")
            && draft.contains("````llvm")
            && draft.contains(":::culprit"),
        "{draft}"
    );
    assert!(!draft.split("```mermaid").nth(1).unwrap().contains("<b>"));
    place.run("reduce \"it's $(odd).ll\" --passes loop-simplify -o small.ll");
    assert!(
        place
            .read("small.ll")
            .lines()
            .filter(|line| line.contains("RUN:"))
            .all(|line| line.starts_with("; RUN: ") && !line.contains("$("))
    );
}

#[test]
fn explain_finds_the_miscompile_that_a_stale_flag_leads_to() {
    if major_version() == 22 && !HAS_ASSERTIONS {
        let place = Place::with("in.ll", case("indvars-stale-nsw"));
        let explained = place.run("explain --json in.ll --passes 'loop(indvars)' --time 1ms").json();
        assert!(text(&explained["impact"]).ends_with("the run is endless."), "{explained}");
        place.write("variant.ll", text(&explained["impact_case"]));
        let exit_test =
            |passes: &str| place.tool(&format!("opt -S variant.ll '-passes={passes}'")).out.contains("icmp");
        let stale = text(&explained["impact_pipeline"]);
        assert_eq!([exit_test(&stale), exit_test(&stale.replace("),", "),invalidate<all>,"))], [false, true]);
    }
}

#[test]
fn explain_finds_the_later_crash_that_a_dropped_memory_update_leads_to() {
    if has_faults() {
        let once = "define void @f(ptr %p) {\nentry:\n  br label %loop\nloop:\n  store i32 0, ptr %p\n  \
            %again = icmp slt i32 1, 1\n  br i1 %again, label %loop, label %exit\nexit:\n  ret void\n}\n";
        let command =
            "explain --json in.ll --passes 'loop-mssa(loop-deletion)' --fault backedge-memoryssa --time 10m";
        let explained = Place::with("in.ll", once).run(command).json();
        assert!(
            text(&explained["impact"]).contains("fails, and with fresh analyses it does not"),
            "{explained}"
        );
    }
}

#[test]
fn the_commands_in_a_draft_show_a_miscompile() {
    if major_version() == 22 {
        let source =
            std::fs::read_to_string(project("crashes/loop-flatten--behaviour--miscompile.ll")).unwrap();
        let place = Place::with("repro.ll", source);
        let draft = place.run("explain --markdown repro.ll").out;
        let script = draft.split("```sh\n").nth(1).unwrap().split("```").next().unwrap();
        let mut shell = std::process::Command::new("bash");
        shell.args(["-c", script]).env("PATH", format!("{TOOLS}:/usr/bin:/bin")).current_dir(place.path(""));
        let ran = Ran::from(shell.output().unwrap());
        assert_eq!((ran.status, &*ran.errors), (1, ""), "{script}");
    }
}
