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
use std::time::{Duration, Instant};

/// Long enough that workers seldom wait for each other, and short enough that feedback is prompt.
const EPOCH_CASES: u64 = 512;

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
    pub making: Duration,
    pub running: Duration,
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

    /// The case, and the place of the user's seed that it was made from.
    fn case(&self, pool: &Pool, number: u64) -> (Result<Case, Error>, Option<usize>) {
        let mut random = self.random(!number);
        let seed = (!self.seeds.is_empty() && random.random_ratio(SEED_PERCENT, 100))
            .then(|| random.random_range(0..self.seeds.len()));
        let parent = seed.map(|index| &self.seeds[index]).or_else(|| {
            let total = self.chances.last().filter(|_| random.random_ratio(KEPT_PERCENT, 100))?;
            let drawn = random.random_range(0.0..*total);
            self.kept.get(self.chances.partition_point(|&so_far| so_far <= drawn))
        });
        let case = match parent {
            Some(parent) => mutate(pool, &self.generator, parent, &mut random),
            None => Ok(self.generated(number)),
        };
        (case.map(|case| Case { fault: self.fault.clone(), ..case }), seed)
    }

    /// Runs the next cases. Gives none once the cases or the time are used up.
    pub fn epoch(&mut self, pool: &Pool) -> Vec<Explored> {
        let numbers =
            (self.made..self.made + EPOCH_CASES).map(|own| own * self.shard.count + self.shard.index - 1);
        let numbers: Vec<u64> =
            numbers.take_while(|&number| self.cases.is_none_or(|cases| number < cases)).collect();
        self.made += EPOCH_CASES;
        let results = pool.map(&numbers, |&number| {
            let start = Some(Instant::now()).filter(|_| !interrupt::is_due())?;
            let ((case, seed), making) = (self.case(pool, number), start.elapsed());
            let outcome = case
                .as_ref()
                .map_err(Error::clone)
                .and_then(|case| pool.run_and_attribute(case, &self.settings));
            Some(Explored {
                case: case.unwrap_or_default(),
                outcome,
                is_kept: false,
                seed,
                making,
                running: start.elapsed() - making,
            })
        });
        let mut explored: Vec<Explored> = results
            .into_iter()
            .flatten()
            .filter(|each| !matches!(each.outcome, Err(Error::Interrupted)))
            .collect();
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
