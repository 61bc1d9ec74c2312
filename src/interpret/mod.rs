//! Runs a copy of a function on concrete inputs, tracking poison and undefined behaviour as the
//! LangRef defines them. What it does not model ends the run with a reason; it never guesses.
//! It knows nothing of caches: an [`Observer`] sees the run as it happens.

mod behaviour;
mod call;
mod caller;
mod float;
mod input;
pub mod integer;
mod intrinsic;
mod machine;
mod memory;
mod operation;

pub use behaviour::{Behaviour, Comparison, Event, Place};
pub use caller::{CALLEE, caller};
pub use input::{BUFFER_BYTES, Input};
pub use machine::{Observer, State, run};

use crate::snapshot::Value;

/// Why a run ended before its function returned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    UndefinedBehaviour(&'static str),
    Unmodelled(&'static str),
    OutOfFuel,
    /// Out of fuel in a place from which this input has no way to a return.
    NeverReturns,
}

type Step<T = Value> = Result<T, Stop>;

impl Stop {
    /// The name under which such runs are counted.
    pub fn reason(self) -> String {
        match self {
            Self::UndefinedBehaviour(_) => "run: undefined behaviour".to_owned(),
            Self::Unmodelled(what) => format!("run: no model of {what}"),
            Self::OutOfFuel | Self::NeverReturns => "run: out of fuel".to_owned(),
        }
    }
}

/// The bits of a value whose use is undefined behaviour if it is poison.
fn required(value: &Value, usage: &'static str) -> Step<u64> {
    match value {
        Value::Poison => Err(Stop::UndefinedBehaviour(usage)),
        Value::Wide(_) => Err(Stop::Unmodelled("a wide size or index")),
        other => other.word().ok_or(Stop::Unmodelled("a choice that depends on undef")),
    }
}

/// What an operation gives when an operand is not a plain value.
fn tainted(operands: &[&Value]) -> Option<Value> {
    if operands.iter().any(|operand| matches!(operand, Value::Poison)) {
        Some(Value::Poison)
    } else {
        operands.iter().any(|operand| matches!(operand, Value::Undefined)).then_some(Value::Undefined)
    }
}
