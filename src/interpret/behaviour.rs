//! What a caller can see of a run, and whether one run is allowed where another was.

use super::memory::{Allocation, Byte};
use super::{Input, integer};
use crate::snapshot::{Function, Home, Object, Opcode, Value};
use std::borrow::Cow;

/// A volatile access, or a call that may do anything.
#[derive(Clone, Debug)]
pub struct Event {
    pub name: Box<str>,
    pub values: Vec<Value>,
}

#[derive(Clone, Debug)]
pub struct Behaviour {
    pub result: Value,
    pub events: Vec<Event>,
    pub(super) memory: Vec<(Object, Allocation)>,
    /// The run made a choice that the LangRef leaves open, so it is one behaviour of several.
    pub chose: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Result,
    Byte(Object, usize),
    Events,
}

/// The first way in which a later run is not allowed: where, what it was, and what it became.
#[derive(Debug, PartialEq)]
pub enum Comparison {
    Allowed,
    Differs(Place, String, String),
}

impl Place {
    pub fn describe(self, function: &Function) -> String {
        match self {
            Self::Result => "the result".to_owned(),
            Self::Events => "a call or volatile access".to_owned(),
            Self::Byte(object, at) => match object.home() {
                Home::Global(index) => format!("byte {at} of @{}", function.globals[index].name),
                Home::Argument(index) => format!("byte {at} of buffer {index}"),
                _ => unreachable!("a caller sees only globals and buffers"),
            },
        }
    }
}

/// Poison and undef allow anything, and a stack address may be anywhere. Whether a value that
/// became undef can really differ is not known, so that is not held against it.
fn allows(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Poison | Value::Undefined, _) | (_, Value::Undefined) => true,
        (Value::Lanes(lanes), _) => {
            let shared = if let Value::Lanes(others) = new { others.len() } else { lanes.len() };
            lanes.iter().take(shared).enumerate().all(|(index, lane)| allows(lane, new.lane(index)))
        }
        (Value::Pointer { object, .. }, _) if matches!(object.home(), Home::Stack(_)) => true,
        (Value::Pointer { address, .. }, _) => new.word() == Some(*address),
        _ => old == new,
    }
}

fn show(value: &Value, bits: u32) -> String {
    match value {
        Value::Poison => "poison".to_owned(),
        Value::Undefined | Value::Unmodelled => "undef".to_owned(),
        Value::Pointer { address, .. } => format!("{address:#x}"),
        Value::Lanes(lanes) => {
            format!("<{}>", lanes.iter().map(|lane| show(lane, bits)).collect::<Vec<_>>().join(", "))
        }
        number => integer::show(number, if bits == 0 { 65 } else { bits }),
    }
}

fn show_event(event: Option<&Event>) -> String {
    event.map_or("nothing".to_owned(), |event| {
        format!(
            "{}({})",
            event.name,
            event.values.iter().map(|value| show(value, 0)).collect::<Vec<_>>().join(", ")
        )
    })
}

impl Behaviour {
    /// The final bytes of an object, `None` where one is poison or undef.
    pub fn final_bytes(&self, function: &Function, input: &Input, object: Object) -> Option<Vec<Option<u8>>> {
        let Allocation { bytes, states, .. } = &*self.allocation(function, input, object)?;
        Some(
            bytes
                .iter()
                .zip(states)
                .map(|(&byte, &state)| (state == Byte::Defined).then_some(byte))
                .collect(),
        )
    }

    fn allocation(&self, function: &Function, input: &Input, object: Object) -> Option<Cow<'_, Allocation>> {
        match self.memory.iter().find(|(each, _)| *each == object) {
            Some((_, touched)) => Some(Cow::Borrowed(touched)),
            None => Allocation::initial(function, input, object).ok().map(Cow::Owned),
        }
    }

    /// `self` is a run of `function` that made no choice, and `later` one of its transformed self.
    pub fn compare(&self, later: &Self, function: &Function, input: &Input) -> Comparison {
        if !allows(&self.result, &later.result) {
            let end = function.instructions.iter().find(|each| each.opcode == Opcode::Ret);
            let bits = end.map_or(0, |end| function.type_of(end.operands[0]).scalar.bits());
            return Comparison::Differs(Place::Result, show(&self.result, bits), show(&later.result, bits));
        }
        // Instrumentation adds calls of functions that the original never named.
        let is_known = |event: &&Event| {
            event.name.starts_with("volatile ")
                || function.constants.iter().any(|each| each.function.as_deref() == Some(&event.name))
        };
        let events: Vec<&Event> = later.events.iter().filter(is_known).collect();
        for index in 0..self.events.len().max(events.len()) {
            let (old, new) = (self.events.get(index), events.get(index).copied());
            let agree = |(old, new): (&Event, &Event)| {
                old.name == new.name && old.values.iter().zip(&new.values).all(|(old, new)| allows(old, new))
            };
            if !old.zip(new).is_some_and(agree) {
                return Comparison::Differs(Place::Events, show_event(old), show_event(new));
            }
        }
        let touched = self.memory.iter().chain(&later.memory);
        let mut written: Vec<Object> =
            touched.filter(|(_, each)| each.written).map(|(object, _)| *object).collect();
        written.sort_unstable();
        written.dedup();
        written
            .into_iter()
            .find_map(|object| self.compare_object(later, function, input, object))
            .unwrap_or(Comparison::Allowed)
    }

    fn compare_object(
        &self,
        later: &Self,
        function: &Function,
        input: &Input,
        object: Object,
    ) -> Option<Comparison> {
        let (old, new) =
            (self.allocation(function, input, object)?, later.allocation(function, input, object)?);
        let bytes_of = |states: &[Byte]| states.iter().fold(0, |all, &state| all | state as u8);
        if old.bytes == new.bytes && bytes_of(&new.states) == 0 {
            return None;
        }
        let differs = |&at: &usize| match (old.states[at], new.states[at]) {
            (Byte::Defined, Byte::Defined) => old.bytes[at] != new.bytes[at],
            (Byte::Defined, Byte::Poison) => true,
            _ => false,
        };
        let at = (0..old.bytes.len()).find(differs)?;
        let now =
            if new.states[at] == Byte::Poison { "poison".to_owned() } else { new.bytes[at].to_string() };
        Some(Comparison::Differs(Place::Byte(object, at), old.bytes[at].to_string(), now))
    }
}
