//! Holds cached facts against a run, as it happens. A contradiction counts only if the run then
//! returns, since LLVM may assume anything of a run that has undefined behaviour anywhere.
//!
//! A fact about an expression is checked only under a value that is not poison: LLVM copies flags
//! from an increment to its recurrence on the grounds that a wrapped value is poison.
//! It cannot see facts about code that no input reaches, or flags on recurrences that are not affine.

use super::Rule;
use super::evaluate::Evaluator;
use super::expressions::{Expressions, Leaf};
use super::memory_ssa::Graph;
use crate::interpret::integer::{self, Exact};
use crate::interpret::{Observer, State};
use crate::snapshot::{
    Count, Expr, Instruction, MemorySsa, Opcode, Operand, Predicate, Range, Snapshot, Value, flag,
};
use num_bigint::BigInt;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// What a loop's end is checked against.
#[derive(Clone, Default)]
struct LoopFacts<'a> {
    counts: Vec<&'a Count>,
    /// An instruction, and its value once the loop is left.
    at_scope: Vec<(usize, Expr)>,
    exit_values: Vec<(usize, &'a Value)>,
}

/// The caches, indexed by where a run meets them.
pub struct Facts<'a> {
    now: &'a Snapshot,
    pub expressions: Option<&'a Expressions<'a>>,
    mapped: Vec<Option<Expr>>,
    ranges: Vec<[Option<&'a Range>; 2]>,
    multiples: Vec<Option<&'a Value>>,
    loops: Vec<LoopFacts<'a>>,
    /// For each instruction, since when MemorySSA says that its memory is unwritten.
    unwritten_since: Vec<Option<Since>>,
}

#[derive(Clone, Copy)]
enum Since {
    Start,
    Entering(usize),
    Instruction(usize),
}

impl<'a> Facts<'a> {
    pub fn new(
        now: &'a Snapshot,
        expressions: Option<&'a Expressions<'a>>,
        memory: Option<&MemorySsa>,
    ) -> Self {
        let (instructions, count) =
            (now.function.instructions.len(), expressions.map_or(0, |each| each.anchors.len()));
        let mut facts = Self {
            now,
            expressions,
            mapped: vec![None; instructions],
            ranges: vec![[None; 2]; count],
            multiples: vec![None; count],
            loops: vec![LoopFacts::default(); now.shape.loops.len()],
            unwritten_since: Vec::new(),
        };
        expressions.inspect(|expressions| facts.index(expressions));
        if let Some(Ok(graph)) = memory.map(|memory| Graph::of(now, memory)) {
            facts.unwritten_since = vec![None; instructions];
            // A call that writes makes several accesses, and would be seen to clobber itself.
            let is_simple =
                |access: &Instruction| access.opcode == Opcode::Store || !access.claims.has(flag::WRITES);
            for (_, instruction, target) in
                graph.shortcuts().filter(|each| is_simple(&now.function.instructions[each.1]))
            {
                facts.unwritten_since[instruction] = Some(match graph.places.get(target) {
                    Some(&(_, Some(def))) => Since::Instruction(def),
                    Some(&(block, None)) => Since::Entering(block),
                    None => Since::Start,
                });
            }
        }
        facts
    }

    fn index(&mut self, expressions: &'a Expressions<'a>) {
        let (function, shape, scev) = (&self.now.function, &self.now.shape, expressions.scev);
        let scopes = scev.scopes.iter().filter(|(from, _, to)| from != to && !expressions.is_dead(*to));
        let scopes = scopes.filter_map(|&(from, scope, to)| match scope {
            Some(key) => Some(((from, Some(expressions.live_loop(key)?)), to)),
            None => Some(((from, None), to)),
        });
        let scopes: FxHashMap<(Expr, Option<usize>), Expr> = scopes.collect();
        for mapping in &scev.values {
            let Some(index) = function.instruction(mapping.instruction) else { continue };
            self.mapped[index] = Some(mapping.expression);
            for left in shape.loops_around(function.instructions[index].block).filter(|_| !scopes.is_empty())
            {
                let result = scopes.get(&(mapping.expression, shape.loops[left].parent));
                self.loops[left].at_scope.extend(result.map(|&result| (index, result)));
            }
        }
        scev.ranges
            .iter()
            .for_each(|range| self.ranges[range.expression][usize::from(range.signed)] = Some(range));
        scev.multiples.iter().for_each(|(expression, multiple)| self.multiples[*expression] = Some(multiple));
        for count in &scev.counts {
            if let Some(index) = expressions.live_loop(count.of_loop) {
                self.loops[index].counts.push(count);
            }
        }
        for (phi, value) in &scev.exit_values {
            if let Some((phi, value)) = function.instruction(*phi).zip(value.as_ref())
                && let Some(index) = shape.loop_headed_by(function.instructions[phi].block)
            {
                self.loops[index].exit_values.push((phi, value));
            }
        }
        // The order of a hash map must not decide which contradiction comes first.
        for facts in &mut self.loops {
            facts.at_scope.sort_unstable_by_key(|(instruction, _)| *instruction);
            facts.exit_values.sort_unstable_by_key(|(phi, _)| *phi);
        }
    }
}

