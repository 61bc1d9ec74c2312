//! A fuzzing run: explores, groups findings by signature, and turns the first of each into a file.

use super::baseline::Baseline;
use super::folder::{self, Folder, SAMPLES, UNREDUCED};
use super::known::Known;
use super::second_chances::SecondChances;
use super::summary::{Entry, Summary, printable};
use super::{Explored, Explorer};
use crate::case::reproducer::Reproducer;
use crate::case::{Case, Origin};
use crate::execute::{Patience, Settings};
use crate::finding::{Finding, HANG};
use crate::reduce::Goal;
use crate::triage::{Effort, Finished};
use crate::worker::{Error, Pool};
use crate::{files, interrupt, llvm, triage};
use anyhow::Result;
use std::collections::BTreeMap;
use std::time::{Duration, Instant, SystemTime};

/// A known signature has surged when its rate is this many times what it was, on this many hits.
const SURGE_FACTOR: f64 = 5.0;
const SURGE_HITS: u64 = 20;

/// The most that `kill -9` can lose of the counts. Findings are saved at once.
const SAVE_INTERVAL: Duration = Duration::from_secs(5);

pub struct Campaign<'a> {
    pub pool: &'a Pool,
    pub explorer: Explorer,
    pub folder: Folder,
    pub known: Known,
    pub baseline: Option<Baseline>,
    /// Earlier runs, to compare rates with.
    pub earlier: Option<Summary>,
    pub reduces: bool,
}

/// A case with the finding that it is kept for.
pub(super) struct Found {
    pub case: Case,
    pub finding: Finding,
}

/// A finished finding, and the known signature that has its cause, if there is one.
type Triaged = (Finished, Option<String>);

