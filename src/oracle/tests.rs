//! Each rule has a test: real caches from LLVM, damaged in one way, must break it.

use super::*;
use crate::case::{Position, Warm};
use crate::llvm::ir;
use crate::llvm::{Analyses, Module, Reader, Step, Watcher};
use crate::snapshot::*;
use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Mutex;

const NEST: &str = r#"
@g = global i32 0
declare void @log(i32)
define i32 @f(i32 %n, ptr %p) {
entry:
  %positive = icmp sgt i32 %n, 0
  call void @llvm.assume(i1 %positive)
  %fixed = add i32 3, 4
  store i32 9, ptr @g
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %i.next, %latch ]
  br label %inner
inner:
  %j = phi i8 [ 126, %outer ], [ %j.next, %inner ]
  %k = phi i32 [ 0, %outer ], [ %k.next, %inner ]
  %at = getelementptr i32, ptr %p, i32 %k
  store i32 %k, ptr %at
  %j.next = add i8 %j, 1
  %k.next = add i32 %k, 1
  %more = icmp ult i32 %k.next, 4
  br i1 %more, label %inner, label %latch, !llvm.loop !0
latch:
  %last = phi i32 [ %k, %inner ]
  store i32 %last, ptr @g
  %back = load i32, ptr @g
  %first = load i32, ptr %p
  call void @log(i32 55)
  %i.next = add i32 %i, 1
  %again = icmp ult i32 %i.next, %n
  br i1 %again, label %outer, label %exit, !llvm.loop !1
exit:
  ret i32 77
dead:
  ret i32 0
}
!0 = distinct !{!0}
!1 = distinct !{!1}
"#;

/// No run gets past the call, and the loop has a recurrence that forbids vectorizing it.
const UNRUNNABLE: &str = r#"
declare ptr @opaque()
define void @f(i1 %c) {
entry:
  %p = call ptr @opaque()
  %fixed = add i32 3, 4
  br label %inner
inner:
  %k = phi i64 [ 0, %entry ], [ %k.next, %inner ]
  %k.next = add nuw nsw i64 %k, 1
  %from = getelementptr inbounds i32, ptr %p, i64 %k
  %to = getelementptr inbounds i32, ptr %p, i64 %k.next
  %x = load i32, ptr %from
  store i32 %x, ptr %to
  %more = icmp ult i64 %k.next, 40
  br i1 %more, label %inner, label %exit
exit:
  ret void
}"#;

const NO_PREHEADER: &str = "define i32 @f(i1 %c) {
entry: br i1 %c, label %loop, label %out
loop: %x = phi i32 [ 0, %entry ], [ 1, %loop ]
  br i1 %c, label %exit, label %loop
exit: ret i32 %x
out: ret i32 0 }";

const TWO_LATCHES: &str = "define void @f(i1 %c) {
entry: br label %loop
loop: br i1 %c, label %next, label %loop, !llvm.loop !0
next: br i1 %c, label %exit, label %loop
exit: ret void }
!0 = distinct !{!0}";

const SHARED_EXIT: &str = "define void @f(i1 %c) {
entry: br i1 %c, label %before, label %exit
before: br label %loop
loop: br i1 %c, label %exit, label %loop
exit: ret void }";

const SIDE_EXIT: &str = "define void @f(i1 %c) {
entry: br label %inner
inner: %k = phi i32 [ 0, %entry ], [ %k.next, %latch ]
  br i1 %c, label %side, label %latch
side: br i1 false, label %exit, label %latch
latch: %k.next = add i32 %k, 1
  %more = icmp ult i32 %k.next, 4
  br i1 %more, label %inner, label %exit
exit: ret void }";

const ENDLESS: &str = "define void @f() {
entry: br label %loop
loop: br label %loop }";

const DELETED: Key = 8;

struct Scene {
    before: Snapshot,
    now: Snapshot,
    caches: Caches,
    promises: Promises,
    keys: HashMap<String, Key>,
}

impl Scene {
    fn key(&self, name: &str) -> Key {
        self.keys[name]
    }

    fn block(&mut self, name: &str) -> &mut Block {
        let index = self.now.function.blocks_by_key[&self.key(name)];
        &mut self.now.function.blocks[index]
    }

