//! Makes a new case from an old one, by editing its IR, its pipeline or its warm-up.

use crate::case::{Case, Origin};
use crate::edit::{Edit, Pick};
use crate::files::Loaded;
use crate::generate::{Generator, random_bytes};
use crate::worker::{Error, Pool};
use arbitrary::Unstructured;
use rand::{Rng, RngExt};

const EDITS: [Edit; 14] = [
    Edit::NudgeConstant,
    Edit::NudgeConstant,
    Edit::ChangePredicate,
    Edit::Rewire,
    Edit::Rewire,
    Edit::Duplicate,
    Edit::AddStore,
    Edit::AddEdge,
    Edit::AddEdge,
    Edit::BranchesTowardExit,
    Edit::Blocks,
    Edit::Instructions,
    Edit::InstructionsForConstants,
    Edit::Flags,
];

/// A case to mutate. One from a plain file may lack a pipeline, and hold many functions.
pub struct Seed {
    case: Case,
    is_plain: bool,
}

impl Seed {
    pub fn whole(case: Case) -> Self {
        Self { case, is_plain: false }
    }

    pub fn all_of(loaded: Loaded) -> Vec<Self> {
        let plain = |case: Case| Self { case, is_plain: true };
        match loaded {
            Loaded::Reproducer(reproducer) => vec![Self::whole(reproducer.case)],
            Loaded::Plain { ir, run_lines } if run_lines.is_empty() => {
                vec![plain(Case { ir, ..Case::default() })]
            }
            // Further RUN lines mostly differ only in options.
            Loaded::Plain { run_lines, .. } => run_lines.into_iter().take(2).map(plain).collect(),
        }
    }
}

pub fn mutate(pool: &Pool, generator: &Generator, seed: &Seed, random: &mut impl Rng) -> Result<Case, Error> {
    let mut case = seed.case.without_fault();
    if case.origin == Origin::User {
        case.origin = Origin::Mutated;
    }
    let mut edits = if seed.is_plain { vec![Edit::OneFunction, Edit::SetLayout] } else { Vec::new() };
    let count = random.random_range(0..=2);
    edits.extend((0..count).map(|_| EDITS[random.random_range(0..EDITS.len())]));
    for edit in edits {
        case.ir = pool.edit(&case.ir, edit, Pick::Random(random.random()))?.ir.unwrap_or(case.ir);
    }
    if seed.is_plain || count == 0 || generator.pipeline.is_some() || random.random_ratio(1, 2) {
        generator.replan(&mut Unstructured::new(&random_bytes(random)), &mut case);
    }
    Ok(case)
}
