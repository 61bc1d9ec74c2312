//! Every rule that an oracle can find broken. `docs/oracles.md` explains each.

use crate::finding::{Analysis, Grade};

macro_rules! rules {
    ($($analysis:ident { $($rule:ident $name:literal $grade:ident,)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Rule { $($($rule,)*)* }

        impl Rule {
            pub const ALL: &[Self] = &[$($(Self::$rule,)*)*];

            pub fn name(self) -> &'static str {
                match self { $($(Self::$rule => $name,)*)* }
            }

            pub fn analysis(self) -> Analysis {
                match self { $($(Self::$rule)|* => Analysis::$analysis,)* }
            }

            pub fn grade(self) -> Grade {
                match self { $($(Self::$rule => Grade::$grade,)*)* }
            }
        }
    };
}

rules! {
    Dominators {
        TreeDeadBlock "dead-block" Wrong,
        TreeDiffers "tree-differs" Wrong,
        PostTreeDiffers "post-tree-differs" Wrong,
        PostTreeRoots "post-tree-roots" Mismatch,
    }
    LoopInfo {
        LoopDeadBlock "dead-block" Wrong,
        LoopsDiffer "loops-differ" Wrong,
        InnermostDiffers "innermost-differs" Wrong,
    }
    Lcssa {
        UseOutsideLoop "use-outside-loop" Wrong,
    }
    LoopForm {
        NoPreheader "no-preheader" Mismatch,
        SeveralLatches "several-latches" Mismatch,
        SharedExit "shared-exit" Mismatch,
    }
    LoopMetadata {
        IdOnNonLatch "non-latch" Mismatch,
        LatchesDisagree "latches-disagree" Mismatch,
        IdMoved "id-moved" Wrong,
    }
    TripCount {
        CountDeadLoop "dead-loop" Wrong,
        CountDeadExit "dead-exit" Wrong,
        CountNotAnExit "not-an-exit" Wrong,
        CountExitSkipped "exit-skipped" Wrong,
        CountDeadValue "dead-value" Wrong,
        CountNotInvariant "not-invariant" Wrong,
        CountUnregistered "unregistered" Wrong,
        CountContradicted "exact-count" Wrong,
        MaxContradicted "max-count" Wrong,
        PredicatedContradicted "predicated-count" Wrong,
        CountDiffers "count-differs" Mismatch,
    }
    LoopDisposition {
        LoopDispositionDeadLoop "dead-loop" Wrong,
        LoopDispositionDeadValue "dead-expression" Wrong,
        LoopOverClaim "over-claim" Wrong,
        LoopUnderClaim "under-claim" Mismatch,
    }
    BlockDisposition {
        BlockDispositionDeadBlock "dead-block" Wrong,
        BlockDispositionDeadValue "dead-expression" Wrong,
        BlockOverClaim "over-claim" Wrong,
        BlockUnderClaim "under-claim" Mismatch,
    }
    ScevValue {
        ValueDead "dead-expression" Wrong,
        ValueNotDominated "not-dominated" Wrong,
        ValueUnregistered "unregistered" Wrong,
        ScopeDead "dead-at-scope" Wrong,
        ExitValueDead "dead-exit-phi" Wrong,
        RewriteDead "dead-rewrite" Wrong,
        ValueContradicted "expression" Wrong,
        FlagContradicted "no-wrap" Wrong,
        RangeContradicted "range" Wrong,
        MultipleContradicted "multiple" Wrong,
        ScopeContradicted "value-at-scope" Wrong,
        ExitValueContradicted "exit-value" Wrong,
        PropertiesDiffer "loop-properties" Mismatch,
        ValueDiffers "value-differs" Mismatch,
    }
    MemorySsa {
        AccessDead "dead-reference" Wrong,
        AccessMisplaced "misplaced-access" Wrong,
        AccessMissing "missing-access" Wrong,
        PhiEdges "phi-edges" Wrong,
        PhiUnreachableEdges "phi-unreachable-edges" Mismatch,
        AccessNotDominated "not-dominated" Wrong,
        DefChain "def-chain" Wrong,
        SkippedPhi "skipped-phi" Mismatch,
        SkippedStore "skipped-store" Wrong,
        ClobberContradicted "clobbered" Wrong,
    }
    LoopAccess {
        LoopAccessDead "dead-reference" Wrong,
        SafetyDiffers "safety-differs" Mismatch,
    }
    Assumptions {
        NotAnAssume "not-an-assume" Wrong,
    }
    Behaviour {
        Miscompile "miscompile" Wrong,
    }
}

impl Rule {
    /// Whether only a run can break this rule about a cache.
    pub fn needs_witness(self) -> bool {
        use Rule::*;
        matches!(
            self,
            CountContradicted
                | MaxContradicted
                | PredicatedContradicted
                | ValueContradicted
                | FlagContradicted
                | RangeContradicted
                | MultipleContradicted
                | ScopeContradicted
                | ExitValueContradicted
                | ClobberContradicted
        )
    }
}
