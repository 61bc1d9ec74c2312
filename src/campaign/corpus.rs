//! Folders of seed cases.

use super::folder::add_to_corpus;
use super::mutate::Seed;
use crate::case::{Case, Origin};
use crate::execute::{FEATURES, Settings};
use crate::files::{self, Loaded};
use crate::worker::{Error, Pool};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

/// A larger file would cost as much as a thousand cases each time it is drawn.
const LARGEST_SEED_BYTES: u64 = 256 << 10;

/// The seeds in some folders, and why other files are of no use.
pub fn seeds(pool: &Pool, folders: &[PathBuf]) -> Result<(Vec<Seed>, Vec<String>), Error> {
    if let Some(missing) = folders.iter().find(|folder| !folder.exists()) {
        return Err(Error::Input("no such corpus".to_owned()).in_file(missing));
    }
    let (mut seeds, mut refused) = (Vec::new(), Vec::new());
    for path in files::list(folders)? {
        match files::load(pool, &path) {
            _ if path.metadata().is_ok_and(|file| file.len() > LARGEST_SEED_BYTES) => {
                refused.push(format!("{}: larger than {} KB", path.display(), LARGEST_SEED_BYTES >> 10));
            }
            Ok(loaded) => seeds.extend(Seed::all_of(loaded)),
            Err(error) => refused.push(error.to_string()),
        }
    }
    Ok((seeds, refused))
}

/// Stores a file's cases in a corpus, and says how many there were.
pub fn add(pool: &Pool, corpus: &Path, path: &Path) -> Result<usize> {
    let plain = |case: Case| {
        let warm_up = super::check::warm_ups().into_iter().next().unwrap_or_default();
        Case { warm_up, runs: 2, origin: Origin::Mutated, ..case }
    };
    let cases = match files::load(pool, path)? {
        Loaded::Reproducer(reproducer) => vec![reproducer.case.without_fault()],
        Loaded::Plain { ir, run_lines } if run_lines.is_empty() => {
            vec![plain(Case {
                ir,
                pipeline: super::check::DEFAULT_PIPELINES[0].to_owned(),
                ..Case::default()
            })]
        }
        Loaded::Plain { run_lines, .. } => run_lines.into_iter().map(plain).collect(),
    };
    for case in &cases {
        pool.expand(case).map_err(|error| error.in_file(path))?;
        add_to_corpus(corpus, case)?;
    }
    Ok(cases.len())
}

/// Deletes the entries that reach nothing which the kept ones do not. Gives how many stay and how
/// many go. Findings, plain IR and what this LLVM cannot run always stay.
pub fn prune(pool: &Pool, corpus: &Path, sites_only: bool) -> Result<(usize, usize)> {
    if !corpus.is_dir() {
        return Err(Error::Input("no such corpus".to_owned()).in_file(corpus).into());
    }
    let paths = files::list(&[corpus.to_owned()])?;
    let measured = pool.map(&paths, |path| {
        let entry =
            files::is_reproducer(pool, path).ok()?.filter(|reproducer| reproducer.signature.is_empty())?;
        let outcome = pool.run(&entry.case, &Settings::impatient()).ok()?;
        Some((entry.case.ir.len(), if sites_only { outcome.sites } else { outcome.features }, path.clone()))
    });
    let mut entries: Vec<(usize, Vec<u16>, PathBuf)> = measured.into_iter().flatten().collect();
    // Those that reach most for their size go first, which keeps few and small ones.
    entries.sort_by_key(|(size, features, path)| (size / (features.len() + 1), path.clone()));
    let (mut reached, mut removed) = (vec![false; FEATURES], 0);
    for (_, features, path) in entries {
        if features
            .iter()
            .filter(|&&feature| !std::mem::replace(&mut reached[usize::from(feature)], true))
            .count()
            == 0
        {
            std::fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
            removed += 1;
        }
    }
    Ok((paths.len() - removed, removed))
}
