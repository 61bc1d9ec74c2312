//! What is remembered of the function that passes are running on, and one check of it.

use super::outcome::{Clock, Graph, Phase};
use crate::case::{Position, Query, Warm};
use crate::llvm::ir::Function;
use crate::llvm::{Analyses, Module, Reader};
use crate::oracle::{self, Promises, Recompute, Runs, Subject, Verdicts};
use crate::snapshot::{Caches, Key, Shape, Snapshot};
use std::cell::RefCell;
use std::rc::Rc;

pub struct Tracked<'m> {
    pub function: Function<'m>,
    pub name: String,
    reader: RefCell<Reader<'m>>,
    words: Vec<u64>,
    /// The function as it was when last checked.
    pub snapshot: Rc<Snapshot>,
    pub first: Rc<Snapshot>,
    pub runs: Runs,
}

/// Answers the oracles' questions from LLVM.
struct Asker<'a, 'm, 'p> {
    cached: &'a Analyses<'m>,
    reader: &'a RefCell<Reader<'m>>,
    clock: RefCell<&'a mut Clock<'p>>,
}

impl Asker<'_, '_, '_> {
    fn rebuilt(&self, warm_up: &[Warm]) -> Caches {
        let clock = &mut self.clock.borrow_mut();
        let resumed = clock.enter(Phase::Recomputing);
        let mut fresh = self.cached.recomputed();
        for warm in warm_up {
            fresh.require(warm.query);
            fresh.warm(warm, None);
        }
        let caches = fresh.copy(&mut self.reader.borrow_mut());
        drop(fresh);
        clock.enter(resumed);
        caches
    }
}

impl Recompute for Asker<'_, '_, '_> {
    fn caches(&self, queries: &[Query]) -> Caches {
        self.rebuilt(&Warm::each(&Position::Start, queries.iter().copied()))
    }

    fn name(&self, key: Key) -> String {
        self.reader.borrow().name(key)
    }

    fn running(&self, is_running: bool) {
        self.clock.borrow_mut().enter(if is_running { Phase::Interpreting } else { Phase::Oracles });
    }
}

/// The function must be valid, and unchanged since the words were copied.
fn snapshot<'m>(
    analyses: &Analyses<'m>,
    reader: &mut Reader<'m>,
    words: &[u64],
    earlier: Option<&Snapshot>,
    clock: &mut Clock<'_>,
) -> Rc<Snapshot> {
    clock.enter(Phase::Snapshots);
    let function = reader.function(words);
    let shape = match earlier.filter(|earlier| earlier.function.has_graph_of(&function)) {
        Some(earlier) => earlier.shape.clone(),
        None => {
            clock.enter(Phase::Recomputing);
            let fresh = analyses.recomputed();
            clock.enter(Phase::Snapshots);
            let (tree, loops) =
                fresh.dominators().zip(fresh.loops()).expect("recomputed analyses hold both trees");
            Rc::new(Shape::new(&function, &tree, &loops))
        }
    };
    Rc::new(Snapshot { function, shape })
}

pub struct Check<'a> {
    /// The function's words, if it has changed.
    pub words: Option<Vec<u64>>,
    pub promises: Promises,
    /// Judge rebuilt analyses, given these queries, in place of the caches.
    pub rebuilt_with: Option<&'a [Warm]>,
}

impl<'m> Tracked<'m> {
    pub fn new(
        module: &'m Module,
        function: Function<'m>,
        analyses: &Analyses<'m>,
        runs: u8,
        clock: &mut Clock<'_>,
    ) -> Self {
        clock.enter(Phase::Snapshots);
        let (mut reader, words) = (Reader::new(module), analyses.function_words());
        let snapshot = snapshot(analyses, &mut reader, &words, None, clock);
        clock.enter(Phase::Interpreting);

        Self {
            function,
            name: function.as_value().name(),
            reader: RefCell::new(reader),
            words,
            runs: Runs::of(&snapshot, runs),
            first: snapshot.clone(),
            snapshot,
        }
    }

    /// The function's words, if they are not those of the snapshot.
    pub fn changed_words(&self, analyses: &Analyses<'m>) -> Option<Vec<u64>> {
        Some(analyses.function_words()).filter(|words| *words != self.words)
    }

    pub fn check_input(&self, cached: &Analyses<'m>, clock: &mut Clock<'_>, verdicts: &mut Verdicts) {
        let llvm = &Asker { cached, reader: &self.reader, clock: RefCell::new(clock) };
        let (now, caches) = (&*self.snapshot, &Caches::default());
        oracle::judge_input(
            &Subject { now, before: now, first: now, caches, promises: Promises::default(), llvm },
            verdicts,
        );
    }

    /// Gives the snapshot before the step, if there is a new one.
    pub fn check(
        &mut self,
        cached: &Analyses<'m>,
        check: Check<'_>,
        clock: &mut Clock<'_>,
        verdicts: &mut Verdicts,
    ) -> Option<Rc<Snapshot>> {
        let before = check.words.map(|words| {
            self.words = words;
            let now = snapshot(cached, self.reader.get_mut(), &self.words, Some(&self.snapshot), clock);
            std::mem::replace(&mut self.snapshot, now)
        });
        clock.enter(Phase::Snapshots);
        let mut caches = cached.copy(self.reader.get_mut());
        clock.enter(Phase::Oracles);
        let llvm = &Asker { cached, reader: &self.reader, clock: RefCell::new(clock) };
        if let Some(warm_up) = check.rebuilt_with {
            caches = llvm.rebuilt(warm_up);
        }
        let now = &self.snapshot;
        let subject = Subject {
            now,
            before: before.as_ref().unwrap_or(now),
            first: &self.first,
            caches: &caches,
            promises: check.promises,
            llvm,
        };
        oracle::judge(&subject, &mut self.runs, verdicts);
        before
    }
}

/// The CFG of a function that is valid IR.
pub fn graph(function: Function<'_>) -> Graph {
    let blocks = function.blocks();
    let index = |successor| blocks.iter().position(|block| *block == successor);
    blocks
        .iter()
        .map(|block| {
            (block.as_value().as_operand(), block.successors().into_iter().filter_map(index).collect())
        })
        .collect()
}