/// What was contradicted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum About {
    Instruction(usize),
    Loop(usize),
}

pub struct Contradiction {
    pub rule: Rule,
    pub about: About,
    pub expression: Option<Expr>,
    pub iteration: u64,
    /// What the cache says, to follow the expression in a sentence.
    pub cached: String,
    pub seen: String,
}

pub struct Watch<'a> {
    facts: &'a Facts<'a>,
    evaluator: Option<Evaluator<'a>>,
    backedges: Vec<u64>,
    pub entered: Vec<bool>,
    pub ended: Vec<bool>,
    /// Ranges of addresses in the order they were written, and how many there were when each
    /// instruction last ran and each block was last entered.
    writes: Vec<(u64, u64)>,
    writes_at_instruction: Vec<usize>,
    writes_at_block: Vec<usize>,
    /// The first of each kind; later ones tend to follow from it.
    pub of_scev: Option<Contradiction>,
    pub of_memory: Option<Contradiction>,
}

impl<'a> Watch<'a> {
    pub fn new(facts: &'a Facts<'a>) -> Self {
        let (loops, tracked) = (facts.loops.len(), facts.unwritten_since.len());
        Self {
            facts,
            evaluator: facts.expressions.map(Evaluator::new),
            backedges: vec![0; loops],
            entered: vec![false; loops],
            ended: vec![false; loops],
            writes: Vec::new(),
            writes_at_instruction: vec![0; tracked],
            writes_at_block: vec![0; tracked],
            of_scev: None,
            of_memory: None,
        }
    }

    fn iteration_at(&self, instruction: usize) -> u64 {
        let now = self.facts.now;
        now.shape.innermost[now.function.instructions[instruction].block]
            .map_or(0, |index| self.backedges[index])
    }

    fn check_value(&mut self, state: &State<'_>, instruction: usize) -> Option<Contradiction> {
        let (facts, expression) = (self.facts, self.facts.mapped[instruction]?);
        let seen = state.get(Operand::Instruction(instruction as u32));
        let (evaluator, nodes) =
            (self.evaluator.as_mut().filter(|_| seen.is_defined())?, &facts.expressions?.scev.expressions);
        evaluator.evaluated.clear();
        evaluator.value(expression, state, &self.backedges)?;
        let cached = evaluator.latest(expression);
        let show = |value: &Value, node: Expr| integer::show(value, nodes[node].bits);
        let broken_fact = |&(node, flag): &(Expr, Option<&str>)| {
            let value = evaluator.latest(node);
            let outside = facts.ranges[node]
                .iter()
                .flatten()
                .find(|range| !integer::within(value, nodes[node].bits, &range.low, &range.high));
            let (rule, claim) = match (flag, outside, facts.multiples[node]) {
                (Some(flag), ..) => (Rule::FlagContradicted, format!("is {flag}")),
                (_, Some(range), _) => (
                    Rule::RangeContradicted,
                    format!("lies in [{},{})", show(&range.low, node), show(&range.high, node)),
                ),
                (.., Some(multiple)) if !divides(multiple, value) => {
                    (Rule::MultipleContradicted, format!("is a multiple of {}", BigInt::unsigned(multiple)))
                }
                _ => return None,
            };
            Some((rule, node, claim, show(value, node)))
        };
        let (rule, node, cached, seen) = if is_same(cached, seen) {
            evaluator.evaluated.iter().find_map(broken_fact)?
        } else {
            (
                Rule::ValueContradicted,
                expression,
                format!("is {}", show(cached, expression)),
                show(seen, expression),
            )
        };
        let iteration = self.iteration_at(instruction);
        Some(Contradiction {
            rule,
            about: About::Instruction(instruction),
            expression: Some(node),
            iteration,
            cached,
            seen,
        })
    }