    fn record(&mut self, header: &str) -> &mut LoopRecord {
        let header = self.key(header);
        self.caches.loops.as_mut().unwrap().loops.iter_mut().find(|each| each.blocks[0] == header).unwrap()
    }

    fn scev(&mut self) -> &mut Scev {
        self.caches.scev.as_mut().unwrap()
    }

    fn mapping(&mut self, name: &str) -> &mut Mapping {
        let key = self.key(name);
        self.scev().values.iter_mut().find(|each| each.instruction == key).unwrap()
    }

    fn of(&mut self, name: &str) -> Expr {
        self.mapping(name).expression
    }

    fn add(&mut self, kind: Kind) -> Expr {
        let (operands, expressions) = (Default::default(), &mut self.scev().expressions);
        let key = expressions.len() as Key;
        expressions.push(Expression {
            key,
            kind,
            bits: 32,
            no_self_wrap: false,
            no_unsigned_wrap: false,
            no_signed_wrap: false,
            operands,
        });
        key as Expr
    }

    fn number(&mut self, number: u64) -> Expr {
        self.add(Kind::Number(Value::Int(number)))
    }

    fn dead(&mut self) -> Expr {
        self.add(Kind::Unknown(None))
    }

    fn count(&mut self) -> &mut Count {
        let key = self.record("inner").key;
        self.scev().counts.iter_mut().find(|each| each.of_loop == key).unwrap()
    }

    fn memory(&mut self) -> &mut MemorySsa {
        self.caches.memory.as_mut().unwrap()
    }

    /// The `index`-th access of a block.
    fn access(&mut self, block: &str, index: usize) -> &mut Access {
        let block = self.key(block);
        self.memory().accesses.iter_mut().filter(|each| each.block == block).nth(index).unwrap()
    }

    fn edges(&mut self, block: &str) -> &mut Vec<(Key, Key)> {
        let AccessKind::Phi(edges) = &mut self.access(block, 0).kind else { panic!("no phi") };
        edges
    }

    fn point(&mut self, (block, index): (&str, usize), (to_block, to_index): (&str, usize)) {
        let to = self.access(to_block, to_index).key;
        match &mut self.access(block, index).kind {
            AccessKind::Use { target, .. } | AccessKind::Def { previous: target, .. } => *target = to,
            AccessKind::Phi(_) => panic!("a phi"),
        }
    }

    fn change_constant(&mut self, from: u64, to: Value) {
        self.now.function.constants.iter_mut().find(|each| each.value == Value::Int(from)).unwrap().value =
            to;
        self.caches.scev = None;
    }
}

struct Llvm<'a, 'm>(&'a Analyses<'m>, RefCell<Reader<'m>>);

impl Recompute for Llvm<'_, '_> {
    fn caches(&self, queries: &[Query]) -> Caches {
        let mut fresh = self.0.recomputed();
        for &query in queries {
            fresh.require(query);
            fresh.warm(&Warm::all(Position::Start, query), None);
        }
        fresh.copy(&mut self.1.borrow_mut())
    }

    fn name(&self, key: Key) -> String {
        self.1.borrow().name(key)
    }
}

struct Judge<'m>(&'m Module, fn(&mut Scene), Vec<Violation>);

impl<'m> Watcher<'m> for Judge<'m> {
    fn allows(&mut self, _: Option<ir::Function<'m>>) -> bool {
        true
    }

    fn after(&mut self, _: &Step<'m>) {}

    fn before(&mut self, step: &Step<'m>) {
        let Some(mut analyses) = step.cached().filter(|_| !step.pass.is_empty()) else { return };
        analyses.require(Query::MemorySsa);
        let llvm = Llvm(&analyses, RefCell::new(Reader::new(self.0)));
        let caches = llvm.caches(&Query::ALL);
        let [before, now] = [(); 2].map(|()| {
            let function = llvm.1.borrow_mut().function(&analyses.function_words());
            Snapshot {
                shape: Shape::new(
                    &function,
                    caches.dominators.as_ref().unwrap(),
                    caches.loops.as_ref().unwrap(),
                )
                .into(),
                function,
            }
        });
        let all = now
            .function
            .blocks
            .iter()
            .map(|each| each.key)
            .chain(now.function.instructions.iter().map(|each| each.key));
        let keys = all.map(|key| (llvm.name(key)[1..].to_owned(), key)).collect();
        let mut scene = Scene { before, now, caches, promises: Promises::default(), keys };
        self.1(&mut scene);
        let Scene { before, now, caches, promises, .. } = &scene;
        let mut verdicts = Verdicts::new(true);
        judge(
            &Subject { now, before, first: before, caches, promises: *promises, llvm: &llvm },
            &mut Runs::of(before, 2),
            &mut verdicts,
        );
        self.2 = verdicts.violations;
    }
}