impl Campaign<'_> {
    /// `on_progress` sees the summary after each epoch and each new finding.
    pub fn run(mut self, on_progress: impl Fn(&Summary)) -> Result<Summary> {
        let (start, mut summary) = (Instant::now(), Summary::new());
        let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let name = format!("{}-{:016x}", since_1970.as_secs(), rand::random::<u64>());
        summary.seeds.push(self.explorer.seed);
        summary.fixed.clone_from(&self.known.fixed);
        let (mut places, mut saved, mut chances) = (BTreeMap::new(), start, SecondChances::default());
        loop {
            let mut explored = self.explorer.epoch(self.pool);
            let is_last = explored.is_empty();
            self.compare_with_baseline(&mut explored)?;
            let fresh = self.tally(explored, &mut summary, &places, &mut chances)?;
            let has_news = !fresh.is_empty();
            let confirmed = self.confirm(fresh, &mut summary, &mut places)?;
            summary.seconds = start.elapsed().as_secs_f64();
            if has_news || saved.elapsed() > SAVE_INTERVAL {
                self.folder.save_run(&name, &summary)?;
                saved = Instant::now();
            }
            on_progress(&summary);
            self.triage(&confirmed, &mut summary, &places, &mut chances)?;
            if is_last {
                break;
            }
        }
        summary.seconds = start.elapsed().as_secs_f64();
        summary.surged = self.surged(&summary);
        summary.finish();
        self.folder.save_run(&name, &summary)?;
        Ok(summary)
    }

    fn compare_with_baseline(&self, explored: &mut [Explored]) -> Result<()> {
        let Some(baseline) = &self.baseline else { return Ok(()) };
        let with_findings = explored
            .iter_mut()
            .filter_map(|each| Some((&each.case, &mut each.outcome.as_mut().ok()?.findings)));
        let (cases, findings): (Vec<&Case>, Vec<_>) =
            with_findings.filter(|(_, findings)| !findings.is_empty()).unzip();
        let answers = match if cases.is_empty() {
            Ok(Vec::new())
        } else {
            baseline.signatures(&cases, self.pool.jobs())
        } {
            Err(Error::Interrupted) => vec![None; cases.len()],
            answers => answers?,
        };
        for (findings, theirs) in findings.into_iter().zip(answers) {
            // A case that the baseline cannot run says nothing about the patch.
            findings.retain(|_| theirs.is_some());
            findings.iter_mut().for_each(|finding| {
                finding.introduced = !theirs.iter().flatten().any(|each| *each == finding.signature())
            });
        }
        Ok(())
    }

    /// Counts the cases. Gives those of each signature that has no entry yet.
    fn tally(
        &self,
        explored: Vec<Explored>,
        summary: &mut Summary,
        places: &BTreeMap<String, usize>,
        chances: &mut SecondChances,
    ) -> Result<Vec<Vec<Found>>> {
        let mut fresh: BTreeMap<String, Vec<Found>> = BTreeMap::new();
        for each in explored {
            summary.count_overhead(&each);
            let outcome = match each.outcome {
                Ok(outcome) => outcome,
                Err(Error::Input(_))
                    if each.case.origin != Origin::Generated || !self.explorer.seeds.is_empty() =>
                {
                    summary.skip("case: LLVM refuses a seed's IR, passes or options");
                    continue;
                }
                // Later versions drop passes and options that the generator knows.
                Err(Error::Input(reason))
                    if reason.contains("does not accept") || reason.contains("bad pipeline") =>
                {
                    summary.skip(&format!("case: {reason}"));
                    continue;
                }
                Err(error) => {
                    let path = self.folder.0.join("stalefuzz-failed-on.ll");
                    files::write(&path, &each.case.to_string())?;
                    // One slip of the generator in a million is no reason to lose a night.
                    anyhow::ensure!(
                        matches!(error, Error::Input(_)),
                        "{error} (the case is in {})",
                        path.display()
                    );
                    summary.skip("case: the generator made invalid IR; see stalefuzz-failed-on.ll");
                    continue;
                }
            };
            summary.count(&outcome);
            if each.is_kept {
                folder::add_to_corpus(&self.folder.corpus(), &each.case.without_fault())?;
            }
            for finding in outcome.findings {
                match places.get(&finding.identity()) {
                    Some(&place) => {
                        summary.findings[place].count += 1;
                        chances.offer(&each.case, finding);
                    }
                    None => {
                        let case = Case { fault: finding.fault.clone(), ..each.case.clone() };
                        fresh.entry(finding.identity()).or_default().push(Found { case, finding });
                    }
                }
            }
        }
        Ok(fresh.into_values().collect())
    }

    /// Runs a case again, and gives the finding in words. A new one must show in a new process, and
    /// with time to spare.
    fn replay(&self, Found { case, finding }: &Found) -> Result<Option<Finding>, Error> {
        let patience = if !self.known.has(&finding.identity()) {
            self.pool.renew()?;
            Patience::Full
        } else if finding.rule == HANG {
            Patience::KnownHang
        } else {
            Patience::Second
        };
        match self.pool.replay(case, finding, &Settings { patience, ..Settings::detailed() }) {
            Err(Error::Interrupted) => Ok(None),
            again => again,
        }
    }

    /// Saves the first case of each group that shows its finding again. Gives those to reduce.
    fn confirm(
        &self,
        groups: Vec<Vec<Found>>,
        summary: &mut Summary,
        places: &mut BTreeMap<String, usize>,
    ) -> Result<Vec<Found>> {
        let firsts = self.pool.map(&groups, |group| {
            group
                .iter()
                .enumerate()
                .find_map(|(index, found)| {
                    Some(self.replay(found).transpose()?.map(|finding| (index, finding)))
                })
                .transpose()
        });
        let mut confirmed = Vec::new();
        for (mut group, first) in groups.into_iter().zip(firsts) {
            let (first, all) = (first?, group.len());
            (0..first.as_ref().map_or(all, |(index, _)| *index)).for_each(|_| {
                summary.skip(&format!(
                    "finding: {} is not seen again in a new process",
                    group[0].finding.signature()
                ))
            });
            let Some((index, finding)) = first else { continue };
            let case = group.swap_remove(index).case;
            let text = Reproducer::of_finding(case.clone(), &finding, llvm::VERSION).to_string();
            let mut entry = Entry {
                count: (all - index) as u64,
                ..Entry::new(&finding, &self.folder.reproducer(&finding))
            };
            let (known_file, sample) = (self.known.mark(&mut entry), self.folder.place(SAMPLES, &finding));
            entry.known |= self.baseline.is_some() && !finding.introduced;
            places.insert(finding.identity(), summary.findings.len());
            if entry.known {
                files::write(&sample, &text)?;
                entry.file = printable(known_file.unwrap_or(&sample));
            } else {
                if self.saved(&finding).is_none() {
                    files::write(&self.folder.place(UNREDUCED, &finding), &text)?;
                    files::write(&self.folder.reproducer(&finding), &text)?;
                }
                // A run with a fault is about the fault.
                confirmed.extend(
                    (self.reduces && finding.fault == self.explorer.fault).then_some(Found { case, finding }),
                );
            }
            summary.findings.push(entry);
        }
        Ok(confirmed)
    }

    /// The finished reproducer that an earlier run left here, if it still works.
    fn saved(&self, finding: &Finding) -> Option<Finished> {
        let reproducer = files::is_reproducer(self.pool, &self.folder.reproducer(finding)).ok()??;
        let settings = Settings { detailed: true, ..Settings::impatient() };
        let finding = self.pool.replay(&reproducer.case, finding, &settings).ok()??;
        Some(Finished { reproducer, finding }).filter(Finished::is_complete)
    }

    /// Reduces new findings, and tries later cases of those that stock `opt` does not show yet.
    fn triage(
        &self,
        new: &[Found],
        summary: &mut Summary,
        places: &BTreeMap<String, usize>,
        chances: &mut SecondChances,
    ) -> Result<()> {
        let (start, later) = (Instant::now(), chances.take());
        let work: Vec<_> =
            new.iter().map(|found| (found, true)).chain(later.iter().map(|found| (found, false))).collect();
        for triaged in self.pool.map(&work, |&(found, is_new)| self.finish(found, is_new)) {
            let Some((finished, kin)) = triaged? else { continue };
            let entry = &mut summary.findings[places[&finished.finding.identity()]];
            if let Some(signature) = kin {
                self.known.mark_as(entry, &signature);
            }
            if finished.may_improve() && !entry.known {
                chances.open(&finished.finding);
            } else {
                chances.close(&finished.finding);
            }
            let evidence = finished.finding.evidence;
            (entry.description, entry.witness) = (evidence.text, evidence.witness);
        }
        if !work.is_empty() {
            *summary.time.entry("reduction".to_owned()).or_default() += start.elapsed().as_secs_f64();
        }
        Ok(())
    }

    fn finish(&self, Found { case, finding }: &Found, is_new: bool) -> Result<Option<Triaged>> {
        let baseline_lacks = |case: &Case| {
            self.baseline.as_ref().map_or(Ok(true), |baseline| baseline.lacks(case, &finding.signature()))
        };
        let goal = Goal { finding, also: Some(&baseline_lacks), on_better: &|_| {} };
        let finished = match is_new.then(|| self.saved(finding)) {
            Some(Some(saved)) => Some(saved),
            _ if interrupt::is_due() => None,
            Some(None) => triage::finish(self.pool, case, &goal, Effort::MODEST)?,
            None => triage::finish_for_opt(self.pool, case, &goal)?,
        };
        let Some(finished) = finished else { return Ok(None) };
        folder::keep_better(&self.folder.reproducer(finding), &finished.reproducer.to_string())?;
        let kin = if is_new { self.known.kin_of(self.pool, &finished)? } else { None };
        Ok(Some((finished, kin)))
    }

    fn surged(&self, summary: &Summary) -> Vec<String> {
        let Some(earlier) = self.earlier.as_ref().filter(|earlier| earlier.cases > 0) else {
            return Vec::new();
        };
        let has_surged = |entry: &&Entry| {
            let before: u64 = earlier
                .findings
                .iter()
                .filter(|old| old.signature == entry.signature)
                .map(|old| old.count)
                .sum();
            // A signature that was not hit at all may just have been missed.
            let expected = (before + 1) as f64 * summary.cases as f64 / earlier.cases as f64;
            entry.known && entry.count >= SURGE_HITS && entry.count as f64 >= SURGE_FACTOR * expected
        };
        summary.findings.iter().filter(has_surged).map(|entry| entry.signature.clone()).collect()
    }
}
