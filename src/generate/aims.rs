//! The passes that cases aim at, each with the kernels, options and target that make it fire.

use super::kernels::{
    Kernel, checks::*, generic, idioms::*, induction::*, invariants::*, nests::*, redundancy::*,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Level {
    Function,
    /// A function pass that keeps MemorySSA if there is one.
    FunctionWithMemory,
    /// A loop pass that drops MemorySSA, and so cannot run in `loop-mssa`.
    Loop,
    /// A loop pass that runs with or without MemorySSA.
    AnyLoop,
    MemoryLoop,
    /// A utility of ours, which takes a count and a loop.
    Utility,
}

pub struct Aim {
    /// The pass, in each of the spellings that are tried.
    pub spellings: &'static [&'static str],
    pub level: Level,
    /// Passes that establish its preconditions, each followed by a comma.
    pub preparation: &'static str,
    /// How often it is aimed at. Passes with more upkeep calls get more.
    pub weight: usize,
    pub kernels: &'static [Kernel],
    /// How often a random loop takes the kernel's place.
    pub generic_percent: u32,
    /// One entry of each group is set, with the group's chance in percent. An entry is options
    /// with spaces between them; `22..:` or `..22:` in front says which LLVMs have them.
    pub options: &'static [(u32, &'static [&'static str])],
    pub first_llvm: u32,
    pub needs_target: bool,
    pub needs_scalable_vectors: bool,
    pub needs_profile: bool,
}

const fn aim(
    spellings: &'static [&'static str],
    level: Level,
    weight: usize,
    kernels: &'static [Kernel],
) -> Aim {
    Aim {
        spellings,
        level,
        preparation: if matches!(level, Utility) { "loop-simplify,lcssa," } else { "" },
        weight,
        kernels,
        generic_percent: 10,
        options: &[],
        first_llvm: 0,
        needs_target: false,
        needs_scalable_vectors: false,
        needs_profile: false,
    }
}

const UNROLL_OPTIONS: &[(u32, &[&str])] = &[
    (
        70,
        &[
            "-unroll-count=2",
            "-unroll-runtime -unroll-count=2",
            "-unroll-runtime -unroll-count=2",
            "-unroll-runtime -unroll-count=3",
            "-unroll-force-peel-count=1",
            "-unroll-peel-count=1",
            "-unroll-allow-partial -unroll-max-count=4 -unroll-partial-threshold=60",
        ],
    ),
    (35, &["-unroll-runtime-epilog", "-unroll-runtime-epilog=false"]),
    (35, &["-unroll-runtime-multi-exit"]),
    (20, &["-unroll-remainder"]),
    (30, &["-unroll-allow-loop-nests-peeling"]),
    (10, &["22..:-enable-peeling-for-iv"]),
    (95, &["-unroll-full-max-count=4"]),
];

const LICM_OPTIONS: &[(u32, &[&str])] = &[
    (25, &["-licm-control-flow-hoisting"]),
    (25, &["-licm-force-thread-model-single"]),
    (8, &["-licm-mssa-optimization-cap=0"]),
];

const ONLY_BRANCHES: &str = "lower-invoke,lower-switch,";

const LICM_KERNELS: &[Kernel] = &[promotable, hoistable, reassociable, reassociable, sinkable, generic];

use Level::*;

