//! A copy of ScalarEvolution's caches.

use super::{Key, Value};
use smallvec::SmallVec;

/// An index into [`Scev::expressions`].
pub type Expr = usize;

#[derive(Debug, Default)]
pub struct Scev {
    /// Operands before their users.
    pub expressions: Vec<Expression>,
    pub counts: Vec<Count>,
    pub values: Vec<Mapping>,
    pub loop_dispositions: Vec<(Expr, Option<Key>, LoopDisposition)>,
    pub block_dispositions: Vec<(Expr, Key, BlockDisposition)>,
    pub ranges: Vec<Range>,
    pub multiples: Vec<(Expr, Value)>,
    /// An expression, a scope (`None` outside all loops), and the expression's value there.
    pub scopes: Vec<(Expr, Option<Key>, Expr)>,
    pub properties: Vec<Properties>,
    /// A header phi, and its value when its loop ends.
    pub exit_values: Vec<(Key, Option<Value>)>,
    /// A phi's expression, its loop, and the recurrence that it is under predicates.
    pub rewrites: Vec<(Expr, Key, Option<Expr>)>,
}

#[derive(Clone, Debug)]
pub struct Expression {
    pub key: Key,
    pub kind: Kind,
    pub bits: u32,
    pub no_self_wrap: bool,
    pub no_unsigned_wrap: bool,
    pub no_signed_wrap: bool,
    pub operands: SmallVec<[Expr; 2]>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Number(Value),
    /// An instruction or argument; `None` once it is deleted.
    Unknown(Option<Key>),
    /// A global, or another constant that is not a number.
    Symbol(Key, Value),
    /// Of the loop with this key.
    Recurrence(Key),
    Truncate,
    ZeroExtend,
    SignExtend,
    Add,
    Mul,
    UDiv,
    UMax,
    SMax,
    UMin,
    SMin,
    SequentialUMin,
    VScale,
    Address,
    /// A kind that a later LLVM added. No oracle concludes anything from it.
    Foreign,
}

#[derive(Clone, Debug)]
pub struct Count {
    pub of_loop: Key,
    pub predicated: bool,
    /// Every exit has an exact count.
    pub complete: bool,
    pub max_or_zero: bool,
    pub constant_max: Option<Expr>,
    pub symbolic_max: Option<Expr>,
    pub exits: Vec<ExitCount>,
}

#[derive(Clone, Debug)]
pub struct ExitCount {
    pub block: Key,
    pub exact: Option<Expr>,
    pub constant_max: Option<Expr>,
    pub symbolic_max: Option<Expr>,
    /// Whether forgetting these expressions would forget the count.
    pub registered: bool,
    pub predicates: Vec<Predicate>,
}

impl Count {
    pub fn maxima(&self) -> impl Iterator<Item = Expr> {
        let per_exit = self.exits.iter().flat_map(|exit| [exit.constant_max, exit.symbolic_max]);
        [self.constant_max, self.symbolic_max].into_iter().chain(per_exit).flatten()
    }

    pub fn expressions(&self) -> impl Iterator<Item = Expr> {
        self.exits.iter().filter_map(|exit| exit.exact).chain(self.maxima())
    }
}

#[derive(Clone, Debug)]
pub enum Predicate {
    Compare {
        predicate: u64,
        left: Expr,
        right: Expr,
    },
    /// Adding the signed step never wraps, as an unsigned or a signed number.
    NoWrap {
        recurrence: Expr,
        unsigned: bool,
        signed: bool,
    },
    Foreign,
}

#[derive(Clone, Debug)]
pub struct Mapping {
    pub instruction: Key,
    pub expression: Expr,
    /// Whether forgetting the expression would forget the mapping.
    pub registered: bool,
}

/// Half-open and possibly wrapped; empty where the bounds are equal.
#[derive(Clone, Debug)]
pub struct Range {
    pub expression: Expr,
    pub signed: bool,
    pub low: Value,
    pub high: Value,
}

#[derive(Clone, Copy, Debug)]
pub struct Properties {
    pub of_loop: Key,
    pub no_abnormal_exits: bool,
    pub no_side_effects: bool,
}

/// From the weakest claim to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LoopDisposition {
    Variant,
    Computable,
    Invariant,
}

/// From the weakest claim to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BlockDisposition {
    DoesNotDominate,
    Dominates,
    ProperlyDominates,
}
