//! Chooses inputs for a function and runs it on them after each step: once, both to hold the
//! caches against the run and to compare its behaviour with the run before the step.
//!
//! A change of behaviour is claimed only against a run that was the only one allowed. One that
//! froze poison, used fast-math or looked at a stack address proves nothing about the next.

use super::expressions::Expressions;
use super::witness::{About, Contradiction, Facts, Watch};
use super::{Rule, Subject, Verdicts};
use crate::case::Query;
use crate::finding::{Analysis, Evidence, Witness};
use crate::interpret::{Behaviour, Comparison, Input, Observer, Place, State, Stop, caller, run};
use crate::snapshot::{Instruction, Opcode, Operand, Scalar, Snapshot, Value, flag};
use std::collections::BTreeSet;

/// How many more inputs are tried when a count differs from its recomputation.
const SEARCH_INPUTS: u32 = 48;

#[derive(Default)]
pub struct Runs {
    /// Inputs that were free of undefined behaviour so far, each with its latest behaviour.
    kept: Vec<(Input, Behaviour)>,
    fuel: usize,
    /// Alias metadata in the input may make a run undefined in ways that the interpreter cannot see.
    trusts_memory: bool,
    pub entered_loop: bool,
    /// Why other runs ended early.
    pub stops: Vec<Stop>,
}

impl Runs {
    /// Seeks `wanted` runs that return after entering a loop.
    pub fn of(snapshot: &Snapshot, wanted: u8) -> Self {
        let (function, wanted) = (&snapshot.function, usize::from(wanted));
        // Enough for a nest of three loops that each run eight times; the thorough get more.
        let fuel = (500 * wanted).max(3000) + 20 * function.instructions.len();
        let mut runs =
            Self { fuel, trusts_memory: !function.mentions(flag::ALIAS_CLAIMS), ..Self::default() };
        let (facts, mut useful) = (Facts::new(snapshot, None, None), 0);
        let attempts = if function.arguments.is_empty() { wanted.min(3) } else { 2 * wanted };
        for number in 0..attempts as u32 {
            let (input, mut watch) = (Input::nth(function, number), Watch::new(&facts));
            match run(function, &input, fuel, &mut watch) {
                Ok(behaviour) => {
                    let entered = watch.entered.contains(&true);
                    runs.entered_loop |= entered;
                    useful += usize::from(entered || watch.entered.is_empty());
                    if entered || runs.kept.len() < wanted {
                        runs.kept.push((input, behaviour));
                    }
                }
                Err(stop) => runs.stops.push(stop),
            }
            let is_hopeless = runs.kept.is_empty()
                && runs.stops.iter().filter(|stop| !matches!(stop, Stop::UndefinedBehaviour(_))).count() > 5;
            if useful == wanted || is_hopeless {
                break;
            }
        }
        runs
    }

    pub fn is_empty(&self) -> bool {
        self.kept.is_empty()
    }

    /// Gives, for each loop, whether a run that returned left it.
    pub(super) fn check(
        &mut self,
        subject: &Subject<'_>,
        facts: &Facts<'_>,
        verdicts: &mut Verdicts,
    ) -> Vec<bool> {
        let mut ended = vec![false; subject.now.shape.loops.len()];
        let is_float_phi = |each: &Instruction| {
            each.opcode == Opcode::Phi && matches!(each.ty.scalar, Scalar::Float | Scalar::Double)
        };
        let is_reordered = subject.promises.may_reorder_floats
            && subject.before.function.instructions.iter().any(is_float_phi);
        for (input, earlier) in std::mem::take(&mut self.kept) {
            let mut watch = Watch::new(facts);
            // Transformed code may do the same work in more steps.
            let outcome = run(&subject.now.function, &input, 3 * self.fuel, &mut watch);
            let is_binding = self.trusts_memory
                && !is_reordered
                && !earlier.chose
                && !std::ptr::eq(subject.now, subject.before);
            if is_binding && !verdicts.has_wrong(|analysis| analysis == Analysis::Behaviour) {
                verdicts.count(Analysis::Behaviour, 1);
                self.compare(subject, &input, &earlier, &outcome, verdicts);
            }
            match outcome {
                Ok(behaviour) => {
                    ended.iter_mut().zip(&watch.ended).for_each(|(any, this)| *any |= this);
                    self.report(subject, facts, &input, watch, verdicts);
                    self.kept.push((input, behaviour));
                }
                Err(stop) => self.stops.push(stop),
            }
        }
        ended
    }

