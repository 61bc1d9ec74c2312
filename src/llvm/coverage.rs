//! Edge coverage of LLVM's own code, which only an instrumented build has.

use super::ffi;

/// The edges that ran since this was last asked.
pub fn take_edges() -> Vec<u32> {
    let mut count = 0;
    // SAFETY: it only reports where the counters are.
    let start = unsafe { ffi::sf_edge_counters(&mut count) };
    if count == 0 {
        return Vec::new();
    }
    // SAFETY: the counters are static, and no instrumented code runs meanwhile.
    let counters = unsafe { std::slice::from_raw_parts_mut(start, count) };
    (0..).zip(counters).filter_map(|(edge, counter)| (std::mem::take(counter) != 0).then_some(edge)).collect()
}