    fn check_exit(&mut self, state: &State<'_>, index: usize, from: usize) -> Option<Contradiction> {
        let (now, facts, iteration) = (self.facts.now, &self.facts.loops[index], self.backedges[index]);
        if let Some(contradiction) =
            facts.counts.iter().find_map(|count| self.check_count(state, count, index, from))
        {
            return Some(contradiction);
        }
        let (evaluator, backedges) = (self.evaluator.as_mut()?, &self.backedges);
        let ran_last = |&&(instruction, _): &&(usize, Expr)| {
            now.shape.dominates(now.function.instructions[instruction].block, from)
        };
        let at_scope = facts.at_scope.iter().filter(ran_last).filter_map(|&(instruction, result)| {
            Some((
                Rule::ScopeContradicted,
                instruction,
                Some(result),
                evaluator.value(result, state, backedges)?.clone(),
            ))
        });
        let exit_values = facts
            .exit_values
            .iter()
            .map(|&(phi, value)| (Rule::ExitValueContradicted, phi, None, value.clone()));
        at_scope.chain(exit_values).find_map(|(rule, instruction, expression, cached)| {
            let (seen, bits) = (
                state.get(Operand::Instruction(instruction as u32)),
                now.function.instructions[instruction].ty.scalar.bits(),
            );
            (seen.is_defined() && !is_same(&cached, seen)).then(|| Contradiction {
                rule,
                about: About::Instruction(instruction),
                expression,
                iteration,
                cached: format!("is {} once the loop ends", integer::show(&cached, bits)),
                seen: integer::show(seen, bits),
            })
        })
    }

    /// After `taken` backedges the exit that fires must say just that, and the others no less.
    fn check_count(
        &mut self,
        state: &State<'_>,
        count: &Count,
        index: usize,
        from: usize,
    ) -> Option<Contradiction> {
        let (taken, from) = (self.backedges[index], self.facts.now.function.blocks[from].key);
        if !self.predicates_hold(state, count, index)? {
            return None;
        }
        let mut number = |expression: Expr| self.number(expression, state).map(|number| (expression, number));
        let exact: SmallVec<[_; 2]> = count.exits.iter().map(|exit| number(exit.exact?)).collect();
        let per_exit = count.exits.iter().zip(&exact).find_map(|(exit, exact)| {
            exact.filter(|&(_, number)| number < taken || (exit.block == from && number != taken))
        });
        let least = || {
            exact.iter().copied().collect::<Option<Vec<_>>>()?.into_iter().min_by_key(|(_, number)| *number)
        };
        let whole = || least().filter(|&(_, number)| count.complete && number != taken);
        let (rule, (expression, number), claim) = match per_exit.or_else(whole) {
            Some(wrong) => (Rule::CountContradicted, wrong, "is"),
            None => match count.maxima().filter_map(&mut number).find(|&(_, number)| number < taken) {
                Some(wrong) => (Rule::MaxContradicted, wrong, "is at most"),
                None => {
                    let neither = |&(_, max): &(Expr, u64)| count.max_or_zero && taken != 0 && taken != max;
                    (Rule::MaxContradicted, number(count.constant_max?).filter(neither)?, "is 0 or")
                }
            },
        };
        Some(Contradiction {
            rule: if count.predicated { Rule::PredicatedContradicted } else { rule },
            about: About::Loop(index),
            expression: Some(expression),
            iteration: taken,
            cached: format!("{claim} {number}"),
            seen: taken.to_string(),
        })
    }

    /// Counts that a run could never reach are all alike.
    fn number(&mut self, expression: Expr, state: &State<'_>) -> Option<u64> {
        let value = self.evaluator.as_mut()?.value(expression, state, &self.backedges)?;
        Some(value.word().unwrap_or_else(|| BigInt::unsigned(value).try_into().unwrap_or(u64::MAX)))
    }