#[rustfmt::skip]
pub static AIMS: &[Aim] = &[
    Aim {
        generic_percent: 35,
        options: &[(40, &["-replexitval=always", "-replexitval=never", "-replexitval=noharduse"]), (10, &["-indvars-widen-indvars=false", "-disable-lftr"])],
        ..aim(&["indvars"], AnyLoop, 14, &[decided_users, decided_users, twin_counters, twin_counters, walking_pointer, relay, float_counter, needless, range_check, deep_exit])
    },
    Aim { options: LICM_OPTIONS, ..aim(&["licm", "licm<no-allowspeculation>"], MemoryLoop, 12, LICM_KERNELS) },
    Aim { options: LICM_OPTIONS, ..aim(&["lnicm"], MemoryLoop, 3, LICM_KERNELS) },
    Aim { generic_percent: 25, options: &[(15, &["-rotation-max-header-size=64"])], ..aim(&["loop-rotate"], AnyLoop, 7, &[unrotated, unrotated, short]) },
    Aim {
        options: &[(80, &["-unswitch-threshold=400"]), (60, &["-simple-loop-unswitch-guards"])],
        ..aim(&["simple-loop-unswitch<nontrivial>", "simple-loop-unswitch<nontrivial>", "simple-loop-unswitch<nontrivial;no-trivial>", "simple-loop-unswitch"], AnyLoop, 16,
            &[invariant_exit, invariant_exit, invariant_exit, invariant_branch, invariant_branch, invariant_branch, invariant_branch, implied_checks, guards, invariant_way_back])
    },
    Aim { generic_percent: 20, ..aim(&["loop-simplifycfg"], AnyLoop, 8, &[constant_branch]) },
    aim(&["loop-instsimplify"], AnyLoop, 2, &[trivial]),
    aim(&["loop-deletion"], AnyLoop, 7, &[needless]),
    Aim { needs_target: true, ..aim(&["loop-idiom"], AnyLoop, 7, &[fill_or_copy, fill_or_copy, fill_or_copy, string_length, bit_count, bit_count, bit_count, checksum]) },
    Aim { generic_percent: 40, ..aim(&["loop-reduce"], AnyLoop, 5, &[relay, relay, stream, walking_pointer, perfect]) },
    Aim { first_llvm: 20, ..aim(&["loop-term-fold"], AnyLoop, 2, &[walking_pointer]) },
    Aim { options: &[(60, &["-loop-flatten-cost-threshold=50"]), (25, &["-loop-flatten-widen-iv=false"])], ..aim(&["loop-flatten"], AnyLoop, 3, &[flat_index]) },
    Aim { options: &[(50, &["-loop-predication-skip-profitability-checks"])], ..aim(&["loop-predication"], AnyLoop, 3, &[guards]) },
    aim(&["guard-widening"], AnyLoop, 1, &[guards]),
    Aim { options: UNROLL_OPTIONS, ..aim(&["loop-unroll-full"], Loop, 4, &[short, short, peelable]) },
    Aim { options: &[(95, &["-allow-unroll-and-jam -unroll-and-jam-count=2", "-allow-unroll-and-jam -unroll-and-jam-count=4"]), (20, &["-unroll-remainder"])], ..aim(&["loop-unroll-and-jam"], Loop, 3, &[row_sums, row_sums, perfect]) },
    Aim { options: &[(30, &["22..:-loop-interchange-profitabilities=ignore"]), (40, &["-cache-line-size=16"])], ..aim(&["loop-interchange"], Loop, 4, &[perfect]) },
    aim(&["loop-bound-split"], Loop, 3, &[split_bound, split_bound, split_bound, relay]),
    Aim { options: &[(80, &["-licm-versioning-invariant-threshold=0"])], ..aim(&["loop-versioning-licm"], Loop, 2, &[maybe_aliased]) },
    aim(&["canon-freeze"], Loop, 2, &[frozen_counter]),
    Aim { needs_scalable_vectors: true, ..aim(&["loop-idiom-vectorize"], Loop, 1, &[mismatch]) },
    Aim { generic_percent: 20, ..aim(&["loop-simplify"], FunctionWithMemory, 5, &[tangle]) },
    aim(&["lcssa"], FunctionWithMemory, 1, &[generic]),
    Aim { generic_percent: 30, options: UNROLL_OPTIONS, ..aim(&["loop-unroll", "loop-unroll<O3;runtime;partial;peeling>"], Function, 10, &[short, peelable, peelable, stream, deep_exit, range_check]) },
    Aim { options: &[(90, &["-irce-skip-profitability-checks"])], ..aim(&["irce"], Function, 3, &[range_check]) },
    Aim { options: &[(60, &["-loop-fusion-peel-max-count=3"])], ..aim(&["loop-fusion"], Function, 6, &[neighbours]) },
    Aim {
        options: &[
            (60, &["-force-vector-width=2", "-force-vector-width=4"]),
            (85, &["-force-vector-interleave=1", "-force-vector-interleave=1", "-force-vector-interleave=2"]),
            (15, &["-epilogue-vectorization-force-VF=2", "..22:-prefer-predicate-over-epilogue=predicate-else-scalar-epilogue"]),
            (15, &["-enable-interleaved-mem-accesses"]),
            (30, &["-vectorizer-min-trip-count=2"]),
        ],
        needs_target: true,
        ..aim(&["loop-vectorize"], Function, 5, &[stream, stream, stream, walking_pointer, maybe_aliased, relay, brief_overlap])
    },
    Aim { options: &[(95, &["-enable-loop-distribute"])], ..aim(&["loop-distribute"], Function, 2, &[carried_store]) },
    aim(&["loop-load-elim"], Function, 1, &[carried_store]),
    aim(&["loop-versioning"], Function, 2, &[maybe_aliased, stream]),
    Aim { needs_profile: true, ..aim(&["loop-sink"], FunctionWithMemory, 2, &[cold_uses]) },
    Aim { options: &[(95, &["-prefetch-distance=40 -cache-line-size=16 -min-prefetch-stride=1 -max-prefetch-iters-ahead=64 -loop-prefetch-writes"])], ..aim(&["loop-data-prefetch"], Function, 1, &[stream]) },
    aim(&["hardware-loops<force-hardware-loops;hardware-loop-decrement=1;hardware-loop-counter-bitwidth=64>", "hardware-loops<force-hardware-loops;force-hardware-loop-phi;hardware-loop-decrement=1;hardware-loop-counter-bitwidth=64>"], Function, 1, &[stream, generic]),
    Aim { preparation: ONLY_BRANCHES, ..aim(&["unify-loop-exits"], Function, 1, &[range_check, deep_exit]) },
    Aim { preparation: ONLY_BRANCHES, ..aim(&["fix-irreducible"], Function, 1, &[cycle]) },
    Aim { generic_percent: 30, ..aim(&["simplifycfg", "simplifycfg<no-keep-loops;hoist-common-insts>"], Function, 3, &[marked_neighbours]) },
    aim(&["break-crit-edges"], Function, 1, &[generic]),
    aim(&["dfa-jump-threading"], Function, 1, &[automaton]),
    Aim { needs_target: true, ..aim(&["slp-vectorizer"], Function, 1, &[lanes]) },
    aim(&["nary-reassociate"], Function, 2, &[related_sums]),
    aim(&["slsr"], Function, 1, &[related_sums]),
    aim(&["constraint-elimination"], Function, 2, &[implied_condition, decided_users]),
    aim(&["alignment-from-assumptions"], Function, 1, &[aligned]),
    aim(&["gvn"], FunctionWithMemory, 4, &[repeated, on_both_sides, on_both_sides, constant_branch]),
    aim(&["gvn-hoist"], FunctionWithMemory, 2, &[on_both_sides]),
    aim(&["early-cse<memssa>"], FunctionWithMemory, 4, &[repeated, repeated, repeated, repeated, guards]),
    aim(&["dse"], FunctionWithMemory, 2, &[repeated, copies]),
    aim(&["memcpyopt"], FunctionWithMemory, 4, &[copies]),
    aim(&["adce"], FunctionWithMemory, 1, &[repeated]),
    aim(&["move-auto-init"], FunctionWithMemory, 1, &[early_initialization]),
    aim(&["stalefuzz-break-backedge"], Utility, 1, &[needless]),
    Aim { generic_percent: 30, ..aim(&["stalefuzz-peel"], Utility, 4, &[deep_exit, peelable, stream]) },
    Aim { preparation: "lcssa,", ..aim(&["stalefuzz-simplify"], Utility, 3, &[tangle]) },
    Aim { generic_percent: 50, ..aim(&["stalefuzz-unroll"], Utility, 2, &[short, deep_exit]) },
    aim(&["stalefuzz-rotate"], Utility, 2, &[unrotated]),
    aim(&["stalefuzz-split-latch"], Utility, 1, &[split_bound, unrotated]),
    aim(&["stalefuzz-prune"], Utility, 1, &[constant_branch]),
];

