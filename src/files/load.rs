//! Reads a reproducer, IR, bitcode or a libFuzzer artifact.

use super::lit;
use crate::case::Case;
use crate::case::reproducer::Reproducer;
use crate::generate::Generator;
use crate::llvm;
use crate::worker::{Error, Pool};
use std::io::Read;
use std::path::{Path, PathBuf};

pub const MOST_BYTES: u64 = 64 << 20;

/// How libFuzzer names what it saves.
const ARTIFACT_PREFIXES: [&str; 6] = ["crash-", "timeout-", "oom-", "leak-", "slow-unit-", "minimized-from-"];

pub enum Loaded {
    /// A whole case.
    Reproducer(Box<Reproducer>),
    /// IR alone, with a case for each of its RUN lines.
    Plain { ir: String, run_lines: Vec<Case> },
}

fn has_ir_extension(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("ll") || extension.eq_ignore_ascii_case("bc"))
}

fn is_artifact(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let digest = ARTIFACT_PREFIXES.iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(&name);
    digest.len() == 40 && digest.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// The files that the paths name, with folders walked in order.
pub fn list(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Error> {
    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            files.push(path.clone());
            continue;
        }
        for entry in walkdir::WalkDir::new(path).sort_by_file_name() {
            let path = entry.map_err(|error| Error::Input(error.to_string()))?.into_path();
            let has_twin = || path.with_extension("ll").exists();
            files.extend(
                (!path.is_dir() && (has_ir_extension(&path) || (is_artifact(&path) && !has_twin())))
                    .then(|| path.clone()),
            );
        }
    }
    Ok(files)
}

/// The reproducer in a file, if it is one.
pub fn is_reproducer(pool: &Pool, path: &Path) -> Result<Option<Reproducer>, Error> {
    Ok(match load(pool, path)? {
        Loaded::Reproducer(reproducer) => Some(*reproducer),
        Loaded::Plain { .. } => None,
    })
}

/// An error names the file.
pub fn load(pool: &Pool, path: &Path) -> Result<Loaded, Error> {
    // An artifact's bytes last only as long as the generator, but the case beside it lasts.
    let twin = Some(path.with_extension("ll")).filter(|twin| is_artifact(path) && twin.exists());
    read(pool, twin.as_deref().unwrap_or(path)).map_err(|error| error.in_file(path))
}

fn read(pool: &Pool, path: &Path) -> Result<Loaded, Error> {
    let mut bytes = Vec::new();
    let file = std::fs::File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes));
    if file.map_err(|error| Error::Input(error.to_string()))? as u64 > MOST_BYTES {
        return Err(Error::Input(format!(
            "larger than the limit of {} MB; cut it down with llvm-extract",
            MOST_BYTES >> 20
        )));
    }
    if bytes.starts_with(b"BC\xc0\xde") || bytes.starts_with(b"\xde\xc0\x17\x0b") {
        return Ok(Loaded::Plain { ir: pool.disassemble(&bytes)?, run_lines: Vec::new() });
    }
    let text = String::from_utf8_lossy(&bytes);
    if is_artifact(path) && !text.contains("define ") {
        let generator = Generator { llvm_major: llvm::major_version(), pipeline: None };
        return Ok(Loaded::Reproducer(
            Reproducer::of(generator.case(&mut arbitrary::Unstructured::new(&bytes))).into(),
        ));
    }
    Loaded::of_text(&text).map_err(Error::Input)
}

impl Loaded {
    pub fn of_text(text: &str) -> Result<Self, String> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        Ok(match Reproducer::parse(&text)? {
            Some(reproducer) => Self::Reproducer(reproducer.into()),
            None => Self::Plain { run_lines: lit::cases(&text), ir: text },
        })
    }
}