    fn predicates_hold(&mut self, state: &State<'_>, count: &Count, index: usize) -> Option<bool> {
        let expressions = self.facts.expressions?;
        count.exits.iter().flat_map(|exit| &exit.predicates).try_fold(true, |all, predicate| match *predicate {
            Predicate::Compare { predicate, left, right } => {
                let evaluator = self.evaluator.as_mut()?;
                let (bits, [left, right]) = (expressions.scev.expressions[left].bits, [left, right].map(|each| evaluator.value(each, state, &self.backedges).cloned()));
                Some(all && integer::holds(predicate, bits, &left?, &right?))
            }
            Predicate::NoWrap { recurrence, unsigned, signed } if matches!(expressions.leaves[recurrence], Leaf::Loop(own) if own == index) => {
                // LLVM's run-time test covers the claimed count, which may be more than the real one.
                let claimed = count.exits.iter().filter_map(|exit| exit.exact.or(exit.symbolic_max));
                let taken = self.backedges[index];
                let steps = claimed.map(|each| self.number(each, state)).try_fold(taken, |most, each| Some(most.max(each?)))?;
                let evaluator = self.evaluator.as_mut()?;
                let mut stays = |signed: bool| evaluator.stays_in_range(recurrence, signed, steps.saturating_add(1), state, &self.backedges);
                Some(all && (!unsigned || stays(false)?) && (!signed || stays(true)?))
            }
            _ => None,
        })
    }
}

fn is_same(cached: &Value, seen: &Value) -> bool {
    seen.word().map_or_else(|| cached == seen, |word| cached.word() == Some(word))
}

fn divides(multiple: &Value, value: &Value) -> bool {
    match (multiple.word(), value.word()) {
        (Some(multiple), Some(value)) => value.is_multiple_of(multiple),
        _ => match (BigInt::unsigned(multiple), BigInt::unsigned(value)) {
            (multiple, value) if multiple == BigInt::ZERO => value == BigInt::ZERO,
            (multiple, value) => value % multiple == BigInt::ZERO,
        },
    }
}

impl Observer for Watch<'_> {
    fn edge(&mut self, state: &State<'_>, from: usize, to: usize) {
        let shape = &self.facts.now.shape;
        for left in shape.loops_around(from).take_while(|&index| !shape.contains(index, to)) {
            self.ended[left] = true;
            if self.of_scev.is_none() {
                self.of_scev = self.check_exit(state, left, from);
            }
        }
        if let Some(index) = shape.loop_headed_by(to) {
            self.backedges[index] = if shape.contains(index, from) { self.backedges[index] + 1 } else { 0 };
            self.entered[index] = true;
        }
        if let Some(evaluator) = &mut self.evaluator {
            evaluator.forget();
        }
        if let Some(writes) = self.writes_at_block.get_mut(to) {
            *writes = self.writes.len();
        }
    }

    #[inline(always)]
    fn executed(&mut self, state: &State<'_>, instruction: usize) {
        if let Some(writes) = self.writes_at_instruction.get_mut(instruction) {
            *writes = self.writes.len();
        }
        if self.of_scev.is_none() && self.facts.mapped[instruction].is_some() {
            self.of_scev = self.check_value(state, instruction);
        }
    }

    fn accessed(&mut self, instruction: usize, address: u64, size: u64, writes: bool) {
        /// Bounds the work for a load that is said to be unwritten for a long time.
        const LATEST_WRITES: usize = 256;
        let Some(&since) = self.facts.unwritten_since.get(instruction) else { return };
        if let Some(since) = since.filter(|_| self.of_memory.is_none()) {
            let first = match since {
                Since::Start => 0,
                Since::Entering(block) => self.writes_at_block[block],
                Since::Instruction(def) => self.writes_at_instruction[def],
            };
            if self.writes[first..]
                .iter()
                .rev()
                .take(LATEST_WRITES)
                .any(|&(start, end)| start < address + size && address < end)
            {
                self.of_memory = Some(Contradiction {
                    rule: Rule::ClobberContradicted,
                    about: About::Instruction(instruction),
                    expression: None,
                    iteration: self.iteration_at(instruction),
                    cached: "is unwritten since its MemorySSA target".to_owned(),
                    seen: "written in between".to_owned(),
                });
            }
        }
        self.writes.extend(writes.then_some((address, address + size)));
    }
}
