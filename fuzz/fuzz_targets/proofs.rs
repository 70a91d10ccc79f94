//! Each proved rule against a search. An input is a game file with one start.

#![no_main]

mod mutate;

use kamni::{Budget, Rules};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Ok(rules) = Rules::builder().file("fuzz.game", input).build() else { return };
    let budget = Budget::default().max_steps(3_000_000).max_memory(64 << 20);
    if let Ok(Some(fault)) = kamni::internal::rule_fault(&rules, &budget) {
        panic!("{fault}");
    }
});

libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate::mutate_bytes(bytes, size, most, seed)
});
