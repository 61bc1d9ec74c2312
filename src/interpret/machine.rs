//! The run itself: control flow, fuel, and loads and stores.

use super::input::{BUFFER_BYTES, BUFFER_START};
use super::memory::{Memory, Span, stored_size};
use super::{Behaviour, Event, Input, Step, Stop, integer, required};
use crate::snapshot::{Claims, Function, Home, Instruction, Opcode, Operand, Scalar, Type, Value, flag};
use rustc_hash::FxHashMap;

/// Sees a run as it happens. What it sees proves nothing unless the run then returns.
pub trait Observer {
    /// Control is about to pass along an edge; the phis still hold their old values.
    fn edge(&mut self, _state: &State<'_>, _from: usize, _to: usize) {}
    fn executed(&mut self, _state: &State<'_>, _instruction: usize) {}
    fn accessed(&mut self, _instruction: usize, _address: u64, _size: u64, _writes: bool) {}
}

impl Observer for () {}

/// The latest value of each argument and instruction.
pub struct State<'a> {
    pub function: &'a Function,
    arguments: Vec<Value>,
    values: Vec<Value>,
}

impl State<'_> {
    #[inline(always)]
    pub fn get(&self, operand: Operand) -> &Value {
        match operand {
            Operand::Instruction(index) => &self.values[index as usize],
            Operand::Argument(index) => &self.arguments[index as usize],
            Operand::Constant(index) => &self.function.constants[index as usize].value,
        }
    }
}

pub(super) struct Machine<'a, O> {
    pub state: State<'a>,
    pub memory: Memory<'a>,
    pub events: Vec<Event>,
    /// The run made a choice that the LangRef leaves open, so it is one behaviour of several.
    pub chose: bool,
    observer: &'a mut O,
    current: usize,
    /// The type tag under which each byte was accessed, if it had one.
    tags: FxHashMap<u64, u64>,
    fuel: usize,
}

/// The next values of a block's phis: the plain integers, and the rest.
type Incoming = (Vec<(usize, u64)>, Vec<(usize, Value)>);

/// Runs at most `fuel` instructions.
pub fn run(
    function: &Function,
    input: &Input,
    fuel: usize,
    observer: &mut impl Observer,
) -> Result<Behaviour, Stop> {
    if function.claims.has(flag::UNMODELLED) {
        return Err(Stop::Unmodelled("this data layout or function attribute"));
    }
    let arguments = function.arguments.iter().enumerate().map(|(index, argument)| {
        if argument.claims.has(flag::UNMODELLED)
            || argument.needed_bytes > BUFFER_START.min(BUFFER_BYTES - 2 * BUFFER_START)
        {
            return Err(Stop::Unmodelled("an argument's attributes"));
        }
        constrain(input.value(function, index), argument.claims, argument.ty)
    });
    let state = State {
        function,
        arguments: arguments.collect::<Step<_>>()?,
        values: vec![Value::Poison; function.instructions.len()],
    };
    let memory = Memory::new(function, input);
    let mut machine = Machine {
        state,
        memory,
        events: Vec::new(),
        chose: false,
        observer,
        current: 0,
        tags: FxHashMap::default(),
        fuel,
    };
    let result = machine.run_to_return()?;
    Ok(Behaviour { result, events: machine.events, memory: machine.memory.shared, chose: machine.chose })
}

/// Applies what attributes and metadata promise of a value.
#[inline(always)]
fn constrain(value: Value, claims: Claims, ty: Type) -> Step {
    if claims.has(flag::RANGE | flag::NON_NULL | flag::NO_UNDEF) {
        hold_to(value, claims, ty)
    } else {
        Ok(value)
    }
}

fn hold_to(value: Value, claims: Claims, ty: Type) -> Step {
    let (low, high) = (Value::Int(claims.range.0), Value::Int(claims.range.1));
    let lane = |lane: &Value| match lane.word() {
        Some(0) if claims.has(flag::NON_NULL) => Value::Poison,
        Some(_) if claims.has(flag::RANGE) && !integer::within(lane, ty.scalar.bits(), &low, &high) => {
            Value::Poison
        }
        _ => lane.clone(),
    };
    let value = match &value {
        Value::Lanes(lanes) => Value::Lanes(lanes.iter().map(lane).collect()),
        scalar => lane(scalar),
    };
    match value {
        _ if !claims.has(flag::NO_UNDEF) || value.is_defined() => Ok(value),
        Value::Poison => Err(Stop::UndefinedBehaviour("poison where noundef is promised")),
        _ => Err(Stop::Unmodelled("undef where noundef is promised")),
    }
}

impl<'a, O: Observer> Machine<'a, O> {
    #[inline(always)]
    pub fn operand(&self, instruction: &Instruction, index: usize) -> &Value {
        self.state.get(instruction.operands[index])
    }

    #[inline(always)]
    pub fn operand_type(&self, instruction: &Instruction, index: usize) -> Type {
        self.state.function.type_of(instruction.operands[index])
    }

