//! Makes and runs cases, an epoch at a time. Case number `i` depends only on the seed, `i` and
//! the corpus as it was when its epoch began, so workers and timing change no result.

use super::mutate::{Seed, mutate};
use crate::case::Case;
use crate::execute::{FEATURES, Outcome, Settings};
use crate::finding::HANG;
use crate::generate::Generator;
use crate::interrupt;
use crate::worker::{Error, Pool};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

/// Long enough that workers seldom wait for each other, and short enough that feedback is prompt.
const EPOCH_CASES: u64 = 512;

/// How many cases go to a worker at once. Batches shrink, so that none idles at an epoch's end.
const BATCH_CASES: RangeInclusive<usize> = 4..=128;

/// The share of cases that are mutants: of the user's seeds, and of what feedback has kept.
const SEED_PERCENT: u32 = 60;
const KEPT_PERCENT: u32 = 15;

/// Mutants of larger cases would grow slower with each generation.
const LARGEST_KEPT_INSTRUCTIONS: u64 = 120;

/// A kept case that compares more cache entries than this is mutated less often, in proportion.
/// That count follows a case's time closely, and is the same on every run. Without it, the costliest
/// cases reach the most and breed the most, and a long run slows down.
const USUAL_COMPARISONS: u64 = 150;

/// The `index`-th of `count` disjoint parts of a run, counting from 1.
#[derive(Clone, Copy, Debug)]
pub struct Shard {
    pub index: u64,
    pub count: u64,
}

impl Default for Shard {
    fn default() -> Self {
        Self { index: 1, count: 1 }
    }
}

impl std::str::FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let shard = text
            .split_once('/')
            .and_then(|(index, count)| Some(Self { index: index.parse().ok()?, count: count.parse().ok()? }));
        shard
            .filter(|shard| (1..=shard.count).contains(&shard.index))
            .ok_or("give I/N, where I counts from 1 to N")
    }
}

pub struct Explored {
    pub case: Case,
    pub outcome: Result<Outcome, Error>,
    /// It reached something new, and is now in the corpus.
    pub is_kept: bool,
    /// Its place among the user's seeds, if it is a mutant of one.
    seed: Option<usize>,
    number: u64,
    pub making: Duration,
    /// Its share of the time that no outcome accounts for: messages, deaths and restarts.
    pub traffic: Duration,
}

impl Explored {
    pub fn time(&self) -> Duration {
        self.making + self.traffic + self.outcome.iter().map(Outcome::time).sum::<Duration>()
    }
}

pub struct Explorer {
    pub generator: Generator,
    pub seed: u64,
    pub shard: Shard,
    /// Over all shards.
    pub cases: Option<u64>,
    pub fault: Option<String>,
    pub feedback: bool,
    pub seeds: Vec<Seed>,
    pub settings: Settings,
    kept: Vec<Seed>,
    /// The running total of the kept cases' chances to be mutated.
    chances: Vec<f64>,
    reached: Vec<bool>,
    /// How many cases this shard has made.
    made: u64,
}

impl Explorer {
    pub fn new(seed: u64) -> Self {
        Self {
            generator: Generator { llvm_major: crate::llvm::major_version(), pipeline: None },
            seed,
            shard: Shard::default(),
            cases: None,
            fault: None,
            feedback: true,
            seeds: Vec::new(),
            settings: Settings::impatient(),
            kept: Vec::new(),
            chances: Vec::new(),
            reached: vec![false; FEATURES],
            made: 0,
        }
    }

    fn random(&self, number: u64) -> Xoshiro256PlusPlus {
        let base = Xoshiro256PlusPlus::seed_from_u64(self.seed).random::<u64>();
        Xoshiro256PlusPlus::seed_from_u64(base ^ number)
    }

    /// The case with this number, in a run with no corpus.
    pub fn generated(&self, number: u64) -> Case {
        self.generator.case_from(&mut self.random(number))
    }

    /// The case to mutate, if any, with its place among the user's seeds; and the dice to do it with.
    fn parent(&self, number: u64) -> (Option<&Seed>, Option<usize>, Xoshiro256PlusPlus) {
        let mut random = self.random(!number);
        let seed = (!self.seeds.is_empty() && random.random_ratio(SEED_PERCENT, 100))
            .then(|| random.random_range(0..self.seeds.len()));
        let parent = seed.map(|index| &self.seeds[index]).or_else(|| {
            let total = self.chances.last().filter(|_| random.random_ratio(KEPT_PERCENT, 100))?;
            let drawn = random.random_range(0.0..*total);
            self.kept.get(self.chances.partition_point(|&so_far| so_far <= drawn))
        });
        (parent, seed, random)
    }