    /// One rule covers every kind of change, since where a wrong value ends up is chance.
    fn compare(
        &self,
        subject: &Subject<'_>,
        input: &Input,
        earlier: &Behaviour,
        later: &Result<Behaviour, Stop>,
        verdicts: &mut Verdicts,
    ) {
        let (before, now) = (&subject.before.function, &subject.now.function);
        let (place, old, new) = match later {
            Ok(later) => match earlier.compare(later, before, input) {
                Comparison::Allowed => return,
                Comparison::Differs(place, old, new) => (Some(place), old, new),
            },
            Err(Stop::UndefinedBehaviour(reason)) => {
                (None, "defined".to_owned(), format!("undefined ({reason})"))
            }
            Err(Stop::NeverReturns) => (None, "finite".to_owned(), "endless".to_owned()),
            Err(_) => return,
        };
        verdicts.report(Rule::Miscompile, 0, || {
            let (given, witness) = witness(subject, input, 0, old.clone(), new.clone());
            let what = place.map_or("the run".to_owned(), |place| place.describe(before));
            let text = format!("Before the pass, {given}, {what} is {old}; after it, {what} is {new}.");
            // A machine has no poison.
            let caller = place
                .filter(|_| new != "poison")
                .and_then(|place| caller([before, now], input, 3 * self.fuel, place, &old));
            let subjects =
                if new.contains("poison") { poisoned(subject, input, 3 * self.fuel) } else { Vec::new() };
            let lost_event =
                old.split_once('(').filter(|_| place == Some(Place::Events)).map(|(name, _)| name.to_owned());
            Evidence { text, subjects, witness: Some(witness), caller, lost_event, ..Evidence::default() }
        });
    }

    /// Tries many more inputs. Gives the loops that they entered, or `None` if no run returned.
    pub(super) fn search(
        &self,
        subject: &Subject<'_>,
        facts: &Facts<'_>,
        verdicts: &mut Verdicts,
    ) -> Option<Vec<bool>> {
        let (mut entered, mut conclusive) = (vec![false; subject.now.shape.loops.len()], false);
        for number in 0..SEARCH_INPUTS {
            let (input, mut watch) = (Input::nth(&subject.now.function, number), Watch::new(facts));
            // Any earlier pass may have given meaning to a run that had none, and owes it no true count.
            let earlier = run(&subject.first.function, &input, self.fuel, &mut ());
            let is_undefined = matches!(earlier, Err(Stop::UndefinedBehaviour(_)));
            let was_defined = earlier.is_ok();
            match if is_undefined {
                earlier
            } else {
                run(&subject.now.function, &input, 3 * self.fuel, &mut watch)
            } {
                Ok(_) if was_defined => {
                    conclusive = true;
                    entered.iter_mut().zip(&watch.entered).for_each(|(any, this)| *any |= this);
                    self.report(subject, facts, &input, watch, verdicts);
                }
                Err(Stop::UndefinedBehaviour(_)) => conclusive = true,
                _ => entered.iter_mut().zip(&watch.entered).for_each(|(any, this)| *any |= this),
            }
        }
        conclusive.then_some(entered)
    }

    fn report(
        &self,
        subject: &Subject<'_>,
        facts: &Facts<'_>,
        input: &Input,
        watch: Watch<'_>,
        verdicts: &mut Verdicts,
    ) {
        for found in [watch.of_scev, watch.of_memory.filter(|_| self.trusts_memory)].into_iter().flatten() {
            let is_memory = found.rule == Rule::ClobberContradicted;
            if verdicts.violations.iter().any(|each| {
                each.rule.needs_witness() && (each.rule == Rule::ClobberContradicted) == is_memory
            }) {
                continue;
            }
            let unsound = self.recomputation_fails(subject, input, is_memory);
            verdicts.report(found.rule, 0, || describe(subject, facts, input, &found, unsound));
            verdicts.violations.last_mut().into_iter().for_each(|violation| violation.unsound = unsound);
        }
    }

