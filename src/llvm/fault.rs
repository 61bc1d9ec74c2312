//! Planted faults: calls that keep an analysis up to date, skipped on purpose. The build gives
//! each such call a stub that records the hit and jumps through a table, which is changed here.

use super::ffi;
use super::ir::Function;

/// One call from a transform to ScalarEvolution's, MemorySSA's or LCSSA's upkeep.
#[derive(Debug)]
pub struct Site {
    pub id: &'static str,
    pub caller: &'static str,
    pub callee: &'static str,
}

/// Empty where LLVM is linked as a shared library, or is not for x86-64.
pub const SITES: &[Site] = include!(concat!(env!("OUT_DIR"), "/sites.rs"));

unsafe extern "C" {
    static mut stalefuzz_site_targets: [usize; SITES.len()];
    static mut stalefuzz_site_hits: [bool; SITES.len()];
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Change {
    Skip,
    /// `forgetTopmostLoop` becomes `forgetLoop`.
    ForgetOneLoop,
    /// No call is at fault, so a transform of our own follows `simplifycfg`.
    MoveLoopId,
}

/// Defects that LLVM once had: each with its change, and its sites as a file, a part of the
/// caller's name, and the callee. Callers vary with inlining.
type Defect = (&'static str, Change, &'static [(&'static str, &'static str, &'static str)]);
const DEFECTS: [Defect; 5] = [
    ("backedge-memoryssa", Change::Skip, &[("LoopUtils.", "breakLoopBackedge", "applyUpdates")]),
    ("fusion-dispositions", Change::Skip, &[("LoopFuse.", "", "LoopDispositions")]),
    ("nested-lcssa", Change::Skip, &[("LoopSimplify.", "", "formLCSSA")]),
    ("loop-id-moved", Change::MoveLoopId, &[]),
    (
        "peel-outer-count",
        Change::ForgetOneLoop,
        &[("LoopPeel.", "", "forgetTopmostLoop"), ("LoopSimplify.", "", "forgetTopmostLoop")],
    ),
];

#[derive(Clone, Debug)]
pub struct Fault {
    pub id: &'static str,
    /// Indices into [`SITES`].
    pub sites: Vec<usize>,
    change: Change,
}

impl Fault {
    /// The named defects, then a fault for each site.
    pub fn all() -> impl Iterator<Item = Self> {
        let named = DEFECTS.into_iter().filter_map(|(id, change, patterns)| {
            let matches = |site: &Site| {
                patterns.iter().any(|(file, caller, callee)| {
                    site.id.starts_with(file) && site.caller.contains(caller) && site.callee.ends_with(callee)
                })
            };
            let sites: Vec<usize> = (0..SITES.len()).filter(|&index| matches(&SITES[index])).collect();
            (sites.len() >= patterns.len() && !SITES.is_empty()).then_some(Self { id, sites, change })
        });
        named.chain(SITES.iter().enumerate().map(|(index, site)| Self {
            id: site.id,
            sites: vec![index],
            change: Change::Skip,
        }))
    }

    pub fn named(id: &str) -> Result<Self, String> {
        Self::all().find(|fault| fault.id == id).ok_or_else(|| match SITES {
            [] => "planted faults need LLVM's static archives, built for x86-64".to_owned(),
            _ => format!(
                "there is no fault `{id}` in LLVM {}; `stalefuzz faults list` names them",
                super::VERSION
            ),
        })
    }

    pub fn is_named_defect(&self) -> bool {
        DEFECTS.iter().any(|(id, ..)| *id == self.id)
    }

    /// The pass after which [`Fault::stand_in`] acts.
    pub fn stands_in_after(&self) -> Option<&'static str> {
        (self.change == Change::MoveLoopId).then_some("simplifycfg")
    }

    /// Copies the function's first loop ID over its last, as a careless merge of branches would.
    pub fn stand_in(function: Function<'_>) {
        let marked: Vec<_> = function
            .blocks()
            .into_iter()
            .map(|block| block.terminator())
            .filter(|end| end.has_loop_id())
            .collect();
        if let [first, .., last] = marked[..] {
            last.copy_loop_id(first);
        }
    }

    pub fn while_planted<T>(&self, work: impl FnOnce() -> T) -> T {
        /// Every callee returns nothing, or whether it changed something.
        extern "C" fn skip() -> bool {
            false
        }
        let target = match self.change {
            Change::ForgetOneLoop => ffi::sf_forget_one_loop as *const () as usize,
            _ => skip as *const () as usize,
        };
        let table = (&raw mut stalefuzz_site_targets).cast::<usize>();
        // SAFETY: the indices are within the table, and the worker has one thread.
        let originals: Vec<usize> =
            self.sites.iter().map(|&site| unsafe { table.add(site).replace(target) }).collect();
        let result = work();
        // SAFETY: as above.
        self.sites
            .iter()
            .zip(originals)
            .for_each(|(&site, original)| unsafe { table.add(site).write(original) });
        result
    }
}

/// The sites that were called since this was last asked.
pub fn take_hits() -> Vec<u16> {
    // SAFETY: the stubs only ever store 1, and the worker has one thread.
    let hits = unsafe { (&raw mut stalefuzz_site_hits).replace([false; SITES.len()]) };
    (0..).zip(hits).filter_map(|(site, hit)| hit.then_some(site)).collect()
}
