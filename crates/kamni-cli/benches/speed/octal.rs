//! Proving the periods of octal games, against `ogsolve` (`cargo install ogsolve --version 0.0.7`).

use std::process::Command;

use crate::harness::{Entry, compare};
use crate::peer::{is_installed, peer};

/// A code, its published preperiod and period, and the peer's method and last heap. The peer is told how far to go.
const GAMES: [(&str, u32, u32, &str, &str); 3] = [
    ("0.16", 105_351, 149_459, "rc", "510000"),
    ("0.56", 326_640, 144, "rc", "654000"),
    ("0.127", 46_578, 4, "rc2", "94000"),
];

pub fn run() {
    let has_peer = is_installed("ogsolve");
    for (code, preperiod, period, method, last) in GAMES {
        println!("  {code}");
        let proved = format!(r#""preperiod":{preperiod},"period":{period},"proved":true"#);
        let mut entries =
            vec![Entry::kamni("kamni pattern", &["pattern", "--octal", code, "--grundy", "--json"], proved)];
        if has_peer {
            let mut command = Command::new("ogsolve");
            command.args([code, "-m", method, "-n", last]);
            let found = format!("period of length {period} and pre-period {preperiod}\n");
            entries.push(peer("ogsolve", command, found).at_least(1.0));
        }
        compare(11, entries);
    }
}
