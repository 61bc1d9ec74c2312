//! Ties cached SCEV expressions to the function as it is now: what is alive, and where.

use super::{Subject, loop_info};
use crate::interpret::integer;
use crate::snapshot::*;
use rustc_hash::FxHashMap;
use std::cell::Cell;

/// Where an expression becomes available: the deepest of its parts in the dominator tree.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Anchor {
    Everywhere,
    /// At an instruction, or on entering the block for a recurrence.
    At {
        block: usize,
        instruction: Option<usize>,
    },
    /// No reachable place is dominated by all its parts.
    Nowhere,
    /// It names a deleted value or loop.
    Dead,
}

#[derive(Clone, Copy)]
pub enum Leaf {
    None,
    Value(Operand),
    Loop(usize),
}

type Scoped = (Option<usize>, LoopDisposition);

pub struct Expressions<'a> {
    pub scev: &'a Scev,
    pub now: &'a Snapshot,
    loops: FxHashMap<Key, usize>,
    pub anchors: Vec<Anchor>,
    pub leaves: Vec<Leaf>,
    /// The last disposition of each, without which a shared operand would be walked many times.
    last_disposition: Vec<Cell<Option<Scoped>>>,
}

impl<'a> Expressions<'a> {
    /// The caches' loops must agree with the snapshot's.
    pub fn of(now: &'a Snapshot, caches: &'a Caches) -> Option<Self> {
        let (scev, loops) = (caches.scev.as_ref()?, loop_info::matched(now, caches.loops.as_ref()?));
        let count = scev.expressions.len();
        let (anchors, leaves) = (Vec::with_capacity(count), Vec::with_capacity(count));
        let mut this =
            Self { scev, now, loops, anchors, leaves, last_disposition: vec![Cell::new(None); count] };
        for expression in &scev.expressions {
            let leaf = match expression.kind {
                Kind::Unknown(key) => {
                    key.and_then(|key| now.function.values_by_key.get(&key)).copied().map(Leaf::Value)
                }
                Kind::Recurrence(key) => this.live_loop(key).map(Leaf::Loop),
                _ => Some(Leaf::None),
            };
            let own = match leaf {
                None => Anchor::Dead,
                Some(Leaf::Value(Operand::Instruction(index))) => Anchor::At {
                    block: now.function.instructions[index as usize].block,
                    instruction: Some(index as usize),
                },
                Some(Leaf::Loop(index)) => {
                    Anchor::At { block: now.shape.loops[index].header, instruction: None }
                }
                Some(_) => Anchor::Everywhere,
            };
            let anchor = expression
                .operands
                .iter()
                .fold(own, |deepest, &operand| this.deeper(deepest, this.anchors[operand]));
            this.anchors.push(anchor);
            this.leaves.push(leaf.unwrap_or(Leaf::None));
        }
        Some(this)
    }

    fn deeper(&self, first: Anchor, second: Anchor) -> Anchor {
        use Anchor::*;
        match (first, second) {
            (Dead, _) | (_, Dead) => Dead,
            (Nowhere, _) | (_, Nowhere) => Nowhere,
            (Everywhere, other) | (other, Everywhere) => other,
            (At { block: one, instruction: early }, At { block: other, instruction: late }) => match () {
                () if one == other => At { block: one, instruction: early.max(late) },
                () if self.now.shape.dominates(one, other) => second,
                () if self.now.shape.dominates(other, one) => first,
                () => Nowhere,
            },
        }
    }

    pub fn live_loop(&self, key: Key) -> Option<usize> {
        self.loops.get(&key).copied()
    }

    pub fn is_dead(&self, expression: Expr) -> bool {
        self.anchors[expression] == Anchor::Dead
    }

    pub fn key(&self, expression: Expr) -> Key {
        self.scev.expressions[expression].key
    }

    pub fn number(&self, expression: Option<Expr>) -> Option<u64> {
        match &self.scev.expressions[expression?].kind {
            Kind::Number(value) => value.word(),
            _ => None,
        }
    }

    /// What `computeBlockDisposition` gives, for a live expression and a reachable block.
    pub fn block_disposition(&self, expression: Expr, of_block: usize) -> BlockDisposition {
        match self.anchors[expression] {
            Anchor::Everywhere => BlockDisposition::ProperlyDominates,
            Anchor::At { block, instruction: Some(_) } if block == of_block => BlockDisposition::Dominates,
            Anchor::At { block, .. } if self.now.shape.dominates(block, of_block) => {
                BlockDisposition::ProperlyDominates
            }
            _ => BlockDisposition::DoesNotDominate,
        }
    }

