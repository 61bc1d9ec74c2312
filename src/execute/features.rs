//! Prebuilt LLVM gives no coverage, so a case's reach is told by what its steps did. An instrumented
//! build adds LLVM's own edges.

use crate::finding::Compared;
use crate::snapshot::Snapshot;
use std::hash::{BuildHasher, Hash};

/// How many features there can be.
pub const FEATURES: usize = 1 << 16;

fn feature(parts: impl Hash) -> u16 {
    (rustc_hash::FxBuildHasher.hash_one(parts) >> 20) as u16
}

pub fn of_edge(edge: u32) -> u16 {
    feature(edge)
}

pub fn of_site(pass: &str, site: u16, times_changed: u64) -> u16 {
    feature((pass, site, times_changed.min(2)))
}

/// The shapes that a pass changed, and the kinds of cache that outlived it.
pub fn of_step(pass: &str, before: &Snapshot, now: &Snapshot, compared: &Compared) -> [u16; 2] {
    let depth = |snapshot: &Snapshot| {
        let shape = &snapshot.shape;
        shape.loops.iter().map(|each| shape.loops_around(each.header).count()).max().unwrap_or(0).min(4)
    };
    let loops = now.shape.loops.len().cmp(&before.shape.loops.len());
    let blocks = now.function.blocks.len().cmp(&before.function.blocks.len());
    let survivors = compared[..5].iter().fold(0, |mask, &count| mask << 1 | u8::from(count > 0));
    [feature((pass, depth(before), depth(now), loops, blocks)), feature((pass, survivors))]
}
