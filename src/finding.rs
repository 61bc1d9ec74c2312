//! What stalefuzz reports: a graded, signed statement about one pass and one analysis.

use crate::interpret::Input;
use serde::{Deserialize, Serialize};
use std::fmt;

/// The pass that is blamed for what held before any pass ran.
pub const INPUT: &str = "input";

/// The rule of a crash that is a step running out of time.
pub const HANG: &str = "hang";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    /// Cached and recomputed differ, or a convention is broken, with no proof of a false claim.
    Mismatch,
    /// An exact invariant is broken, something deleted is named, or a run contradicts the cache.
    Wrong,
    /// LLVM died, hung, ran out of memory or left invalid IR.
    Crash,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Analysis {
    TripCount,
    BlockDisposition,
    LoopDisposition,
    ScevValue,
    MemorySsa,
    Lcssa,
    LoopForm,
    LoopInfo,
    Dominators,
    LoopMetadata,
    LoopAccess,
    Assumptions,
    Behaviour,
    None,
}

impl Analysis {
    /// Those that an oracle compares, in the order of their discriminants.
    pub const COMPARED: [Self; 13] = [
        Self::TripCount,
        Self::BlockDisposition,
        Self::LoopDisposition,
        Self::ScevValue,
        Self::MemorySsa,
        Self::Lcssa,
        Self::LoopForm,
        Self::LoopInfo,
        Self::Dominators,
        Self::LoopMetadata,
        Self::LoopAccess,
        Self::Assumptions,
        Self::Behaviour,
    ];

    /// Whether it is kept beside the IR, and so can be rebuilt.
    pub fn is_cache(self) -> bool {
        !matches!(self, Self::Lcssa | Self::LoopForm | Self::LoopMetadata | Self::Behaviour | Self::None)
    }

    pub fn is_scalar_evolution(self) -> bool {
        self <= Self::ScevValue
    }
}

/// How many entries were compared, for each of [`Analysis::COMPARED`].
pub type Compared = [u64; Analysis::COMPARED.len()];

impl fmt::Display for Grade {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(formatter)
    }
}

impl fmt::Display for Analysis {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(formatter)
    }
}

/// A run without undefined behaviour that contradicts a cached fact.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Witness {
    pub input: Input,
    pub arguments: Vec<String>,
    /// Backedges taken so far by the innermost loop concerned.
    pub iteration: u64,
    pub cached: String,
    pub seen: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    /// The finding in one sentence.
    pub text: String,
    /// The values and blocks concerned, as operands, the culprit first.
    pub subjects: Vec<String>,
    pub witness: Option<Witness>,
    /// A culprit at the last check of the function, if the rule was still broken then.
    pub last_subject: Option<String>,
    /// For a miscompile, the lines of a module that makes the witness's call and checks the outcome.
    pub caller: Option<Vec<String>>,
    /// For a miscompile, the call or kind of volatile access that is not made as it was.
    pub lost_event: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub grade: Grade,
    pub analysis: Analysis,
    pub pass: String,
    /// The broken rule; for a crash, the assertion or LLVM frame.
    pub rule: String,
    pub function: String,
    /// Which run of a pass it was found at, counting all of the case's from 1.
    pub step: u32,
    /// Empty unless the run was asked for details.
    pub evidence: Evidence,
    /// The planted fault, where the case lacks this finding without it.
    pub fault: Option<String>,
    /// The baseline, where there is one, lacks this finding on the same case.
    pub introduced: bool,
}

impl Finding {
    pub fn signature(&self) -> String {
        format!("{}/{}/{}", self.pass, self.analysis, self.rule)
    }

    /// The signature, with the fault where there is one, so that planted and real never mix.
    pub fn identity(&self) -> String {
        match &self.fault {
            Some(fault) => format!("fault-{fault}/{}", self.signature()),
            None if self.introduced => format!("introduced/{}", self.signature()),
            None => self.signature(),
        }
    }
}

/// A signature that a release may have stored, as it is spelt now.
pub fn current_signature(stored: &str) -> String {
    match stored.split_once("/behaviour/") {
        Some((pass, "result" | "memory" | "events" | "undefined-behaviour")) => {
            format!("{pass}/behaviour/miscompile")
        }
        _ => stored.to_owned(),
    }
}

/// Makes a rule's name from one of LLVM's messages, leaving out value names and numbers.
pub fn rule_from_message(message: &str) -> String {
    const MOST_WORDS: usize = 10;
    let words = message
        .split_whitespace()
        .filter(|word| !word.contains(['%', '@']))
        .flat_map(|word| word.split(|letter: char| !letter.is_ascii_alphanumeric()))
        .filter(|word| word.starts_with(|letter: char| letter.is_ascii_alphabetic()));
    words.take(MOST_WORDS).collect::<Vec<_>>().join("-").to_lowercase()
}