impl Aim {
    pub fn pass(&self) -> &'static str {
        crate::case::pipeline::bare(self.spellings[0])
    }
}

/// The passes that cases are aimed at on a version of LLVM.
pub fn aimed_passes(llvm_major: u32) -> impl Iterator<Item = &'static str> {
    AIMS.iter().filter(move |aim| aim.first_llvm <= llvm_major).map(Aim::pass)
}

/// Each of LLVM's own aimed passes, as a function pipeline.
pub fn stock_pipelines(llvm_major: u32) -> Vec<String> {
    pipelines(llvm_major, |level| level != Utility)
}

/// The same, for the passes that are given MemorySSA.
pub fn memory_pipelines(llvm_major: u32) -> Vec<String> {
    pipelines(llvm_major, |level| matches!(level, FunctionWithMemory | AnyLoop | MemoryLoop))
}

fn pipelines(llvm_major: u32, is_wanted: fn(Level) -> bool) -> Vec<String> {
    let pipeline = |aim: &Aim| match (aim.level, aim.spellings[0]) {
        (Loop, pass) => format!("loop({pass})"),
        (AnyLoop | MemoryLoop, pass) => format!("loop-mssa({pass})"),
        (_, pass) => format!("{}{pass}", aim.preparation),
    };
    AIMS.iter().filter(|aim| aim.first_llvm <= llvm_major && is_wanted(aim.level)).map(pipeline).collect()
}
