//! A case's pipeline, options and warm-up.

use super::Generator;
use super::aims::{AIMS, Aim, Level};
use super::dice::Dice;
use crate::case::pipeline::{Pipeline, bare};
use crate::case::{Case, Position, Query, Warm};

impl Generator {
    /// With a fixed pipeline, one of its passes if any is known.
    pub(super) fn aim(&self, dice: &mut Dice<'_, '_>) -> &'static Aim {
        let fixed = self.pipeline.as_deref().map(Pipeline::parse).unwrap_or_default();
        let passes: Vec<&str> = fixed.passes().into_iter().map(bare).collect();
        let is_named = |aim: &Aim| !passes.is_empty() && passes.contains(&aim.pass());
        let is_open = !AIMS.iter().any(is_named);
        let weight = |aim: &Aim| {
            if aim.first_llvm <= self.llvm_major && (is_open || is_named(aim)) { aim.weight } else { 0 }
        };
        dice.weighted(&AIMS.iter().map(|aim| (weight(aim), aim)).collect::<Vec<_>>())
    }

    pub(super) fn plan(&self, dice: &mut Dice<'_, '_>, aim: &'static Aim, case: &mut Case) {
        let mut aims = vec![aim];
        case.pipeline = self.pipeline.clone().unwrap_or_else(|| {
            // An earlier pass gives the aimed one unusual input, but may also take its kernel apart.
            (0..dice.weighted(&[(7, 0), (2, 1), (1, 2)])).for_each(|_| aims.insert(0, self.aim(dice)));
            (0..dice.weighted(&[(5, 0), (4, 1), (1, 2)])).for_each(|_| aims.push(self.aim(dice)));
            // A utility may leave caches in a valid state that no pass would, so no pass follows one.
            aims.sort_by_key(|aim| aim.level == Level::Utility);
            pipeline(dice, &aims)
        });
        // Options for one pass may contradict each other, so each list is used once.
        let mut used: Vec<&[(u32, &[&str])]> = Vec::new();
        for options in [aim].iter().chain(&aims).map(|aim| aim.options) {
            if !used.contains(&options) {
                used.push(options);
                options.iter().for_each(|(chance, entries)| self.add_options(dice, *chance, entries, case));
            }
        }
        case.warm_up = warm_up(dice, &case.pipeline);
    }

    fn add_options(&self, dice: &mut Dice<'_, '_>, chance: u32, entries: &[&str], case: &mut Case) {
        let entry = if dice.percent(chance) { dice.pick(entries) } else { return };
        let (versions, entry) = entry.split_once(':').unwrap_or(("..", entry));
        let (first, last) = versions.split_once("..").unwrap_or_default();
        let applies =
            (first.parse().unwrap_or(0)..=last.parse().unwrap_or(u32::MAX)).contains(&self.llvm_major);
        entry.split(' ').filter(|_| applies).for_each(|option| case.add_option(option));
    }
}

fn pipeline(dice: &mut Dice<'_, '_>, aims: &[&Aim]) -> String {
    let mut elements: Vec<String> = Vec::new();
    let mut open_adaptor = None;
    for aim in aims {
        let pass = dice.pick(aim.spellings);
        let adaptor = match aim.level {
            Level::Loop => Some("loop"),
            Level::MemoryLoop => Some("loop-mssa"),
            Level::AnyLoop => open_adaptor.or(Some(if dice.percent(25) { "loop" } else { "loop-mssa" })),
            _ => None,
        };
        match (adaptor, elements.last_mut()) {
            (Some(_), Some(last)) if adaptor == open_adaptor && !dice.percent(30) => {
                last.insert_str(last.len() - 1, &format!(",{pass}"))
            }
            (Some(adaptor), _) => elements.push(format!("{adaptor}({pass})")),
            _ if aim.level == Level::Utility => {
                let (count, first) = (dice.pick(&[2, 1, 1, 3]), dice.pick(&[0, 0, 1, 1, 2]));
                elements.push(format!("{}{pass}<{count};{first}>", aim.preparation));
            }
            _ => elements.push(format!("{}{pass}", aim.preparation)),
        }
        open_adaptor = adaptor;
    }
    elements.join(",")
}

/// One function pipeline after another. Anything else is left as it is, and so is one with a utility.
pub fn joined(first: &str, second: &str) -> String {
    let is_known =
        |pass: &&str| AIMS.iter().any(|aim| aim.pass() == bare(pass) && aim.level != Level::Utility);
    let both = format!("{first},{second}");
    if Pipeline::parse(&both).passes().iter().all(is_known) {
        format!("function({})", Pipeline::parse(&both).unwrapped())
    } else {
        first.to_owned()
    }
}

/// Anything from nothing to everything: a query between two passes can repair a cache, and a
/// common defect in one cache ends the check before the others are seen.
pub fn warm_up(dice: &mut Dice<'_, '_>, pipeline: &str) -> Vec<Warm> {
    let pipeline = Pipeline::parse(pipeline);
    let passes: Vec<&str> = pipeline.passes().into_iter().map(bare).collect();
    let keeps_memory = AIMS.iter().any(|aim| {
        matches!(aim.level, Level::FunctionWithMemory | Level::Utility) && passes.contains(&aim.pass())
    });
    let position = |dice: &mut Dice<'_, '_>| match dice.below(8) {
        0..=3 => Position::Every,
        4 => Position::Start,
        _ => passes
            .get(dice.below(passes.len().max(1)))
            .map_or(Position::Start, |pass| Position::Before((*pass).to_owned())),
    };
    let (usual, density) = (position(dice), dice.weighted(&[(12, 100), (4, 160), (3, 50), (1, 0)]));
    let chosen = Query::ALL.into_iter().filter_map(|query| {
        let chance = match query {
            Query::Counts | Query::Values => 62,
            Query::MemorySsa if keeps_memory => 62,
            Query::LoopDispositions => 40,
            Query::BlockDispositions | Query::Ranges => 30,
            Query::Scopes | Query::OptimizedUses | Query::Clobbers => 22,
            Query::PredicatedCounts => 12,
            Query::MemorySsa | Query::PostDominators | Query::Assumptions | Query::LoopAccess => 6,
            Query::Printer => 0,
        };
        dice.percent(chance * density / 100).then(|| {
            let stride = dice.weighted(&[(8, 1), (1, 2), (1, 3)]);
            let position = if dice.percent(15) { position(dice) } else { usual.clone() };
            Warm { position, query, stride, offset: dice.below(stride.into()) as u8 }
        })
    });
    chosen.collect()
}
