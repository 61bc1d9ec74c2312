//! cargo-fuzz reports the branches and comparisons of all Rust code to libFuzzer. They say nothing
//! of what a case does to LLVM, and would take a third of the time, so the hooks are left out.
//! The targets give libFuzzer counters of their own.

const HOOKS: [&str; 12] = [
    "8bit_counters_init",
    "pcs_init",
    "trace_pc_indir",
    "trace_switch",
    "trace_cmp1",
    "trace_cmp2",
    "trace_cmp4",
    "trace_cmp8",
    "trace_const_cmp1",
    "trace_const_cmp2",
    "trace_const_cmp4",
    "trace_const_cmp8",
];

fn main() {
    for hook in HOOKS.map(|hook| format!("__sanitizer_cov_{hook}")) {
        println!("cargo::rustc-link-arg=-Wl,--wrap={hook},--defsym=__wrap_{hook}=sf_ignore_coverage");
    }
}
