//! Builds SSA form while the code is written in order. Each edge remembers the variables and
//! the available values at its source; a block merges them when it is entered. That keeps the IR
//! valid whatever edges the other files add.

use super::aims::Aim;
use super::dice::Dice;
use super::loops::OpenLoop;
use std::fmt::{self, Write};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Type {
    Int(u8),
    Pointer,
}

pub const BOOL: Type = Type::Int(1);
pub const I32: Type = Type::Int(32);
pub const I64: Type = Type::Int(64);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Name {
    Local(u32),
    Number(i64),
    /// An argument or a global, with its sigil.
    Fixed(&'static str),
}

/// What is known of a value on small inputs, which steers runs away from undefined behaviour.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Size {
    /// Fit to be an index or a bound.
    Small,
    Any,
    /// May be poison, so unfit for a branch or an address.
    Risky,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Value {
    pub ty: Type,
    pub name: Name,
    pub size: Size,
}

impl Value {
    pub fn number(ty: Type, number: i64) -> Self {
        Self { ty, name: Name::Number(number), size: Size::Small }
    }

    pub fn fixed(ty: Type, name: &'static str) -> Self {
        Self { ty, name: Name::Fixed(name), size: Size::Small }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(bits) => write!(formatter, "i{bits}"),
            Self::Pointer => formatter.write_str("ptr"),
        }
    }
}

/// `{value}` is the operand, and `{value:#}` has its type in front.
impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if formatter.alternate() {
            write!(formatter, "{} ", self.ty)?;
        }
        match (self.name, self.ty) {
            (Name::Local(number), _) => write!(formatter, "%v{number}"),
            (Name::Number(number), BOOL) => write!(formatter, "{}", number != 0),
            (Name::Number(number), _) => write!(formatter, "{number}"),
            (Name::Fixed(name), _) => formatter.write_str(name),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Label(pub usize);

impl fmt::Display for Label {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "%b{}", self.0)
    }
}

#[derive(Clone, Default)]
pub struct Scope {
    /// The current value of each variable. Loops add theirs at the end, and take them off again.
    pub variables: Vec<Value>,
    /// Values that dominate this point, oldest first.
    pub pool: Vec<Value>,
}

pub struct Edge {
    pub from: Label,
    pub scope: Scope,
    pub is_dead: bool,
}

#[derive(Default)]
pub struct Block {
    pub incoming: Vec<Edge>,
    /// Each phi, with the variable that it merges.
    pub phis: Vec<(Value, usize)>,
    pub text: String,
    pub is_dead: bool,
    /// Of a header: the values that some variables take on any backedge.
    pub steps: Vec<(usize, Value)>,
    /// Of a header: the metadata for its backedges.
    pub loop_id: Option<usize>,
}

macro_rules! features {
    ($($feature:ident $percent:literal,)*) => {
        /// What a case may contain. Switching most off lets the rest meet each other more often.
        pub struct Features { $(pub $feature: bool,)* }

        impl Features {
            fn roll(dice: &mut Dice<'_, '_>) -> Self {
                Self { $($feature: dice.percent($percent),)* }
            }
        }
    };
}

features! {
    nests 55, unrotated 45, guards 40, backedges 25, shared_latches 20, side_exits 45, far_exits 50, branches 50,
    switches 20, constant_branches 25, unreachable 8, irreducible 5, loose_forms 30, lcssa 70,
    memory 80, aliasing 50, calls 25, transfers 10, ordered 8, invokes 4, locals 15,
    widths 45, flags 65, selects 30, overflow 12, division 15, wrapping 22, assumes 8, live_outs 60,
    debug 3, loop_ids 15, misplaced_ids 25, profile 6,
}

pub struct Builder<'a, 'b> {
    pub dice: Dice<'a, 'b>,
    pub aim: &'static Aim,
    pub features: Features,
    pub blocks: Vec<Block>,
    /// The blocks in the order in which they were entered.
    pub layout: Vec<Label>,
    pub current: Label,
    pub scope: Scope,
    pub loops: Vec<OpenLoop>,
    pub metadata: Vec<String>,
    pub locals: u32,
    /// How many more statements may be written.
    pub budget: usize,
    pub landing_pad: Option<Label>,
}

/// Writes an instruction and gives its value.
macro_rules! emit {
    ($builder:expr, $ty:expr, $size:expr, $($text:tt)*) => {{
        let (ty, size) = ($ty, $size);
        $builder.instruction(ty, size, format_args!($($text)*))
    }};
}

/// Writes lines as they are, but for `$`, which becomes a suffix of their own.
macro_rules! lines {
    ($builder:expr, $($text:tt)*) => { $builder.snippet(&format!($($text)*)) };
}

pub(super) use {emit, lines};

impl<'a, 'b> Builder<'a, 'b> {
    pub fn new(mut dice: Dice<'a, 'b>, aim: &'static Aim) -> Self {
        let mut features = Features::roll(&mut dice);
        features.profile |= aim.needs_profile && !dice.percent(15);
        Self {
            dice,
            aim,
            features,
            blocks: vec![Block::default()],
            layout: vec![Label(0)],
            current: Label(0),
            scope: Scope::default(),
            loops: Vec::new(),
            metadata: Vec::new(),
            locals: 0,
            budget: 0,
            landing_pad: None,
        }
    }

    pub fn local(&mut self, ty: Type, size: Size) -> Value {
        self.locals += 1;
        Value { ty, name: Name::Local(self.locals), size }
    }

    pub fn write(&mut self, text: fmt::Arguments<'_>) {
        let _ = writeln!(self.blocks[self.current.0].text, "  {text}");
    }

