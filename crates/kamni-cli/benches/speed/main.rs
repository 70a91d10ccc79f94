//! Kamni's benchmarks: `cargo bench` runs every group, `cargo bench -- NAME` those whose name holds NAME.
//! Each checks its answers, and compares its times with a baseline from the same run.

mod at_once;
mod cycles;
mod files;
mod games_with_memory;
mod grundy_tables;
mod harness;
mod long_table;
mod octal;
mod one_way_games;
mod peer;
mod proofs;
mod rows_in_memory;
mod segment_options;
mod sieve;
mod small_problems;
mod written;

use std::env;
use std::process::ExitCode;

const GROUPS: &[(&str, fn())] = &[
    ("small-problems", small_problems::run),
    ("at-once", at_once::run),
    ("segment-options", segment_options::run),
    ("rows-in-memory", rows_in_memory::run),
    ("files", files::run),
    ("one-way-games", one_way_games::run),
    ("games-with-memory", games_with_memory::run),
    ("sieve", sieve::run),
    ("cycles", cycles::run),
    ("octal", octal::run),
    ("grundy-tables", grundy_tables::run),
    ("long-table", long_table::run),
    ("proofs", proofs::run),
];

fn main() -> ExitCode {
    let (flags, filters): (Vec<_>, Vec<_>) = env::args().skip(1).partition(|word| word.starts_with('-'));
    // `cargo test --all-targets` starts this program too, but without the flag.
    if !flags.iter().any(|flag| flag == "--bench") {
        return ExitCode::SUCCESS;
    }
    let wanted = |name: &str| filters.is_empty() || filters.iter().any(|filter| name.contains(filter));
    let chosen: Vec<_> = GROUPS.iter().filter(|(name, _)| wanted(name)).collect();
    if chosen.is_empty() {
        let names: Vec<_> = GROUPS.iter().map(|(name, _)| *name).collect();
        eprintln!("no such group; the groups are {}", names.join(", "));
        return ExitCode::FAILURE;
    }
    for (name, run) in chosen {
        println!("\n{name}");
        run();
    }
    ExitCode::SUCCESS
}
