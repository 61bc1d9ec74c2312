//! Evaluates cached SCEV expressions at a point of a run.

use super::expressions::{Expressions, Leaf};
use crate::interpret::State;
use crate::interpret::integer::{self, Exact, exactly};
use crate::snapshot::{Expr, Expression, Kind, Value};
use num_bigint::BigInt;

/// The no-wrap flag that an expression's value breaks, if any.
type Broken = Option<&'static str>;

pub struct Evaluator<'a> {
    expressions: &'a Expressions<'a>,
    /// Each result with the stamp until which it is kept. Poison stands for none. They are read in
    /// place, as copying them would take longer than computing them.
    results: Vec<(u32, Value)>,
    stamp: u32,
    /// The expressions newly evaluated.
    pub evaluated: Vec<(Expr, Broken)>,
}

impl<'a> Evaluator<'a> {
    pub fn new(expressions: &'a Expressions<'a>) -> Self {
        let results = expressions.scev.expressions.iter().map(|expression| match &expression.kind {
            Kind::Number(number) => (u32::MAX, number.clone()),
            _ => (0, Value::Poison),
        });
        Self { expressions, results: results.collect(), stamp: 1, evaluated: Vec::with_capacity(16) }
    }

    pub fn forget(&mut self) {
        self.stamp += 1;
        self.evaluated.clear();
    }

    /// `None` where a part is poison or has no model. `backedges` counts them for each loop,
    /// since it was last entered.
    #[inline(always)]
    pub fn value(&mut self, index: Expr, state: &State<'_>, backedges: &[u64]) -> Option<&Value> {
        if self.results[index].0 < self.stamp {
            self.update(index, state, backedges);
        }
        Some(self.latest(index)).filter(|value| !matches!(value, Value::Poison))
    }

    /// The latest value of an expression that has been evaluated.
    pub fn latest(&self, index: Expr) -> &Value {
        &self.results[index].1
    }

    fn update(&mut self, index: Expr, state: &State<'_>, backedges: &[u64]) {
        let result = self.compute(index, state, backedges);
        let (stamp, place) = &mut self.results[index];
        *stamp = self.stamp;
        let Some((value, broken)) = result else { return *place = Value::Poison };
        match value {
            Value::Int(word) => place.set_int(word),
            wide => *place = wide,
        }
        self.evaluated.push((index, broken));
    }

    #[inline(always)]
    fn compute(&mut self, index: Expr, state: &State<'_>, backedges: &[u64]) -> Option<(Value, Broken)> {
        let plain = |value: &Value| match value {
            Value::Wide(_) => Some((value.clone(), None)),
            narrow => Some((Value::Int(narrow.word()?), None)),
        };
        let expression = &self.expressions.scev.expressions[index];
        for &operand in &expression.operands {
            let value = self.value(operand, state, backedges)?;
            // A zero shields the operands after it, even from poison.
            if matches!(expression.kind, Kind::SequentialUMin)
                && *value == integer::from_signed(0, expression.bits)
            {
                return plain(value);
            }
        }
        let operands = || expression.operands.iter().map(|&operand| self.latest(operand));
        let bits = expression.bits;
        match (&expression.kind, self.expressions.leaves[index], &expression.operands[..]) {
            (Kind::Symbol(_, value), ..) => plain(value),
            (_, Leaf::Value(operand), _) => plain(state.get(operand)),
            (_, Leaf::Loop(own), &[start, step]) => Some(exactly!(
                bits,
                affine(expression, self.latest(start), self.latest(step), backedges[own])
            )),
            (_, Leaf::Loop(own), _) => Some((polynomial(operands(), backedges[own]).wrapped(bits), None)),
            (Kind::Truncate | Kind::ZeroExtend | Kind::SignExtend | Kind::Address, _, &[operand]) => {
                let (from, signed) = (
                    self.expressions.scev.expressions[operand].bits,
                    matches!(expression.kind, Kind::SignExtend),
                );
                Some((integer::resize(self.latest(operand), from, bits, signed), None))
            }
            (Kind::Mul, _, factors @ [_, _, _, ..]) => {
                exactly!(bits * factors.len() as u32 / 2, fold(expression, operands()))
            }
            _ => exactly!(bits, fold(expression, operands())),
        }
    }

    /// Whether an affine recurrence stays in range, signed or not, while adding its signed step
    /// this many times.
    pub fn stays_in_range(
        &mut self,
        recurrence: Expr,
        signed: bool,
        steps: u64,
        state: &State<'_>,
        backedges: &[u64],
    ) -> Option<bool> {
        let expression = &self.expressions.scev.expressions[recurrence];
        let (&[start, step], bits) = (&expression.operands[..], expression.bits) else { return None };
        let start = &self.value(start, state, backedges)?.clone();
        let step = self.value(step, state, backedges)?;
        Some((BigInt::read(start, bits, signed) + BigInt::signed(step, bits) * steps).fits(bits, signed))
    }
}

/// The first flag that is broken by an exact result, which `exact` gives as signed or unsigned.
fn broken_flag<N: Exact>(expression: &Expression, exact: impl Fn(bool) -> N) -> Broken {
    let breaks = |signed: bool| !exact(signed).fits(expression.bits, signed);
    if expression.no_unsigned_wrap && breaks(false) {
        Some("nuw")
    } else {
        (expression.no_signed_wrap && breaks(true)).then_some("nsw")
    }
}

#[inline(always)]
fn affine<N: Exact>(expression: &Expression, start: &Value, step: &Value, iteration: u64) -> (Value, Broken) {
    let bits = expression.bits;
    let distance = |signed: bool| N::read(step, bits, signed).times(iteration.into());
    let exact = |signed: bool| N::read(start, bits, signed) + distance(signed);
    let laps = || (expression.no_self_wrap && !distance(true).abs().fits(bits, false)).then_some("nw");
    (exact(false).wrapped(bits), broken_flag(expression, exact).or_else(laps))
}

/// The sum of each operand times the iteration choose its position.
fn polynomial<'v>(operands: impl Iterator<Item = &'v Value>, iteration: u64) -> BigInt {
    let (mut sum, mut choose) = (BigInt::ZERO, BigInt::from(1));
    for (position, operand) in (0..=iteration).zip(operands) {
        sum += BigInt::unsigned(operand) * &choose;
        choose = choose * (iteration - position) / (position + 1);
    }
    sum
}

#[inline(always)]
fn fold<'v, N: Exact>(
    expression: &Expression,
    operands: impl Iterator<Item = &'v Value> + Clone,
) -> Option<(Value, Broken)> {
    let bits = expression.bits;
    let all = |signed: bool| operands.clone().map(move |operand| N::read(operand, bits, signed));
    let exact = |signed: bool| match expression.kind {
        Kind::Add => all(signed).fold(N::zero(), |sum, term| sum + term),
        _ => all(signed).fold(N::one(), N::times),
    };
    let result = match expression.kind {
        Kind::Add | Kind::Mul => return Some((exact(false).wrapped(bits), broken_flag(expression, exact))),
        Kind::UDiv => all(false).next()? / all(false).nth(1).filter(|divisor| !divisor.is_zero())?,
        Kind::UMax => all(false).max()?,
        Kind::SMax => all(true).max()?,
        Kind::UMin | Kind::SequentialUMin => all(false).min()?,
        Kind::SMin => all(true).min()?,
        _ => return None,
    };
    Some((result.wrapped(bits), None))
}
