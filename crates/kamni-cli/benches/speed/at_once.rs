//! Huge requests that are answered or refused without going through their positions.

use std::time::Duration;

use crate::harness::{Entry, compare};

const DOUBLING: &[&str] = &["ask", "--json", "--heaps", "S", "--move", "+1, *2", "--end", "x >= 10**9"];

pub fn run() {
    let few_moves = |name, range, question, values: &str| {
        let arguments = [DOUBLING, &["--range", range, "--ask", question]].concat();
        Entry::kamni(name, &arguments, format!(r#""values":[{values}]"#))
    };
    let refused = |name, line: &str| {
        Entry::refusal(name, &Vec::from_iter(line.split(' ')), "play can reach at least".to_owned())
    };
    let entries = [
        few_moves("min S, to 10^9", "S in 1..10**9", "min S where second wins in 1", "499999999"),
        few_moves("count S, an open range", "S in 1..", "count S where first wins within 2", "500000001"),
        refused("misère Kayles", "solve --octal 0.77 --heaps 100 --winner other"),
        refused("misère, four heaps", "solve --take 1,3,4 --heaps 201,302,403,504 --winner other"),
        refused("a table of Kayles", "table --octal 0.77 --heaps 100"),
    ];
    let version = Entry::kamni("kamni --version", &["--version"], env!("CARGO_PKG_VERSION").to_owned());
    let entries = entries.into_iter().map(|entry| entry.under(Duration::from_secs(1)));
    compare(11, [version].into_iter().chain(entries).collect());
}
