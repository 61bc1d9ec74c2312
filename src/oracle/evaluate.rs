//! Evaluates cached SCEV expressions at a point of a run.

use super::expressions::{Expressions, Leaf};
use crate::interpret::State;
use crate::interpret::integer::{self, Exact, exactly};
use crate::snapshot::{Expr, Expression, Kind, Value};
use num_bigint::BigInt;
use smallvec::SmallVec;

/// A recurrence's operands, or any expression's.
type Operands = SmallVec<[Value; 3]>;

pub struct Evaluator<'a> {
    expressions: &'a Expressions<'a>,
    /// Results are kept for as long as the stamp is the same.
    results: Vec<(u32, Option<Value>)>,
    stamp: u32,
    /// The expressions newly evaluated, each with the no-wrap flag that it broke, if any.
    pub evaluated: Vec<(Expr, Option<&'static str>)>,
}

impl<'a> Evaluator<'a> {
    pub fn new(expressions: &'a Expressions<'a>) -> Self {
        Self {
            expressions,
            results: vec![(0, None); expressions.anchors.len()],
            stamp: 1,
            evaluated: Vec::new(),
        }
    }

    pub fn forget(&mut self) {
        self.stamp += 1;
        self.evaluated.clear();
    }

    /// `None` where a part is poison or has no model. `backedges` counts them for each loop,
    /// since it was last entered.
    pub fn value(&mut self, index: Expr, state: &State<'_>, backedges: &[u64]) -> Option<Value> {
        let expression = &self.expressions.scev.expressions[index];
        if let Kind::Number(number) = &expression.kind {
            return Some(number.clone());
        }
        if self.results[index].0 != self.stamp {
            let result = self.compute(index, expression, state, backedges);
            self.evaluated.extend(result.as_ref().map(|(_, broken)| (index, *broken)));
            self.results[index] = (self.stamp, result.map(|(value, _)| value));
        }
        self.results[index].1.clone()
    }

    /// The latest value of an expression in [`Evaluator::evaluated`].
    pub fn latest(&self, index: Expr) -> &Value {
        self.results[index].1.as_ref().unwrap_or(&Value::Poison)
    }

    fn operands(
        &mut self,
        expression: &Expression,
        state: &State<'_>,
        backedges: &[u64],
    ) -> Option<Operands> {
        let mut operands = Operands::new();
        for &operand in &expression.operands {
            operands.push(self.value(operand, state, backedges)?);
            // A zero shields the operands after it, even from poison.
            if expression.kind == Kind::SequentialUMin
                && operands.last() == Some(&integer::from_signed(0, expression.bits))
            {
                break;
            }
        }
        Some(operands)
    }

    fn compute(
        &mut self,
        index: Expr,
        expression: &Expression,
        state: &State<'_>,
        backedges: &[u64],
    ) -> Option<(Value, Option<&'static str>)> {
        let plain = |value: &Value| match value {
            Value::Wide(_) => Some((value.clone(), None)),
            narrow => Some((Value::Int(narrow.word()?), None)),
        };
        let (bits, leaf) = (expression.bits, self.expressions.leaves[index]);
        match (&expression.kind, leaf, &expression.operands[..]) {
            (Kind::Symbol(_, value), ..) => return plain(value),
            (_, Leaf::Value(operand), _) => return plain(state.get(operand)),
            (_, Leaf::Loop(own), &[start, step]) => {
                let operands = [self.value(start, state, backedges)?, self.value(step, state, backedges)?];
                return Some(exactly!(bits, affine(expression, &operands, backedges[own])));
            }
            _ => {}
        }
        let operands = self.operands(expression, state, backedges)?;
        match (&expression.kind, leaf) {
            (_, Leaf::Loop(own)) => Some((polynomial(&operands, backedges[own]).wrapped(bits), None)),
            (Kind::Truncate | Kind::ZeroExtend | Kind::SignExtend | Kind::Address, _) => {
                let from = self.expressions.scev.expressions[expression.operands[0]].bits;
                Some((integer::resize(&operands[0], from, bits, expression.kind == Kind::SignExtend), None))
            }
            (Kind::Mul, _) if operands.len() > 2 => {
                exactly!(bits * operands.len() as u32 / 2, fold(expression, &operands))
            }
            _ => exactly!(bits, fold(expression, &operands)),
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
        let [start, step] = &self.operands(expression, state, backedges)?[..] else { return None };
        let bits = expression.bits;
        Some((BigInt::read(start, bits, signed) + BigInt::signed(step, bits) * steps).fits(bits, signed))
    }
}

/// The first flag that is broken by an exact result, which `exact` gives as signed or unsigned.
fn broken_flag<N: Exact>(expression: &Expression, exact: impl Fn(bool) -> N) -> Option<&'static str> {
    let breaks = |signed: bool| !exact(signed).fits(expression.bits, signed);
    if expression.no_unsigned_wrap && breaks(false) {
        Some("nuw")
    } else {
        (expression.no_signed_wrap && breaks(true)).then_some("nsw")
    }
}

fn affine<N: Exact>(
    expression: &Expression,
    operands: &[Value],
    iteration: u64,
) -> (Value, Option<&'static str>) {
    let bits = expression.bits;
    let distance = |signed: bool| N::read(&operands[1], bits, signed).times(iteration.into());
    let exact = |signed: bool| N::read(&operands[0], bits, signed) + distance(signed);
    let laps = || (expression.no_self_wrap && !distance(true).abs().fits(bits, false)).then_some("nw");
    (exact(false).wrapped(bits), broken_flag(expression, exact).or_else(laps))
}

/// The sum of each operand times the iteration choose its position.
fn polynomial(operands: &[Value], iteration: u64) -> BigInt {
    let (mut sum, mut choose) = (BigInt::ZERO, BigInt::from(1));
    for (position, operand) in (0..=iteration).zip(operands) {
        sum += BigInt::unsigned(operand) * &choose;
        choose = choose * (iteration - position) / (position + 1);
    }
    sum
}

fn fold<N: Exact>(expression: &Expression, operands: &[Value]) -> Option<(Value, Option<&'static str>)> {
    let bits = expression.bits;
    let all = |signed: bool| operands.iter().map(move |operand| N::read(operand, bits, signed));
    let exact = |signed: bool| match expression.kind {
        Kind::Add => all(signed).fold(N::zero(), |sum, term| sum + term),
        _ => all(signed).fold(N::one(), N::times),
    };
    let result = match expression.kind {
        Kind::Add | Kind::Mul => return Some((exact(false).wrapped(bits), broken_flag(expression, exact))),
        Kind::UDiv => {
            N::unsigned(&operands[0])
                / Some(N::unsigned(&operands[1])).filter(|divisor| !divisor.is_zero())?
        }
        Kind::UMax => all(false).max()?,
        Kind::SMax => all(true).max()?,
        Kind::UMin | Kind::SequentialUMin => all(false).min()?,
        Kind::SMin => all(true).min()?,
        _ => return None,
    };
    Some((result.wrapped(bits), None))
}