    /// The case, with no outcome yet unless making it failed.
    fn make(&self, pool: &Pool, number: u64) -> Explored {
        let (start, (parent, seed, mut random)) = (Instant::now(), self.parent(number));
        let made = match parent {
            Some(parent) => mutate(pool, &self.generator, parent, &mut random),
            None => Ok(self.generated(number)),
        };
        let outcome = made.as_ref().map(|_| Outcome::default()).map_err(Error::clone);
        let case = Case { fault: self.fault.clone(), ..made.unwrap_or_default() };
        Explored {
            case,
            outcome,
            is_kept: false,
            seed,
            number,
            making: start.elapsed(),
            traffic: Duration::ZERO,
        }
    }

    fn batch(&self, pool: &Pool, numbers: &[u64]) -> Vec<Explored> {
        let numbers = numbers.iter().take_while(|_| !interrupt::is_due());
        let mut batch: Vec<Explored> = numbers.map(|&number| self.make(pool, number)).collect();
        let (cases, places): (Vec<&Case>, Vec<_>) = batch
            .iter_mut()
            .filter(|each| each.outcome.is_ok())
            .map(|each| (&each.case, (&mut each.outcome, &mut each.traffic)))
            .unzip();
        let (start, outcomes) = (Instant::now(), pool.run_and_attribute_all(&cases, &self.settings));
        let unaccounted = start.elapsed().saturating_sub(outcomes.iter().flatten().map(Outcome::time).sum());
        for ((place, traffic), outcome) in places.into_iter().zip(outcomes) {
            (*place, *traffic) = (outcome, unaccounted / cases.len() as u32);
        }
        batch.retain(|each| !matches!(each.outcome, Err(Error::Interrupted)));
        batch
    }

    /// Runs the next cases. Gives none once the cases or the time are used up.
    pub fn epoch(&mut self, pool: &Pool) -> Vec<Explored> {
        let numbers =
            (self.made..self.made + EPOCH_CASES).map(|own| own * self.shard.count + self.shard.index - 1);
        let mut numbers: Vec<u64> =
            numbers.take_while(|&number| self.cases.is_none_or(|cases| number < cases)).collect();
        self.made += EPOCH_CASES;
        // Cases for one pass run faster together, while its code is in the processor's caches. The
        // passes come in no fixed order, as time may run out in the middle.
        numbers.sort_by_cached_key(|&number| {
            let pass =
                self.parent(number).0.is_none().then(|| self.generator.aimed_pass(&mut self.random(number)));
            FxBuildHasher.hash_one((pass, self.seed, self.made))
        });
        let (mut batches, mut rest) = (Vec::new(), &numbers[..]);
        while !rest.is_empty() {
            let size = (rest.len() / (2 * pool.jobs() - 1)).clamp(*BATCH_CASES.start(), *BATCH_CASES.end());
            batches.extend(rest.split_off(..size.min(rest.len())));
        }
        let mut explored =
            Vec::from_iter(pool.map(&batches, |numbers| self.batch(pool, numbers)).into_iter().flatten());
        explored.sort_by_cached_key(|each| each.number);
        // Each further mutant of a seed that hangs would cost as much as a thousand cases.
        let hangs = |each: &&Explored| {
            each.outcome.iter().flat_map(|outcome| &outcome.findings).any(|finding| finding.rule == HANG)
        };
        let (slow, mut place): (Vec<usize>, _) =
            (explored.iter().filter(hangs).filter_map(|each| each.seed).collect(), 0..);
        self.seeds.retain(|_| place.next().is_some_and(|place| !slow.contains(&place)));
        for each in explored.iter_mut().filter(|_| self.feedback) {
            if let Some(outcome) = each.outcome.as_ref().ok().filter(|outcome| {
                outcome.died_in.is_none() && outcome.instructions <= LARGEST_KEPT_INSTRUCTIONS
            }) {
                let new = outcome
                    .features
                    .iter()
                    .filter(|&&feature| !std::mem::replace(&mut self.reached[usize::from(feature)], true));
                each.is_kept = new.count() > 0;
                if each.is_kept {
                    let compared: u64 = outcome.passes.iter().flat_map(|pass| pass.compared).sum();
                    let chance = 1.0 / compared.max(USUAL_COMPARISONS) as f64;
                    self.chances.push(self.chances.last().unwrap_or(&0.0) + chance);
                    self.kept.push(Seed::whole(each.case.without_fault()));
                }
            }
        }
        explored
    }
}