    /// What `computeLoopDisposition` gives, for a live expression. `None` is the function's body.
    pub fn loop_disposition(&self, expression: Expr, scope: Option<usize>) -> LoopDisposition {
        use LoopDisposition::*;
        if let Some((_, known)) = self.last_disposition[expression].get().filter(|(last, _)| *last == scope) {
            return known;
        }
        let shape = &self.now.shape;
        let of_operands = || {
            let operands = self.scev.expressions[expression].operands.iter();
            operands.map(|&operand| self.loop_disposition(operand, scope)).min().unwrap_or(Invariant)
        };
        let disposition = match (self.leaves[expression], scope) {
            (Leaf::Loop(own), Some(scope)) if own == scope => Computable,
            (Leaf::Loop(own), Some(scope))
                if !shape.dominates(shape.loops[scope].header, shape.loops[own].header) =>
            {
                if shape.encloses(own, scope) || of_operands() == Invariant { Invariant } else { Variant }
            }
            (Leaf::Value(Operand::Instruction(index)), Some(scope))
                if !shape.contains(scope, self.now.function.instructions[index as usize].block) =>
            {
                Invariant
            }
            (Leaf::Loop(_) | Leaf::Value(Operand::Instruction(_)), _) => Variant,
            _ => of_operands(),
        };
        self.last_disposition[expression].set(Some((scope, disposition)));
        disposition
    }

    /// An expression in LLVM's notation, cut short if it is very large.
    pub fn show(&self, subject: &Subject<'_>, expression: Expr) -> String {
        const MOST_PARTS: usize = 40;
        self.show_within(subject, expression, &mut { MOST_PARTS })
    }

    fn show_within(&self, subject: &Subject<'_>, index: Expr, budget: &mut usize) -> String {
        let Some(rest) = budget.checked_sub(1) else { return "...".to_owned() };
        *budget = rest;
        let expression = &self.scev.expressions[index];
        let operands: Vec<String> =
            expression.operands.iter().map(|&each| self.show_within(subject, each, budget)).collect();
        let (unsigned, signed) = (expression.no_unsigned_wrap, expression.no_signed_wrap);
        let flags = format!("{}{}", if unsigned { "<nuw>" } else { "" }, if signed { "<nsw>" } else { "" });
        let joined = |sign: &str| format!("({})", operands.join(&format!(" {sign} ")));
        let cast = |name: &str| {
            format!(
                "({name} i{} {} to i{})",
                self.scev.expressions[expression.operands[0]].bits, operands[0], expression.bits
            )
        };
        match (&expression.kind, self.leaves[index]) {
            (Kind::Number(value), _) => integer::show(value, expression.bits),
            (Kind::Unknown(Some(key)), Leaf::Value(_)) | (Kind::Symbol(key, _), _) => subject.llvm.name(*key),
            (Kind::Unknown(_), _) => "<deleted value>".to_owned(),
            (Kind::Recurrence(_), leaf) => {
                let name =
                    if let Leaf::Loop(own) = leaf { subject.header(own) } else { "deleted loop".to_owned() };
                let flags = if flags.is_empty() && expression.no_self_wrap { "<nw>" } else { &flags };
                format!("{{{}}}{flags}<{name}>", operands.join(",+,"))
            }
            (Kind::Truncate, _) => cast("trunc"),
            (Kind::ZeroExtend, _) => cast("zext"),
            (Kind::SignExtend, _) => cast("sext"),
            (Kind::Address, _) => format!("(ptrtoint ptr {} to i{})", operands[0], expression.bits),
            (Kind::Add, _) => joined("+") + &flags,
            (Kind::Mul, _) => joined("*") + &flags,
            (Kind::UDiv, _) => joined("/u"),
            (Kind::UMax, _) => joined("umax"),
            (Kind::SMax, _) => joined("smax"),
            (Kind::UMin, _) => joined("umin"),
            (Kind::SMin, _) => joined("smin"),
            (Kind::SequentialUMin, _) => joined("umin_seq"),
            (Kind::VScale, _) => "vscale".to_owned(),
            (Kind::Foreign, _) => joined("?"),
        }
    }
}
