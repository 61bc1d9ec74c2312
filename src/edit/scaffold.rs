//! Adds random code that leaves the function's own work alone, but makes `print<scalar-evolution>`
//! ask for dispositions which it otherwise would not. SCEV asks where a value lies in three places:
//!
//! - at a loop's header, when the value is added to that loop's counter;
//! - at a join, when it tries to read a phi as a `select`;
//! - at a phi's predecessors, when the phi and the value bound a guarded loop.

use super::Picker;
use super::functions::uncalled;
use super::names::headers;
use super::probes::{MOST_INSTRUCTIONS, around};
use crate::interpret::integer::predicate;
use crate::llvm::Module;
use crate::llvm::ir::{Block, Function, Type, Value};
use crate::snapshot::Scalar;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

struct Scaffold<'m> {
    function: Function<'m>,
    word: Type<'m>,
    /// A new argument, to load values from that SCEV knows nothing of.
    memory: Value<'m>,
    /// A condition to stand in until the real one is made.
    undecided: Value<'m>,
    /// The phi that was added last.
    phi: Option<Value<'m>>,
    /// Where the latest guard's two ways meet.
    join: Option<Block<'m>>,
    random: Xoshiro256PlusPlus,
}

pub fn add(module: &Module, picker: &mut Picker) {
    let small = uncalled(module).into_iter().filter(|each| each.instructions().len() <= MOST_INSTRUCTIONS);
    for function in picker.among(small) {
        let function =
            function.reshape(&function.arguments(), Some(module.pointer()), function.result_type());
        let Some(&memory) = function.arguments().last() else { continue };
        let mut random = Xoshiro256PlusPlus::seed_from_u64(picker.variation as u64);
        // A cast of a comparison would be printed, with its loop dispositions, and the verifier
        // would complain of those first.
        let word = module.integer(if random.random_ratio(1, 4) { 1 } else { 32 });
        let undecided = module.boolean().placeholder();
        let mut scaffold = Scaffold { function, word, memory, undecided, phi: None, join: None, random };
        let [counter, merge, plain, bounded, sums]: [fn(&mut _) -> _; 5] = [
            Scaffold::counter,
            Scaffold::merge,
            Scaffold::plain_loop,
            Scaffold::loop_from_phi,
            Scaffold::sums,
        ];
        let plans: [&[_]; 8] = [
            &[counter, sums],
            &[plain, sums],
            &[merge],
            &[merge, sums],
            &[plain, merge],
            &[merge, bounded],
            &[merge, bounded],
            &[plain, merge, bounded],
        ];
        for part in scaffold.one_of(&plans).unwrap_or_default() {
            part(&mut scaffold);
        }
    }
}

