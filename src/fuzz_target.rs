//! All that the cargo-fuzz targets do. LLVM runs in a worker here too, so a known crash does not
//! end the run, and what a case reaches is handed to libFuzzer as extra counters.

use crate::campaign::known::Known;
use crate::campaign::mutate::{Seed, mutate};
use crate::case::Case;
use crate::case::reproducer::Reproducer;
use crate::execute::{FEATURES, Settings};
use crate::files::{self, Loaded};
use crate::finding::{Finding, Grade};
use crate::generate::{self, BYTES_PER_CASE, Generator};
use crate::llvm;
use crate::worker::{Error, Pool};
use arbitrary::{Arbitrary, Unstructured};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// libFuzzer scans all counters after each case, so features are folded into fewer.
const COUNTERS: usize = FEATURES / 4;

#[allow(unsafe_code)]
// SAFETY: libFuzzer only reads and clears this section's bytes, between cases.
#[unsafe(link_section = "__libfuzzer_extra_counters")]
#[used]
static EXTRA_COUNTERS: [AtomicU8; COUNTERS] = [const { AtomicU8::new(0) }; COUNTERS];

static TARGET: OnceLock<Target> = OnceLock::new();

struct Target {
    pool: Pool,
    known: Known,
    seeds: Vec<Seed>,
    /// While `tmin` shrinks an input, the one signature that counts.
    only: Option<String>,
}

fn generator() -> Generator {
    Generator { llvm_major: llvm::major_version(), pipeline: None }
}

/// The value of one of libFuzzer's flags.
fn flag(name: &str) -> Option<String> {
    std::env::args()
        .filter_map(|argument| argument.strip_prefix(&format!("-{name}=")).map(str::to_owned))
        .next_back()
}

/// The file that libFuzzer was told to run, as when reproducing or minimizing.
fn given_file() -> Option<PathBuf> {
    std::env::args_os().skip(1).map(PathBuf::from).find(|path| path.is_file())
}

fn fail(error: impl std::fmt::Display) -> ! {
    eprintln!("stalefuzz: {error}");
    std::process::exit(3)
}

/// A target's input: some bytes, and the case that they stand for. `cargo fuzz fmt` prints the case.
pub struct Input<const IS_TEXT: bool> {
    bytes: Vec<u8>,
    case: Case,
}

/// Choices for the generator.
pub type Generated = Input<false>;
/// A reproducer, or IR alone.
pub type Mutated = Input<true>;

impl<const IS_TEXT: bool> std::fmt::Debug for Input<IS_TEXT> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{}", self.case)
    }
}

impl<'a, const IS_TEXT: bool> Arbitrary<'a> for Input<IS_TEXT> {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
        Ok(Self::of(bytes.bytes(bytes.len())?))
    }
}

impl<const IS_TEXT: bool> Input<IS_TEXT> {
    fn of(bytes: &[u8]) -> Self {
        // cargo-fuzz also shows the reproducer beside an artifact as if it were an input.
        let is_text = IS_TEXT || bytes.starts_with(crate::case::reproducer::MAGIC.as_bytes());
        let case = if is_text { case_in(bytes) } else { generator().case(&mut Unstructured::new(bytes)) };
        Self { bytes: bytes.to_vec(), case }
    }

    /// For libFuzzer's `init`, which runs before it has threads or signal handlers. `root` holds
    /// `crashes` and `corpus`.
    pub fn start(root: &str) {
        let start = || -> anyhow::Result<Target> {
            let (pool, folder) = (Pool::start(1)?, |name: &str| {
                Vec::from_iter(Some(Path::new(root).join(name)).filter(|path| path.is_dir()))
            });
            let mut known = Known::read(
                &pool,
                &std::env::var_os("STALEFUZZ_KNOWN").map_or(folder("crashes"), |known| vec![known.into()]),
            )?;
            known.replay_all(&pool)?;
            let seeds = if IS_TEXT {
                crate::campaign::corpus::seeds(&pool, &folder("corpus"))?.0
            } else {
                Vec::new()
            };
            let mut target = Target { pool, known, seeds, only: None };
            if let Some(file) = given_file().filter(|_| flag("minimize_crash_internal_step").is_some()) {
                target.only = target
                    .new_finding(&Self::of(&std::fs::read(file)?).case)?
                    .map(|finding| finding.signature());
            }
            Ok(target)
        };
        TARGET.get_or_init(|| start().unwrap_or_else(|error| fail(error)));
    }

