//! libFuzzer's bytes are the generator's choices.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use stalefuzz::fuzz_target::{Generated, mutate_bytes};

fuzz_target!(init: Generated::start(concat!(env!("CARGO_MANIFEST_DIR"), "/..")), |input: Generated| input.check());

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate_bytes(data, size, most, seed, fuzzer_mutate)
});
