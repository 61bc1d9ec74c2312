//! The first case of a signature is often one that stock `opt` cannot show. This picks later cases
//! to try, a few in each epoch, so that the search goes on.

use super::fuzz::Found;
use crate::case::Case;
use crate::finding::Finding;
use std::collections::BTreeMap;

const TRIES_PER_EPOCH: usize = 3;
const TRIES_PER_SIGNATURE: u32 = 150;

#[derive(Default)]
pub struct SecondChances {
    /// How many cases have been tried, for each identity that still lacks a RUN line.
    tries: BTreeMap<String, u32>,
    offered: BTreeMap<String, Found>,
}

impl SecondChances {
    pub fn open(&mut self, finding: &Finding) {
        self.tries.insert(finding.identity(), 0);
    }

    pub fn close(&mut self, finding: &Finding) {
        self.tries.remove(&finding.identity());
    }

    pub fn offer(&mut self, case: &Case, finding: Finding) {
        let identity = finding.identity();
        if self.tries.get(&identity).is_some_and(|&tries| tries < TRIES_PER_SIGNATURE) {
            self.offered.entry(identity).or_insert_with(|| Found { case: case.without_fault(), finding });
        }
    }

    /// The offers for the signatures that have had the fewest tries.
    pub fn take(&mut self) -> Vec<Found> {
        let mut offered = Vec::from_iter(std::mem::take(&mut self.offered));
        offered.sort_by_key(|(identity, _)| self.tries.get(identity).copied());
        offered.truncate(TRIES_PER_EPOCH);
        for (identity, _) in &offered {
            self.tries.entry(identity.clone()).and_modify(|tries| *tries += 1);
        }
        offered.into_iter().map(|(_, found)| found).collect()
    }
}