    pub fn instruction(&mut self, ty: Type, size: Size, text: fmt::Arguments<'_>) -> Value {
        let value = self.local(ty, size);
        self.write(format_args!("{value} = {text}"));
        if self.features.debug && self.dice.percent(30) {
            self.write(format_args!("  #dbg_value({value:#}, !103, !DIExpression(), !104)"));
        }
        self.scope.pool.push(value);
        value
    }

    pub fn snippet(&mut self, text: &str) {
        self.locals += 1;
        let text = text.replace('$', &format!(".{}", self.locals));
        text.lines().for_each(|line| self.write(format_args!("{}", line.trim())));
    }

    /// The number of a new metadata node, in which `!self` stands for the node.
    pub fn node(&mut self, text: &str) -> usize {
        let number = self.metadata.len();
        self.metadata.push(text.replace("!self", &format!("!{number}")));
        number
    }

    pub fn label(&mut self) -> Label {
        self.blocks.push(Block { text: String::with_capacity(256), ..Block::default() });
        Label(self.blocks.len() - 1)
    }

    /// Ends the current block with a terminator that has these successors.
    pub fn end(&mut self, text: fmt::Arguments<'_>, targets: &[Label]) {
        let id = targets.iter().find_map(|target| self.blocks[target.0].loop_id);
        match id {
            Some(id) => self.write(format_args!("{text}, !llvm.loop !{id}")),
            None => self.write(text),
        }
        for target in targets {
            let mut edge = Edge {
                from: self.current,
                scope: self.scope.clone(),
                is_dead: self.blocks[self.current.0].is_dead,
            };
            self.blocks[target.0]
                .steps
                .iter()
                .for_each(|&(variable, next)| edge.scope.variables[variable] = next);
            self.blocks[target.0].incoming.push(edge);
        }
    }

    pub fn jump(&mut self, to: Label) {
        self.end(format_args!("br label {to}"), &[to]);
    }

    pub fn branch(&mut self, condition: Value, yes: Label, no: Label) {
        let weights = if self.features.profile {
            self.dice.pick(&["", ", !prof !111", ", !prof !112", ", !prof !113"])
        } else {
            ""
        };
        self.end(format_args!("br {condition:#}, label {yes}, label {no}{weights}"), &[yes, no]);
    }

    /// Goes on in a block that has all its edges.
    pub fn enter(&mut self, label: Label) {
        self.enter_merging(label, |_| false);
    }

    /// Goes on in a block, with a phi for each variable that differs or that `needs_phi` names.
    /// Edges that come later may differ only in the latter.
    pub fn enter_merging(&mut self, label: Label, needs_phi: impl Fn(usize) -> bool) {
        self.current = label;
        self.layout.push(label);
        let incoming = std::mem::take(&mut self.blocks[label.0].incoming);
        let live: Vec<&Scope> =
            incoming.iter().filter(|edge| !edge.is_dead).map(|edge| &edge.scope).collect();
        self.blocks[label.0].is_dead = live.is_empty();
        // Nothing need dominate dead code, so it keeps whatever scope there is.
        if let Some(first) = live.first() {
            let shared = (0..first.pool.len())
                .take_while(|&at| live.iter().all(|other| other.pool.get(at) == first.pool.get(at)));
            self.scope.pool = first.pool[..shared.count()].to_vec();
            self.scope.variables.clear();
            // Edges out of two sibling loops end in those loops' own variables, which may not match.
            let is_common = |variable: &usize| {
                let ty = |scope: &Scope| scope.variables.get(*variable).map(|value| value.ty);
                ty(first).is_some() && incoming.iter().all(|edge| ty(&edge.scope) == ty(first))
            };
            for variable in (0..).take_while(is_common) {
                let mut value = first.variables[variable];
                if needs_phi(variable) || live.iter().any(|other| other.variables[variable] != value) {
                    let size =
                        live.iter().map(|other| other.variables[variable].size).fold(value.size, Size::or);
                    value = self.local(value.ty, size);
                    self.blocks[label.0].phis.push((value, variable));
                }
                self.scope.variables.push(value);
            }
        }
        self.blocks[label.0].incoming = incoming;
    }

    /// Branches, and goes on in the block that is taken when the condition is false.
    pub fn leave_if(&mut self, condition: Value, to: Label) {
        let next = self.label();
        self.branch(condition, to, next);
        self.enter(next);
    }

    /// Writes `body` so that it runs when the condition holds.
    pub fn when(&mut self, condition: Value, body: impl FnOnce(&mut Self)) {
        let (taken, join) = (self.label(), self.label());
        self.branch(condition, taken, join);
        self.enter(taken);
        body(self);
        self.jump(join);
        self.enter(join);
    }

    pub fn either(&mut self, condition: Value, mut body: impl FnMut(&mut Self, bool)) {
        let (yes, no, join) = (self.label(), self.label(), self.label());
        self.branch(condition, yes, no);
        for (side, label) in [(true, yes), (false, no)] {
            self.enter(label);
            body(self, side);
            self.jump(join);
        }
        self.enter(join);
    }
}

impl Size {
    pub fn or(self, other: Self) -> Self {
        if self > other { self } else { other }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_counters_of_sibling_loops_are_not_merged() {
        let mut bytes = arbitrary::Unstructured::new(&[]);
        let mut builder = Builder::new(Dice::new(&mut bytes), &super::super::aims::AIMS[0]);
        let join = builder.label();
        for (shared, own) in [(1, I32), (2, I64)] {
            builder.scope.variables = vec![Value::number(I32, shared), Value::number(own, 0)];
            builder.jump(join);
        }
        builder.enter(join);
        assert_eq!((builder.scope.variables.len(), builder.blocks[join.0].phis.len()), (1, 1));
    }
}
