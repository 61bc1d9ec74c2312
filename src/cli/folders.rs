//! The commands that work on folders of results and of seeds.

use super::arguments::{Corpus, Verdict};
use super::{Context, Status, refuse, warn};
use anyhow::Result;
use serde_json::json;
use stalefuzz::campaign::corpus;
use stalefuzz::campaign::folder::Folder;
use stalefuzz::campaign::summary::Summary;
use stalefuzz::files;
use stalefuzz::report::{markdown, terminal};
use stalefuzz::worker::Error;
use std::path::{Path, PathBuf};

fn summary_of(folder: &Folder) -> Result<Summary> {
    folder
        .summary()?
        .map_or_else(|| refuse(format!("{}: no run of stalefuzz is stored there", folder.0.display())), Ok)
}

pub fn merge(context: &Context, folders: &[PathBuf], out: &Path, verdict: &Verdict) -> Result<Status> {
    let folders: Vec<Folder> = folders.iter().cloned().map(Folder).collect();
    folders.iter().try_for_each(|folder| summary_of(folder).map(drop))?;
    let out = Folder::create(out)?;
    folders.iter().try_for_each(|folder| out.absorb(folder))?;
    let summary = summary_of(&out)?;
    context.show(&summary, || terminal::run(&summary, verdict.stats))?;
    Ok(if summary.fails(verdict.fail_on.grade()) { Status::Found } else { Status::Clean })
}

pub fn report(context: &Context, folder: PathBuf) -> Result<Status> {
    let summary = summary_of(&Folder(folder))?;
    context.show(&summary, || markdown::report(&summary)).map(|()| Status::Clean)
}

pub fn corpus(context: &Context, command: Corpus) -> Result<Status> {
    let (pool, mut status) = (&context.pool()?, Status::Clean);
    match command {
        Corpus::Add { paths, corpus } => {
            let mut added = 0;
            for path in files::list(&paths)? {
                match corpus::add(pool, &corpus, &path) {
                    Err(error) if matches!(error.downcast_ref(), Some(Error::Input(_))) => {
                        warn(&error.to_string());
                        status = Status::BadInput;
                    }
                    cases => added += cases?,
                }
            }
            context.show(&json!({ "added": added }), || format!("Added {added} cases.\n"))?;
        }
        Corpus::Prune { corpus, sites_only } => {
            let (kept, removed) = corpus::prune(pool, &corpus, sites_only)?;
            context.show(&json!({ "kept": kept, "removed": removed }), || {
                format!("Kept {kept} files and removed {removed}.\n")
            })?;
        }
    }
    Ok(status)
}
