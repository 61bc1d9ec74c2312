//! Input as people save it, and input that is wrong.

use crate::support::*;

const SMALL: &str = "define void @f(i1 %c) {\nentry:\n  br label %loop\nloop:\n  br i1 %c, label %loop, label %exit\nexit:\n  ret void\n}\n";

#[test]
fn the_way_a_file_is_saved_changes_nothing() {
    let (source, place) = (case(STALE), Place::new());
    place.write("plain.ll", &source);
    assert_eq!(place.tool("opt plain.ll -o BITS.BC").status, 0);
    let forms = [
        ("crlf.ll", source.replace('\n', "\r\n")),
        ("mark.ll", format!("\u{feff}{source}")),
        ("unended.ll", source.trim_end().to_owned()),
        ("UPPER.LL", source.clone()),
        ("dossier été/mon fichier.ll", source.clone()),
    ];
    forms.iter().for_each(|(name, contents)| place.write(name, contents));
    let summary = place.run("check --json . --passes loop-simplify").json();
    let files = summary["files"].as_array().unwrap();
    assert_eq!(files.len(), forms.len() + 2);
    assert!(files.iter().all(|file| file["signatures"] == serde_json::json!([STALE_SIGNATURE])), "{files:?}");
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let place = Place::with("good.ll", SMALL);
    place.run("check absent.ll").is_refusal("absent.ll: No such file");
    place.write("typo.ll", SMALL.replace("ret void", "retour"));
    place.run("check typo.ll").is_refusal("typo.ll: line 7");
    place.write(
        "invalid.ll",
        SMALL.replace("  ret void", "  %x = add i32 %y, 1\n  %y = add i32 1, 1\n  ret void"),
    );
    place.run("check invalid.ll").is_refusal("invalid IR: Instruction does not dominate all uses");
    place.run("check invalid.ll").is_refusal("invalid.ll: line 8");
    place.run("check good.ll --passes 'loop(no-such-pass)'").is_refusal("no-such-pass");
    place.run("check good.ll --passes 'loop(licm)'").is_refusal("MemorySSA");
    place.run("fuzz --cases 9 --passes 'loop(licm)'").is_refusal("MemorySSA");
    place.run("check good.ll --passes licm -- -no-such-option").is_refusal("-no-such-option");
    place.run("check good.ll --fault no-such-fault").is_refusal("fault");
    place.run("check good.ll --known absent").is_refusal("absent");
    place.run("fuzz --shard 0/4").is_refusal("counts from 1");
    place.run("reduce good.ll").is_refusal("gives no finding");
    place.run("report .").is_refusal("no run");
    place.write("warm.ll", format!("; stalefuzz-reproducer: 1\n; passes: licm\n; warm-up: all\n\n{SMALL}"));
    place.run("check warm.ll").is_refusal("line 3: `all` is not a warm-up query");
}

#[test]
fn bitcode_of_a_newer_llvm_is_named_as_such() {
    let place = Place::with("good.ll", SMALL);
    place.tool("opt good.ll -o good.bc");
    let bitcode = std::fs::read(place.path("good.bc")).unwrap();
    // Where an unknown record stops LLVM's reader, its message names the producer.
    let refusals = (40..200).step_by(3).filter_map(|at| {
        let mut later = bitcode.clone();
        later[at] ^= 0x55;
        place.write("later.bc", later);
        Some(place.run("check later.bc -j1"))
            .filter(|ran| ran.status != 0)
            .inspect(|ran| ran.is_refusal("later.bc: "))
    });
    assert!(refusals.into_iter().any(|ran| ran.errors.contains("Producer: 'LLVM")));
}

#[test]
fn a_file_past_the_size_limit_is_refused() {
    let place = Place::new();
    std::fs::File::create(place.path("huge.ll")).unwrap().set_len(stalefuzz::files::MOST_BYTES + 1).unwrap();
    place.run("check huge.ll").is_refusal("limit of 64 MB");
}

