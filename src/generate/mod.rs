//! Makes cases from bytes. Any bytes give valid IR, and no bytes give the simplest case.
//! Nothing here calls LLVM, touches a file, or knows of planted faults.
//!
//! A case aims at one pass. Its function is a random nest, with a random subset of features on,
//! around a kernel that has the shape which that pass looks for.

mod aims;
mod builder;
mod control;
mod dice;
mod kernels;
mod loops;
mod memory;
mod plan;
mod print;
mod values;

pub use aims::{aimed_passes, memory_pipelines, stock_pipelines};

use crate::case::{Case, Origin};
use arbitrary::Unstructured;
use builder::Builder;
use dice::Dice;

/// More than any case reads.
pub const BYTES_PER_CASE: usize = 1024;

/// Two runs that enter a loop: one with small arguments, and one with overlapping pointers.
const RUNS: u8 = 2;

pub fn random_bytes(random: &mut impl rand::Rng) -> [u8; BYTES_PER_CASE] {
    let mut bytes = [0; BYTES_PER_CASE];
    random.fill_bytes(&mut bytes);
    bytes
}

#[derive(Clone, Debug, Default)]
pub struct Generator {
    /// Passes and options that this LLVM lacks are left out.
    pub llvm_major: u32,
    /// The pipeline for every case, in place of a random one.
    pub pipeline: Option<String>,
}

impl Generator {
    pub fn case(&self, bytes: &mut Unstructured<'_>) -> Case {
        let mut dice = Dice::new(bytes);
        let aim = self.aim(&mut dice);
        let mut case = Case { runs: RUNS, origin: Origin::Generated, ..Case::default() };
        self.plan(&mut dice, aim, &mut case);
        case.ir = Builder::new(dice, aim).function();
        case
    }

    pub fn case_from(&self, random: &mut impl rand::Rng) -> Case {
        self.case(&mut Unstructured::new(&random_bytes(random)))
    }

    /// The pass that [`Generator::case_from`] would aim at.
    pub fn aimed_pass(&self, random: &mut impl rand::Rng) -> &'static str {
        self.aim(&mut Dice::new(&mut Unstructured::new(&random_bytes(random)))).pass()
    }

    /// Gives a case a new pipeline and options, a new warm-up, or both.
    pub fn replan(&self, bytes: &mut Unstructured<'_>, case: &mut Case) {
        let mut dice = Dice::new(bytes);
        let (aim, mut other) = (self.aim(&mut dice), Case::default());
        self.plan(&mut dice, aim, &mut other);
        let is_short = crate::case::pipeline::Pipeline::parse(&case.pipeline).passes().len() <= 3;
        match dice.below(4) {
            _ if self.pipeline.is_some() || case.pipeline.is_empty() => {
                (case.pipeline, case.options) = (other.pipeline, other.options)
            }
            0 => (case.pipeline, case.options) = (other.pipeline, other.options),
            1 if is_short => case.pipeline = plan::joined(&case.pipeline, &other.pipeline),
            2 if is_short => case.pipeline = plan::joined(&other.pipeline, &case.pipeline),
            _ => {}
        }
        case.warm_up = plan::warm_up(&mut dice, &case.pipeline);
        case.runs = RUNS;
    }
}
