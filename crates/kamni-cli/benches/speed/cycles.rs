//! Games with cycles, against retrograde analysis with dictionaries in Python.

use std::process::Command;

use crate::harness::{Entry, compare};
use crate::peer::{is_installed, output_of, peak_bytes, peer};

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/speed/cycles.py");
const MOST_BYTES_PER_POSITION: f64 = 90.0;

/// The script's name for a game, and its rules.
const GAMES: [(&str, &str); 2] = [
    ("one", "--heaps 1000000 --move=-1,-4,-6,+1 --limit x<=1000000 --end x==0"),
    ("two", "--heaps 500,500 --move +1,-2,*2 --end sum>=1400"),
];

pub fn run() {
    if !is_installed("python3") {
        return;
    }
    for (name, rules) in GAMES {
        let mut python = Command::new("python3");
        let answer = output_of(python.args([SCRIPT, name]));
        let (positions, verdict) = answer.trim().split_once('\n').expect("a count, then a verdict");
        println!("  {rules}: {positions} positions");
        let arguments: Vec<_> = ["solve", "--json"].into_iter().chain(rules.split(' ')).collect();
        let entries = vec![
            Entry::kamni("kamni solve", &arguments, verdict.to_owned()),
            peer("Python with dictionaries", python, verdict.to_owned()).at_least(4.0),
        ];
        compare(3, entries);
        if is_installed("time") {
            let bytes = peak_bytes(&arguments) / positions.parse::<f64>().expect("a count");
            let verdict = if bytes <= MOST_BYTES_PER_POSITION { "kept" } else { "BROKEN" };
            println!(
                "  {bytes:.0} bytes a position at the peak  bound ≤ {MOST_BYTES_PER_POSITION}: {verdict}"
            );
        }
    }
}