fn broken(ir: &str, damage: fn(&mut Scene)) -> Vec<Rule> {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    let module = Module::parse(ir.as_bytes()).unwrap();
    module.verify().unwrap();
    let mut judge = Judge(&module, damage, Vec::new());
    module.run("no-op-function", &mut judge).unwrap();
    assert!(judge.2.iter().all(|each| !each.unsound && each.evidence.text.ends_with('.')), "{:?}", judge.2);
    assert!(judge.2.iter().all(|each| !each.rule.needs_witness() || each.evidence.witness.is_some()));
    let mut rules: Vec<Rule> = judge.2.iter().map(|each| each.rule).collect();
    rules.dedup();
    rules
}

macro_rules! damage {
    ($($test:ident: $rule:ident in $ir:ident, $damage:expr;)*) => {
        $(#[test] fn $test() {
            assert_eq!(broken($ir, |_| {}), []);
            assert_eq!(broken($ir, $damage), [Rule::$rule]);
        })*

        #[test]
        fn every_rule_has_a_test_and_is_documented() {
            let manual = include_str!("../../docs/oracles.md");
            for rule in Rule::ALL {
                assert!([$(Rule::$rule),*].contains(rule), "{rule:?} has no test");
                let section = manual.split("\n## ").find(|section| section.starts_with(&format!("`{}`", rule.analysis()))).unwrap();
                assert!(section.contains(&format!("| `{}` | {} |", rule.name(), rule.grade())), "{rule:?} is not documented");
            }
        }
    };
}

