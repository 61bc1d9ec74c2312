//! How a case is run. None of this is part of the case, and the defaults give the verdict.

use crate::case::Case;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Oracles {
    #[default]
    All,
    /// Warm as usual but let stale caches stand, to see what later passes make of them.
    Behaviour,
    /// LLVM alone, with no warming: a baseline.
    None,
}

/// How long a step may take before it is called a hang.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Patience {
    #[default]
    Full,
    /// Such a hang is no finding until confirmed.
    Second,
    /// A tenth of a second if the case is small, as its passes take a millisecond unless they hang.
    KnownHang,
}

impl Patience {
    /// A generated case takes a millisecond, but a user's module may rightly take a minute.
    pub fn for_variant(case: &Case) -> Self {
        if case.ir.len() < 100_000 { Self::Second } else { Self::Full }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Settings {
    /// Put findings into words.
    pub detailed: bool,
    pub patience: Patience,
    pub oracles: Oracles,
    /// Record the IR around this step.
    pub record_step: Option<u32>,
    pub cure: Option<Cure>,
    /// Functions to leave alone, because LLVM died on them.
    pub skipped_functions: Vec<String>,
}

impl Settings {
    pub fn detailed() -> Self {
        Self { detailed: true, ..Self::default() }
    }

    pub fn impatient() -> Self {
        Self { patience: Patience::Second, ..Self::default() }
    }
}

/// Something done at one step, to see whether its finding then goes away.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Cure {
    /// A call on the `index`-th value or loop, just before or after the pass.
    Forget { step: u32, call: Forget, index: usize, before: bool },
    /// Judge analyses that are built anew and given the same queries, in place of the caches.
    Rebuild { step: u32 },
}

/// ScalarEvolution's invalidation calls, narrowest first.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub enum Forget {
    DispositionsOfValue,
    Value,
    LcssaPhi,
    LoopDispositions,
    Dispositions,
    Loop,
    TopmostLoop,
    AllLoops,
}

impl Forget {
    pub const ALL: [Self; 8] = [
        Self::DispositionsOfValue,
        Self::Value,
        Self::LcssaPhi,
        Self::LoopDispositions,
        Self::Dispositions,
        Self::Loop,
        Self::TopmostLoop,
        Self::AllLoops,
    ];

    pub fn method(self) -> &'static str {
        match self {
            Self::DispositionsOfValue | Self::Dispositions => "forgetBlockAndLoopDispositions",
            Self::Value => "forgetValue",
            Self::LcssaPhi => "forgetLcssaPhiWithNewPredecessor",
            Self::LoopDispositions => "forgetLoopDispositions",
            Self::Loop => "forgetLoop",
            Self::TopmostLoop => "forgetTopmostLoop",
            Self::AllLoops => "forgetAllLoops",
        }
    }

    pub fn takes_argument(self) -> bool {
        !matches!(self, Self::LoopDispositions | Self::Dispositions | Self::AllLoops)
    }
}