    fn recomputation_fails(&self, subject: &Subject<'_>, input: &Input, of_memory: bool) -> bool {
        use Query::*;
        // What SCEV concludes depends on the order of the questions.
        let orders: &[&[Query]] = if of_memory {
            &[&[OptimizedUses, Clobbers]]
        } else {
            &[&[Counts, PredicatedCounts, Values, Scopes, Ranges], &[Values, Ranges, Counts]]
        };
        orders.iter().any(|queries| {
            let fresh = subject.llvm.caches(queries);
            let expressions = Expressions::of(subject.now, &fresh);
            let facts = Facts::new(subject.now, expressions.as_ref(), fresh.memory.as_ref());
            let mut watch = Watch::new(&facts);
            run(&subject.now.function, input, 3 * self.fuel, &mut watch).is_ok()
                && watch.of_scev.or(watch.of_memory).is_some()
        })
    }
}

/// The values that are poison at some time in a run of the function as it is now.
fn poisoned(subject: &Subject<'_>, input: &Input, fuel: usize) -> Vec<String> {
    struct Poisoned(BTreeSet<usize>);
    impl Observer for Poisoned {
        fn executed(&mut self, state: &State<'_>, index: usize) {
            let is_value = state.function.instructions[index].ty.scalar != Scalar::Void;
            self.0.extend(
                (is_value && *state.get(Operand::Instruction(index as u32)) == Value::Poison)
                    .then_some(index),
            );
        }
    }
    let mut poisoned = Poisoned(BTreeSet::new());
    let _ = run(&subject.now.function, input, fuel, &mut poisoned);
    poisoned.0.into_iter().map(|index| subject.value(index)).collect()
}

fn witness(
    subject: &Subject<'_>,
    input: &Input,
    iteration: u64,
    cached: String,
    seen: String,
) -> (String, Witness) {
    let function = &subject.now.function;
    let argument = |index: usize| {
        format!("{} = {}", subject.llvm.name(function.arguments[index].key), input.describe(function, index))
    };
    let arguments: Vec<String> = (0..function.arguments.len()).map(argument).collect();
    let given =
        if arguments.is_empty() { "when run".to_owned() } else { format!("with {}", arguments.join(", ")) };
    (given, Witness { input: input.clone(), arguments, iteration, cached, seen })
}

fn describe(
    subject: &Subject<'_>,
    facts: &Facts<'_>,
    input: &Input,
    found: &Contradiction,
    unsound: bool,
) -> Evidence {
    let Contradiction { iteration, cached, seen, .. } = found;
    let expression =
        facts.expressions.zip(found.expression).map(|(expressions, index)| expressions.show(subject, index));
    let (name, about) = match found.about {
        About::Loop(index) => {
            (subject.header(index), format!("the backedge-taken count of {}", subject.header(index)))
        }
        About::Instruction(index) if found.rule == Rule::ClobberContradicted => {
            (subject.value(index), format!("the memory of {}", subject.value(index)))
        }
        About::Instruction(index) => (subject.value(index), subject.value(index)),
    };
    let claim = match &expression {
        Some(expression) => format!("For {about} the cache says that {expression} {cached}"),
        None => format!("The cache says that {about} {cached}"),
    };
    let (given, witness) = witness(subject, input, *iteration, cached.clone(), seen.clone());
    let verb = if found.rule == Rule::FlagContradicted { "wraps to" } else { "is" };
    let verdict =
        if unsound { " A recomputation is false too: the analysis is unsound, not stale." } else { "" };
    let text = format!("{claim}, but {given} it {verb} {seen} in iteration {iteration}.{verdict}");
    Evidence {
        text,
        subjects: [name].into_iter().chain(expression).collect(),
        witness: Some(witness),
        ..Evidence::default()
    }
}