damage! {
    tree_names_deleted_block: TreeDeadBlock in NEST, |s| s.caches.dominators.as_mut().unwrap()[0].block = DELETED;
    tree_has_other_level: TreeDiffers in NEST, |s| s.caches.dominators.as_mut().unwrap()[0].level += 1;
    post_tree_lacks_block: PostTreeDiffers in NEST, |s| _ = s.caches.post_dominators.as_mut().unwrap().pop();
    post_tree_has_other_root: PostTreeRoots in ENDLESS, |s| s.caches.post_dominators.as_mut().unwrap()[0].level += 1;
    loop_holds_deleted_block: LoopDeadBlock in NEST, |s| s.record("outer").blocks.push(DELETED);
    loop_lost_its_parent: LoopsDiffer in NEST, |s| s.record("inner").parent = None;
    block_lost_its_loop: InnermostDiffers in NEST, |s| _ = s.caches.loops.as_mut().unwrap().innermost.pop();
    value_escapes_its_loop: UseOutsideLoop in NO_PREHEADER, |s| s.promises.makes_lcssa = true;
    loop_lacks_preheader: NoPreheader in NO_PREHEADER, |s| s.promises.makes_loop_form = true;
    loop_has_two_latches: SeveralLatches in TWO_LATCHES, |s| s.promises.makes_loop_form = true;
    exit_is_shared: SharedExit in SHARED_EXIT, |s| s.promises.makes_loop_form = true;
    id_lands_on_non_latch: IdOnNonLatch in NEST, |s| s.block("entry").loop_id = s.block("inner").loop_id;
    latch_gains_other_id: LatchesDisagree in TWO_LATCHES, |s| s.block("next").loop_id = Some(DELETED);
    id_moves_to_outer_loop: IdMoved in NEST, |s| s.block("latch").loop_id = s.block("inner").loop_id;

    count_of_deleted_loop: CountDeadLoop in NEST, |s| s.count().of_loop = DELETED;
    count_names_deleted_exit: CountDeadExit in NEST, |s| s.count().exits[0].block = DELETED;
    count_names_block_outside: CountNotAnExit in NEST, |s| s.count().exits[0].block = s.key("latch");
    count_names_skippable_exit: CountExitSkipped in SIDE_EXIT, |s| s.count().exits[0].block = s.key("side");
    count_names_deleted_value: CountDeadValue in NEST, |s| s.count().exits[0].exact = Some(s.dead());
    count_varies_in_loop: CountNotInvariant in NEST, |s| s.count().exits[0].exact = Some(s.of("k"));
    count_cannot_be_forgotten: CountUnregistered in NEST, |s| s.count().exits[0].registered = false;
    count_is_too_high: CountContradicted in NEST, |s| s.count().exits[0].exact = Some(s.number(4));
    maximum_is_too_low: MaxContradicted in NEST, |s| s.count().constant_max = Some(s.number(2));
    count_is_false_where_predicate_holds: PredicatedContradicted in NEST, |s| predicate_count(s, 1);
    count_differs_and_cannot_be_run: CountDiffers in UNRUNNABLE, |s| s.count().exits[0].exact = Some(s.number(7));

    disposition_in_deleted_loop: LoopDispositionDeadLoop in NEST, |s| s.scev().loop_dispositions[0].1 = Some(DELETED);
    loop_disposition_of_deleted_value: LoopDispositionDeadValue in NEST, |s| s.scev().loop_dispositions[0].0 = s.dead();
    variant_is_called_invariant: LoopOverClaim in NEST, |s| s.scev().loop_dispositions.iter_mut().for_each(|each| each.2 = LoopDisposition::Invariant);
    invariant_is_called_variant: LoopUnderClaim in NEST, |s| s.scev().loop_dispositions.iter_mut().for_each(|each| each.2 = LoopDisposition::Variant);
    disposition_in_deleted_block: BlockDispositionDeadBlock in NEST, |s| s.scev().block_dispositions[0].1 = DELETED;
    block_disposition_of_deleted_value: BlockDispositionDeadValue in NEST, |s| s.scev().block_dispositions[0].0 = s.dead();
    late_value_is_said_to_dominate: BlockOverClaim in NEST, |s| s.scev().block_dispositions.iter_mut().for_each(|each| each.2 = BlockDisposition::ProperlyDominates);
    early_value_is_said_not_to: BlockUnderClaim in NEST, |s| s.scev().block_dispositions.iter_mut().for_each(|each| each.2 = BlockDisposition::DoesNotDominate);

    value_maps_to_deleted_one: ValueDead in NEST, |s| s.mapping("k").expression = s.dead();
    value_maps_to_later_one: ValueNotDominated in NEST, |s| s.mapping("i").expression = s.of("back");
    value_cannot_be_forgotten: ValueUnregistered in NEST, |s| s.mapping("k").registered = false;
    scope_gives_deleted_value: ScopeDead in NEST, |s| s.scev().scopes[0].2 = s.dead();
    exit_value_of_deleted_phi: ExitValueDead in NEST, |s| s.scev().exit_values.push((DELETED, None));
    rewrite_gives_deleted_value: RewriteDead in NEST, |s| s.scev().rewrites = vec![(s.of("k"), s.record("inner").key, Some(s.dead()))];
    value_is_off_by_one: ValueContradicted in NEST, |s| s.mapping("k").expression = s.of("k.next");
    recurrence_wraps_despite_flag: FlagContradicted in NEST, |s| { let j = s.of("j"); s.scev().expressions[j].no_signed_wrap = true };
    value_leaves_its_range: RangeContradicted in NEST, |s| s.scev().ranges = vec![Range { expression: s.of("k"), signed: false, low: Value::Int(0), high: Value::Int(3) }];
    value_is_no_multiple: MultipleContradicted in NEST, |s| s.scev().multiples = vec![(s.of("k"), Value::Int(2))];
    value_after_loop_is_other: ScopeContradicted in NEST, |s| s.scev().scopes = vec![(s.of("k"), Some(s.record("outer").key), s.number(4))];
    phi_ends_as_other: ExitValueContradicted in NEST, |s| s.scev().exit_values = vec![(s.key("k"), Some(Value::Int(4)))];
    loop_with_call_is_called_pure: PropertiesDiffer in NEST, |s| s.scev().properties.iter_mut().for_each(|each| each.no_side_effects = true);
    constant_differs_and_cannot_be_run: ValueDiffers in UNRUNNABLE, |s| s.mapping("fixed").expression = s.number(8);

    lookup_gives_deleted_access: AccessDead in NEST, |s| s.memory().lookups[0].1 = DELETED;
    access_is_in_other_block: AccessMisplaced in NEST, |s| s.access("latch", 1).block = s.key("exit");
    load_has_no_access: AccessMissing in NEST, |s| {
        let (access, load) = (s.access("latch", 1).key, s.key("back"));
        s.memory().accesses.retain(|each| each.key != access);
        s.memory().lookups.retain(|each| each.0 != load);
    };
    phi_lacks_an_edge: PhiEdges in NEST, |s| _ = s.edges("inner").pop();
    phi_keeps_unreachable_edge: PhiUnreachableEdges in NEST, |s| { let edge = (s.key("dead"), DELETED); s.edges("inner").push(edge) };
    use_points_at_later_def: AccessNotDominated in NEST, |s| s.point(("latch", 1), ("latch", 3));
    def_skips_a_def: DefChain in NEST, |s| s.point(("latch", 3), ("inner", 1));
    def_skips_a_spare_phi: SkippedPhi in NEST, |s| {
        let (block, from, store) = (s.key("latch"), s.key("inner"), s.access("inner", 1).key);
        let at = s.memory().accesses.iter().position(|each| each.block == block).unwrap();
        s.memory().accesses.insert(at, Access { key: DELETED, listed_in: block, block, kind: AccessKind::Phi(vec![(from, store)]) });
    };
    load_skips_store_to_its_pointer: SkippedStore in NEST, |s| s.point(("latch", 1), ("entry", 0));
    load_skips_store_that_hits_it: ClobberContradicted in NEST, |s| s.point(("latch", 2), ("entry", 0));

    access_info_names_deleted_store: LoopAccessDead in NEST, |s| s.caches.loop_access.as_mut().unwrap()[0].instructions.push(DELETED);
    unsafe_loop_is_called_safe: SafetyDiffers in UNRUNNABLE, |s| s.caches.loop_access.as_mut().unwrap()[0].safe_to_vectorize = true;
    assumption_is_no_assume: NotAnAssume in NEST, |s| s.caches.assumptions = Some(vec![s.key("k")]);

    result_changes: Miscompile in NEST, |s| s.change_constant(77, Value::Int(78));
    memory_changes: Miscompile in NEST, |s| s.change_constant(4, Value::Int(3));
    call_changes: Miscompile in NEST, |s| s.change_constant(55, Value::Int(56));
    run_becomes_undefined: Miscompile in NEST, |s| s.change_constant(4, Value::Poison);
}

/// Adds a false count that is claimed only where `left == 1`.
fn predicate_count(scene: &mut Scene, left: u64) {
    let mut count = Count { predicated: true, ..scene.count().clone() };
    let predicate = crate::interpret::integer::predicate::EQ;
    count.exits[0].predicates =
        vec![Predicate::Compare { predicate, left: scene.number(left), right: scene.number(1) }];
    count.exits[0].exact = Some(scene.number(9));
    scene.scev().counts.push(count);
}

#[test]
fn a_count_whose_predicate_fails_claims_nothing() {
    assert_eq!(broken(NEST, |s| predicate_count(s, 2)), []);
}

#[test]
fn a_flag_claims_nothing_of_a_value_that_is_poison() {
    let poisoned = NEST.replace("add i8 %j", "add nsw i8 %j");
    assert_eq!(
        broken(&poisoned, |s| {
            let j = s.of("j");
            assert!(s.scev().expressions[j].no_signed_wrap)
        }),
        []
    );
}

#[test]
fn poison_may_become_anything() {
    assert_eq!(
        broken(NEST, |s| s
            .before
            .function
            .constants
            .iter_mut()
            .find(|each| each.value == Value::Int(77))
            .unwrap()
            .value = Value::Poison),
        []
    );
}