impl<'m> Scaffold<'m> {
    fn one_of<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.choose(&mut self.random).copied()
    }

    /// The instructions that others can be put before.
    fn places(&self) -> Vec<Value<'m>> {
        let mut places = self.function.instructions();
        places.retain(|each| !each.is_phi());
        places
    }

    fn predecessors(&self, of: Block<'m>) -> Vec<Block<'m>> {
        let edges =
            |block: Block<'m>| block.successors().into_iter().filter(|to| *to == of).map(move |_| block);
        self.function.blocks().into_iter().flat_map(edges).collect()
    }

    fn dominating(&self, place: Value<'m>) -> Vec<Value<'m>> {
        let own = place.block();
        let above =
            self.function.blocks().into_iter().filter(|&block| block != own && !around(block).contains(&own));
        let earlier = own.instructions().into_iter().take_while(|each| *each != place);
        above.flat_map(Block::instructions).chain(earlier).collect()
    }

    /// A word that is available at a place: one of the function's values, or a new load.
    fn value(&mut self, place: Value<'m>) -> Value<'m> {
        let mut above = self.dominating(place);
        let mut values = above.clone();
        values.retain(|each| {
            !each.is_terminator() && matches!(each.ty().scalar(), Some(Scalar::Int(_) | Scalar::Pointer))
        });
        if let Some(value) = self.one_of(&values).filter(|_| self.random.random()) {
            return place.insert_cast(value, self.word);
        }
        above.retain(|each| !each.is_phi());
        let at = self.one_of(&above).filter(|_| self.random.random()).unwrap_or(place);
        // No pass deletes a volatile load, but some leave its loop alone.
        at.insert_load(self.word, self.memory, self.random.random())
    }

    fn load(&self, place: Value<'m>) -> Value<'m> {
        place.insert_load(self.word, self.memory, false)
    }

    fn add_phi(
        &mut self,
        block: Block<'m>,
        mut input: impl FnMut(&mut Self, Value<'m>, Block<'m>) -> Value<'m>,
    ) {
        let phi = block.instructions()[0].insert_phi(self.word);
        let mut inputs: Vec<(Block<'m>, Value<'m>)> = Vec::new();
        for from in self.predecessors(block) {
            let same = inputs.iter().find(|(other, _)| *other == from).map(|(_, value)| *value);
            let value = same.unwrap_or_else(|| input(self, phi, from));
            phi.add_incoming(value, from);
            inputs.push((from, value));
        }
        self.phi = Some(phi);
    }

    fn add_counter(&mut self, header: Block<'m>, start: Value<'m>) -> Option<Value<'m>> {
        let (outside, one) = (around(header), self.word.number(1)?);
        let mut next = None;
        self.add_phi(header, |_, phi, from| {
            if outside.contains(&from) {
                start
            } else {
                *next.get_or_insert_with(|| header.terminator().insert_sum(phi, one))
            }
        });
        next
    }

    fn counter(&mut self) -> Option<()> {
        let (headers, mut blocks) = (headers(self.function), self.function.blocks());
        blocks.retain(|block| headers.contains(block));
        let header = self.one_of(&blocks)?;
        self.add_counter(header, self.word.number(0)?).map(drop)
    }

    fn merge(&mut self) -> Option<()> {
        let mut joins = self.function.blocks();
        joins.retain(|&block| self.predecessors(block).len() > 1);
        let join = self.join.filter(|_| self.random.random()).or_else(|| self.one_of(&joins))?;
        let (entry, beside, kind) = (self.function.blocks()[0], around(join), self.random.random_range(0..4));
        // Code on the way to the join may keep a pass from firing, and an invariant phi invites peeling.
        self.add_phi(join, |scaffold, _, from| match kind {
            0 if !beside.contains(&from) => scaffold.load(join.terminator()),
            0 | 1 => scaffold.load(entry.terminator()),
            _ => scaffold.value(from.terminator()),
        });
        Some(())
    }

    /// A place that the latest phi dominates, and that phi.
    fn below_phi(&mut self) -> Option<(Value<'m>, Value<'m>)> {
        let (phi, mut places) = (self.phi?, self.places());
        let beside = around(phi.block());
        places.retain(|place| !beside.contains(&place.block()));
        let ends =
            Vec::from_iter(places.iter().copied().filter(|place| place.block().successors().is_empty()));
        let end = self.one_of(&ends).filter(|_| self.random.random());
        Some((end.or_else(|| self.one_of(&places))?, phi))
    }

    fn plain_loop(&mut self) -> Option<()> {
        let (place, is_guarded) = (self.one_of(&self.places())?, self.random.random());
        self.add_loop(place, self.word.number(0)?, is_guarded)
    }

    fn loop_from_phi(&mut self) -> Option<()> {
        let (place, phi) = self.below_phi()?;
        self.add_loop(place, phi, true)
    }

    /// A loop with nothing but a counter.
    fn add_loop(&mut self, place: Value<'m>, start: Value<'m>, is_guarded: bool) -> Option<()> {
        let bound = if self.random.random() { self.load(place) } else { self.value(place) };
        let before = place.block();
        let guard = is_guarded.then(|| {
            let [left, right] = [self.load(place), self.load(place)];
            place.insert_compare(predicate::SLT, left, right)
        });
        // In simplified form, or a pass would work on this loop first.
        let [preheader, header, exit, after] = [(); 4].map(|()| place.split_block());
        if let Some(guard) = guard {
            before.end_with_branch(guard, preheader, after);
            self.join = Some(after);
        }
        header.end_with_branch(self.undecided, header, exit);
        let next = self.add_counter(header, start)?;
        let end = header.terminator();
        header.end_with_branch(end.insert_compare(predicate::SLT, next, bound), header, exit);
        Some(())
    }

    /// Adds the latest phi to a few values, and leaves the sums unused.
    fn sums(&mut self) -> Option<()> {
        let (below, phi) = self.below_phi()?;
        let place = if self.random.random() { below } else { phi.block().terminator() };
        for _ in 0..3 {
            let value = self.value(place);
            place.insert_sum(phi, value);
        }
        Some(())
    }
}