#[test]
fn no_pass_running_is_never_clean() {
    let place = Place::with("O0.ll", SMALL.replace(") {", ") noinline optnone {"));
    place.run("check O0.ll").is_refusal("-disable-llvm-passes");
    place.write("empty.ll", "");
    place.run("check empty.ll").is_refusal("defines no function");
}

#[test]
fn one_bad_file_or_crashing_function_does_not_hide_the_rest() {
    let place = Place::with("all/bad.ll", "nonsense");
    place.write("all/both.ll", case("bound-split-crash") + &case(STALE));
    let ran = place.run("check --json all --passes 'loop(loop-bound-split)'");
    assert!(
        ran.errors.contains("bad.ll: line 1") && ran.signatures().contains(&STALE_SIGNATURE.to_owned()),
        "{ran:?}"
    );
    if stalefuzz::llvm::major_version() <= 22 {
        assert_eq!((ran.status, &ran.findings()[0]["grade"]), (1, &"crash".into()));
    }
}

#[test]
fn a_lit_test_is_checked_with_its_own_passes_and_other_files_with_the_default_ones() {
    let place = Place::with(
        "test.ll",
        format!("; RUN: opt -S -passes=loop-sink -not-an-option < %s | FileCheck %s\n{SMALL}"),
    );
    let passes = place.run("check --json test.ll").json()["passes"].clone();
    assert!(passes["loop-sink"].is_object() && passes["licm"].is_null());
    place.write("plain.ll", SMALL);
    assert!(place.run("check --json plain.ll").json()["passes"]["licm"].is_object());
    assert!(
        place.run("check --json plain.ll --passes 'default<O3>'").json()["passes"]["instcombine"].is_object()
    );
}

#[test]
fn a_misplaced_loop_id_in_a_users_file_is_a_mismatch() {
    let place = Place::with(
        "id.ll",
        SMALL.replace("br label %loop", "br label %loop, !llvm.loop !0") + "!0 = distinct !{!0}\n",
    );
    let ran = place.run("check --json id.ll --passes lcssa");
    assert_eq!((ran.status, ran.signatures()), (0, vec!["input/loop-metadata/non-latch".to_owned()]));
    assert_eq!(place.run("check id.ll --passes lcssa --fail-on mismatch").status, 1);
}

#[test]
fn a_finding_among_many_loops_is_blamed_on_the_right_pass() {
    if !has_faults() {
        return;
    }
    let one = |at: usize| {
        let bound = if at == 30 { 1 } else { 9 };
        format!(
            "l{at}:\n  br label %h{at}\nh{at}:\n  %i{at} = phi i32 [ 0, %l{at} ], [ %n{at}, %h{at} ]\n  store i32 %i{at}, ptr %p\n  \
             %n{at} = add i32 %i{at}, 1\n  %c{at} = icmp ult i32 %n{at}, {bound}\n  br i1 %c{at}, label %h{at}, label %l{}\n",
            at + 1
        )
    };
    let place = Place::with(
        "many.ll",
        format!("define void @f(ptr %p) {{\n{}l40:\n  ret void\n}}\n", (0..40).map(one).collect::<String>()),
    );
    let ran = place
        .run("check --json many.ll --fault backedge-memoryssa --passes 'loop-mssa(loop-deletion,indvars)'");
    assert_eq!(ran.signatures(), ["loop-deletion/memory-ssa/phi-edges"]);
}

#[test]
fn the_version_names_the_llvm() {
    assert!(Place::new().run("--version").out.contains(stalefuzz::llvm::VERSION));
}

#[test]
fn a_debugging_aid_of_instcombine_is_no_crash() {
    let slow = "define void @f() {\nentry:\n  br label %head\ndone:\n  ret void\nstep:\n  %j = add i32 %i, 1\n  br label %back\n\
        back:\n  %k = phi i32 [ %j, %step ]\n  br label %head\nhead:\n  %i = phi i32 [ 0, %entry ], [ %k, %back ]\n  \
        %more = icmp slt i32 %i, 0\n  br i1 %more, label %step, label %done\n}\n";
    if stalefuzz::llvm::major_version() == 22 {
        Place::with("in.ll", slow).run("check in.ll --passes instcombine").is_refusal("no-verify-fixpoint");
    }
}
