//! Problems of the size that pupils meet, timed as whole processes.

use std::fs;
use std::time::Duration;

use crate::harness::{Entry, compare, random_values};

const EXAM: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/exam.game");
const TEMPLATE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/templates/two-heaps.game");

pub fn run() {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let save = |name: &str, text: &str| {
        let path = folder.path().join(name);
        fs::write(&path, text).expect("room for a small file");
        path.display().to_string()
    };
    let values = random_values(50_000);
    let row = save("row.txt", &values.iter().map(|value| format!("{value}\n")).collect::<String>());
    let margin = format!(r#""margin":{},"#, textbook_margin(&values));
    let sum = format!(r#""sum":{},"#, kadane(&values));
    let exam_answer = r#""values":[31,34]"#.to_owned();
    let set = folder.path().join("set").display().to_string();
    let worksheet = ["worksheet", TEMPLATE, "--seed", "5", "--table", "--out", &set, "--json"];
    let entries = vec![
        Entry::kamni("kamni --version", &["--version"], env!("CARGO_PKG_VERSION").to_owned()),
        Entry::kamni("kamni row, 50,000 values", &["row", &row, "--json"], margin)
            .under(Duration::from_millis(10)),
        Entry::kamni("kamni segment, 50,000 values", &["segment", &row, "--json"], sum)
            .under(Duration::from_millis(10)),
        Entry::kamni("kamni ask, a two-heap exam problem", &["ask", EXAM, "--json"], exam_answer)
            .under(Duration::from_millis(20)),
        Entry::kamni("kamni worksheet, 30 two-heap variants", &worksheet, r#""number":30,"#.to_owned())
            .under(Duration::from_secs(1)),
    ];
    compare(101, entries);
}

fn textbook_margin(values: &[i32]) -> i32 {
    let mut margins = vec![0; values.len() + 1];
    for from in (0..values.len()).rev() {
        let after_take = |to: usize| values[from..to].iter().sum::<i32>() - margins[to];
        margins[from] = (from + 1..=values.len().min(from + 3)).map(after_take).max().unwrap_or(0);
    }
    margins[0]
}

fn kadane(values: &[i32]) -> i32 {
    let step = |(best, ending): (i32, i32), value: &i32| {
        let ending = ending.max(0) + value;
        (best.max(ending), ending)
    };
    values.iter().fold((i32::MIN, 0), step).0
}