    fn run_to_return(&mut self) -> Step {
        let function = self.state.function;
        let has_unmodelled =
            function.constants.iter().any(|each| each.value == Value::Unmodelled && each.function.is_none());
        let screens = has_unmodelled || function.constants.iter().any(|each| each.function.is_some());
        let (mut block, mut next, mut incoming) = (0, 0, Incoming::default());
        loop {
            let range = &function.blocks[block].instructions;
            self.fuel = self.fuel.checked_sub(range.len()).ok_or_else(|| self.run_dry(block))?;
            for index in next..range.end {
                let instruction = &function.instructions[index];
                let word = self.on_words(instruction);
                if instruction.claims.has(flag::UNMODELLED)
                    || (screens && word.is_none() && self.has_unmodelled_operand(instruction))
                {
                    let is_call = matches!(instruction.opcode, Opcode::Call | Opcode::Invoke);
                    return Err(Stop::Unmodelled(if is_call {
                        "this kind of call"
                    } else {
                        "a constant or metadata"
                    }));
                }
                if let Some(word) = word {
                    self.state.values[index].set_int(word);
                } else if index + 1 < range.end || instruction.opcode == Opcode::Invoke {
                    self.current = index;
                    match constrain(self.execute(instruction)?, instruction.claims, instruction.ty)? {
                        Value::Int(word) => self.state.values[index].set_int(word),
                        Value::Pointer { address, object } => {
                            self.state.values[index] = Value::Pointer { address, object }
                        }
                        Value::Poison => self.state.values[index] = Value::Poison,
                        value => self.state.values[index] = value,
                    }
                } else {
                    break;
                }
                self.observer.executed(&self.state, index);
            }
            let end = function.terminator(block);
            if end.opcode == Opcode::Ret {
                return self.finish(end);
            }
            let to = function.blocks[block].successors[self.successor(end)?];
            self.observer.edge(&self.state, block, to);
            next = self.enter(block, to, &mut incoming)?;
            block = to;
        }
    }

    /// A branch on a constant or an argument goes the same way for the whole run.
    #[cold]
    fn run_dry(&self, from: usize) -> Stop {
        let function = self.state.function;
        let (mut seen, mut pending) = (vec![false; function.blocks.len()], vec![from]);
        while let Some(block) = pending.pop() {
            let (end, successors) = (function.terminator(block), &function.blocks[block].successors);
            if successors.is_empty() {
                return Stop::OutOfFuel;
            }
            let is_fixed = matches!(end.opcode, Opcode::Br | Opcode::Switch)
                && matches!(end.operands.first(), Some(Operand::Constant(_) | Operand::Argument(_)));
            let ways = match is_fixed.then(|| self.successor(end)) {
                Some(Ok(only)) => &successors[only..=only],
                _ => successors,
            };
            pending.extend(ways.iter().filter(|&&to| !std::mem::replace(&mut seen[to], true)));
        }
        Stop::NeverReturns
    }

    fn has_unmodelled_operand(&self, instruction: &Instruction) -> bool {
        let is_call = matches!(instruction.opcode, Opcode::Call | Opcode::Invoke);
        let operands = &instruction.operands[..instruction.operands.len() - usize::from(is_call)];
        let is_annotation =
            || self.state.function.callee(instruction).is_some_and(super::intrinsic::is_annotation);
        operands.iter().any(|&operand| matches!(self.state.get(operand), Value::Unmodelled))
            && !is_annotation()
    }

    fn finish(&mut self, end: &Instruction) -> Step {
        let claims = self.state.function.claims;
        match end.operands.first() {
            _ if claims.has(flag::NO_RETURN) => {
                Err(Stop::UndefinedBehaviour("return from a noreturn function"))
            }
            Some(&result) => constrain(self.state.get(result).clone(), claims, self.operand_type(end, 0)),
            None => Ok(Value::Int(0)),
        }
    }

    #[inline(always)]
    fn successor(&self, end: &Instruction) -> Step<usize> {
        match end.opcode {
            Opcode::Br if !end.operands.is_empty() => {
                Ok(usize::from(required(self.operand(end, 0), "branch on poison")? == 0))
            }
            // The functions that a run calls never throw.
            Opcode::Br | Opcode::Invoke => Ok(0),
            Opcode::Switch => {
                let chosen = required(self.operand(end, 0), "branch on poison")?;
                Ok((1..end.operands.len())
                    .find(|&case| self.operand(end, case).word() == Some(chosen))
                    .unwrap_or(0))
            }
            Opcode::Unreachable => Err(Stop::UndefinedBehaviour("unreachable reached")),
            _ => Err(Stop::Unmodelled("this terminator")),
        }
    }

