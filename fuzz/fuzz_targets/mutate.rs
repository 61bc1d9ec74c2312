//! libFuzzer's inputs are `.ll` files, whose IR, pipeline and warm-up are edited.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use stalefuzz::fuzz_target::{Mutated, mutate_text};

fuzz_target!(init: Mutated::start(concat!(env!("CARGO_MANIFEST_DIR"), "/..")), |input: Mutated| input.check());

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| { mutate_text(data, size, most, seed) });