    /// Aborts on a `wrong` or `crash` that is not known.
    pub fn check(&self) {
        let target = TARGET.get().unwrap_or_else(|| fail("the fuzz target was not started"));
        let finding = match target.new_finding(&self.case) {
            Ok(Some(finding)) => finding,
            Ok(None) | Err(Error::Input(_)) => return,
            Err(error) => fail(error),
        };
        let reproducer = Reproducer::of_finding(self.case.clone(), &finding, llvm::VERSION);
        eprintln!(
            "\n{} {}\n{}\nDEDUP_TOKEN: {}",
            finding.grade,
            finding.signature(),
            finding.evidence.text,
            finding.signature()
        );
        let named = || {
            format!(
                "{}crash-{}",
                flag("artifact_prefix").unwrap_or_default(),
                sha1_smol::Sha1::from(&self.bytes).digest()
            )
        };
        if given_file().is_none() {
            let path = PathBuf::from(flag("exact_artifact_path").unwrap_or_else(named) + ".ll");
            files::write(&path, &reproducer.to_string()).unwrap_or_else(|error| fail(error));
            eprintln!(
                "The case is saved as {}; `stalefuzz reduce` takes it, or the artifact.",
                path.display()
            );
        }
        std::process::abort()
    }
}

/// Plain IR gets a pipeline and a warm-up that depend only on its text.
fn case_in(bytes: &[u8]) -> Case {
    let text = String::from_utf8_lossy(bytes);
    if let Ok(Some(reproducer)) = Reproducer::parse(&text) {
        return reproducer.case;
    }
    let mut case = Case { ir: text.into_owned(), origin: crate::case::Origin::Mutated, ..Case::default() };
    let mut random = Xoshiro256PlusPlus::seed_from_u64(rustc_hash::FxBuildHasher.hash_one(bytes));
    generator().replan(&mut Unstructured::new(&generate::random_bytes(&mut random)), &mut case);
    case
}

impl Target {
    fn new_finding(&self, case: &Case) -> Result<Option<Finding>, Error> {
        let is_new = |finding: &Finding| {
            let signature = finding.signature();
            finding.grade > Grade::Mismatch
                && !self.known.has(&signature)
                && self.only.as_ref().is_none_or(|only| *only == signature)
        };
        let outcome = self.pool.run(case, &Settings::impatient())?;
        outcome
            .features
            .iter()
            .for_each(|&feature| EXTRA_COUNTERS[usize::from(feature) % COUNTERS].store(1, Relaxed));
        if !outcome.findings.iter().any(is_new) {
            return Ok(None);
        }
        self.pool.renew()?;
        Ok(self.pool.run(case, &Settings::detailed())?.findings.into_iter().find(is_new))
    }
}

/// A mutator for [`Generated`]. libFuzzer's own changes a few bytes, which soon dwells on a few
/// passes, so half of the inputs are drawn anew.
pub fn mutate_bytes(
    data: &mut [u8],
    size: usize,
    most: usize,
    seed: u32,
    libfuzzer: fn(&mut [u8], usize, usize) -> usize,
) -> usize {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed.into());
    if most < BYTES_PER_CASE || (size > 0 && random.random()) {
        return libfuzzer(data, size, most.min(BYTES_PER_CASE.max(size)));
    }
    data[..BYTES_PER_CASE].copy_from_slice(&generate::random_bytes(&mut random));
    BYTES_PER_CASE
}

/// A mutator for [`Mutated`], which edits IR, pipeline and warm-up.
pub fn mutate_text(data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    let target = TARGET.get().unwrap_or_else(|| fail("the fuzz target was not started"));
    let (mut random, text) =
        (Xoshiro256PlusPlus::seed_from_u64(seed.into()), String::from_utf8_lossy(&data[..size]).into_owned());
    let own = Seed::all_of(
        Loaded::of_text(&text).unwrap_or(Loaded::Plain { ir: String::new(), run_lines: Vec::new() }),
    );
    let starts_anew = !text.contains("define ") || (target.only.is_none() && random.random_ratio(1, 8));
    let fresh = Seed::whole(generator().case_from(&mut random));
    let parent = match random.random_range(0..target.seeds.len() * 2 + 1) {
        _ if !starts_anew => &own[0],
        index => target.seeds.get(index).unwrap_or(&fresh),
    };
    match mutate(&target.pool, &generator(), parent, &mut random).map(|case| case.to_string()) {
        Ok(mutant) if mutant.len() <= most => {
            data[..mutant.len()].copy_from_slice(mutant.as_bytes());
            mutant.len()
        }
        _ => size.min(most),
    }
}