    /// Sets a block's phis all at once, and gives the index of the instruction after them.
    fn enter(&mut self, from: usize, to: usize, incoming: &mut Incoming) -> Step<usize> {
        let function = self.state.function;
        let first = function.blocks[to].instructions.start;
        let phis = function.instructions[first..].iter().take_while(|each| each.opcode == Opcode::Phi);
        let (words, others) = incoming;
        for (phi, index) in phis.zip(first..) {
            let edge = phi.details.iter().position(|&block| block == from as u64).unwrap_or_default();
            match (self.operand(phi, edge), phi.ty.scalar) {
                (&Value::Int(word), Scalar::Int(_)) => words.push((index, word)),
                (Value::Unmodelled, _) => return Err(Stop::Unmodelled("a constant or metadata")),
                (value, _) => others.push((index, self.float_result(phi, value.clone()))),
            }
        }
        let end = first + words.len() + others.len();
        words.drain(..).for_each(|(phi, word)| self.state.values[phi].set_int(word));
        while let Some((phi, value)) = others.pop() {
            self.state.values[phi] = value;
        }
        (first..end).for_each(|phi| self.observer.executed(&self.state, phi));
        Ok(end)
    }

    #[inline(always)]
    fn execute(&mut self, instruction: &'a Instruction) -> Step {
        let volatile = instruction.claims.has(flag::VOLATILE);
        match instruction.opcode {
            Opcode::Load => {
                let pointer = self.operand(instruction, 0).clone();
                if volatile {
                    self.events.push(Event { name: "volatile load".into(), values: vec![pointer.clone()] });
                }
                self.load(&pointer, instruction.ty, instruction.details[0])
            }
            Opcode::Store => {
                let [value, pointer] = [0, 1].map(|index| self.operand(instruction, index).clone());
                self.store(&pointer, self.operand_type(instruction, 0), instruction.details[0], &value)?;
                if volatile {
                    self.events.push(Event { name: "volatile store".into(), values: vec![pointer, value] });
                }
                Ok(Value::Poison)
            }
            Opcode::AtomicRmw => self.update(instruction),
            Opcode::Alloca => {
                let count = required(self.operand(instruction, 0), "alloca of poison size")?;
                self.memory.allocate(count.saturating_mul(instruction.details[0]))
            }
            Opcode::Gep if instruction.ty == (Type { scalar: Scalar::Pointer, lanes: 0 }) => {
                self.offset_pointer(instruction, 0)
            }
            Opcode::Fence => Ok(Value::Poison),
            Opcode::Call | Opcode::Invoke => self.call(instruction),
            _ => self.compute(instruction),
        }
    }

    fn update(&mut self, instruction: &Instruction) -> Step {
        let [pointer, operand] = [0, 1].map(|index| self.operand(instruction, index).clone());
        let (ty, alignment) = (instruction.ty, instruction.details[0]);
        let old = self.load(&pointer, ty, alignment)?;
        let combined =
            |opcode: Opcode| integer::binary(opcode, Claims::default(), ty.scalar.bits(), &old, &operand);
        let new = match instruction.details[1] {
            0 => operand.clone(),
            1 => combined(Opcode::Add)?,
            2 => combined(Opcode::Sub)?,
            3 => combined(Opcode::And)?,
            5 => combined(Opcode::Or)?,
            6 => combined(Opcode::Xor)?,
            _ => return Err(Stop::Unmodelled("this atomicrmw")),
        };
        self.store(&pointer, ty, alignment, &new)?;
        Ok(old)
    }

    pub fn span(&mut self, pointer: &Value, size: u64, alignment: u64, writes: bool) -> Step<Span<'_>> {
        let span = self.memory.span(pointer, size, alignment, writes)?;
        self.fuel = self.fuel.saturating_sub(size as usize / 64);
        let (access, address) =
            (&self.state.function.instructions[self.current], pointer.word().unwrap_or_default());
        if access.claims.has(flag::TYPED_ACCESS) && matches!(access.opcode, Opcode::Load | Opcode::Store) {
            // Two tags may say that their accesses never meet, which would make this run undefined.
            let tag = access.details[1];
            if (address..address + size).any(|byte| *self.tags.entry(byte).or_insert(tag) != tag) {
                return Err(Stop::Unmodelled("one place accessed as two types"));
            }
        }
        self.observer.accessed(self.current, address, size, writes);
        Ok(span)
    }

    pub fn load(&mut self, pointer: &Value, ty: Type, alignment: u64) -> Step {
        Ok(self.span(pointer, stored_size(ty)?, alignment, false)?.read(ty))
    }

    pub fn store(&mut self, pointer: &Value, ty: Type, alignment: u64, value: &Value) -> Step<()> {
        if ty.scalar == Scalar::Pointer {
            (0..ty.lanes.max(1)).for_each(|lane| self.reveal(value.lane(lane as usize)));
        }
        self.span(pointer, stored_size(ty)?, alignment, true)?.write(ty, value)
    }

    /// Where a stack object lies is a choice, which matters once its address is looked at.
    pub fn reveal(&mut self, pointer: &Value) {
        self.chose |=
            matches!(pointer, Value::Pointer { object, .. } if matches!(object.home(), Home::Stack(_)));
    }
}
