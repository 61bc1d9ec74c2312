//! Which queries fill LLVM's caches, and when. A warm-up names no values, so it survives edits.

use serde::de::IntoDeserializer;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[repr(u32)]
pub enum Query {
    Counts,
    PredicatedCounts,
    Values,
    Scopes,
    Ranges,
    LoopDispositions,
    BlockDispositions,
    MemorySsa,
    OptimizedUses,
    Clobbers,
    PostDominators,
    Assumptions,
    LoopAccess,
    /// Just what `print<scalar-evolution>` asks, so that stock `opt` can do the same.
    Printer,
}

impl Query {
    /// All but the printer, in the order that evicts least: a count evicts what depends on its loop.
    pub const ALL: [Self; 13] = [
        Self::Counts,
        Self::PredicatedCounts,
        Self::Values,
        Self::Scopes,
        Self::Ranges,
        Self::LoopDispositions,
        Self::BlockDispositions,
        Self::MemorySsa,
        Self::OptimizedUses,
        Self::Clobbers,
        Self::PostDominators,
        Self::Assumptions,
        Self::LoopAccess,
    ];
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Position {
    /// Before the first pass on each function.
    Start,
    /// Before every pass but the two with which a loop adaptor prepares the loops.
    Every,
    /// Before each run of the pass with this name.
    Before(String),
}

/// One kind of query, on every `stride`-th value or loop in IR order, starting at `offset`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Warm {
    pub position: Position,
    pub query: Query,
    pub stride: u8,
    pub offset: u8,
}

impl Warm {
    pub fn each(position: &Position, queries: impl IntoIterator<Item = Query>) -> Vec<Self> {
        queries.into_iter().map(|query| Self::all(position.clone(), query)).collect()
    }

    pub fn all(position: Position, query: Query) -> Self {
        Self { position, query, stride: 1, offset: 0 }
    }
}

/// `counts@start`, or `values@indvars:1/3` for a selection.
impl fmt::Display for Warm {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.query.serialize(&mut *formatter)?;
        match &self.position {
            Position::Start => write!(formatter, "@start")?,
            Position::Every => write!(formatter, "@every")?,
            Position::Before(pass) => write!(formatter, "@{pass}")?,
        }
        if self.stride > 1 {
            write!(formatter, ":{}/{}", self.offset, self.stride)?;
        }
        Ok(())
    }
}

impl FromStr for Warm {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parse = || {
            let (query, rest) = text.split_once('@')?;
            let query: Result<_, serde::de::value::Error> = Query::deserialize(query.into_deserializer());
            let (position, selection) = rest.split_once(':').unwrap_or((rest, "0/1"));
            let (offset, stride) = selection.split_once('/')?;
            let position = match position {
                "" => return None,
                "start" => Position::Start,
                "every" => Position::Every,
                pass => Position::Before(pass.to_owned()),
            };
            let warm = Self {
                position,
                query: query.ok()?,
                stride: stride.parse().ok()?,
                offset: offset.parse().ok()?,
            };
            (warm.offset < warm.stride).then_some(warm)
        };
        parse().ok_or_else(|| {
            format!("`{text}` is not a warm-up query, such as counts@start or values@indvars:1/3")
        })
    }
}
