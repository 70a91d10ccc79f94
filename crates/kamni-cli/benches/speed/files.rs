//! Long files in the system's cache, against `wc -l`, Polars and DuckDB.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::Command;

use crate::harness::{Entry, compare, random_values};
use crate::peer::{is_installed, output_of, peak_bytes, peer};

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/speed/files.py");
const MOST_MEGABYTES: f64 = 64.0;

pub fn run() {
    if !is_installed("wc") {
        return;
    }
    let folder = tempfile::tempdir().expect("a scratch folder");
    let path = folder.path().join("row.txt");
    let values: Vec<i64> = random_values(50_000_000).into_iter().map(From::from).collect();
    println!("  5·10^7 lines of whole numbers in ±1000");
    whole_numbers(&path, &values);
    let joined = |pair: &[i64]| pair[0] * 100 + pair[1] % 100;
    let cents: Vec<_> = values.chunks(2).take(10_000_000).map(joined).collect();
    println!("  10^7 records of a date and a two-place decimal");
    decimals(&path, &cents);
    println!("  10^7 numbers in other forms");
    other_forms(folder.path(), &values[..10_000_000], &cents);
}

fn whole_numbers(path: &Path, values: &[i64]) {
    let file = save(path, "", values, |out, _, value| writeln!(out, "{value}"));
    let (segment, row) = (["segment", &file, "--json"], ["row", &file, "--json"]);
    let mut piped = Command::new("sh");
    piped.args(["-c", r#"cat "$1" | "$0" segment --json"#, env!("CARGO_BIN_EXE_kamni"), &file]);
    let entries = vec![
        line_count(&file, values.len()),
        Entry::kamni("kamni segment", &segment, best_sum(values, 0)).at_most(3.0),
        Entry::kamni("kamni row", &row, margin(values)).at_most(5.0),
        peer("cat | kamni segment", piped, best_sum(values, 0)),
    ];
    compare(11, entries);
    show_memory(&segment);
    show_memory(&row);
}

fn decimals(path: &Path, cents: &[i64]) {
    let file = save(path, "Date,Profit\n", cents, |out, at, cents| {
        writeln!(out, "2024-{:02}-{:02},{}", at / 28 % 12 + 1, at % 28 + 1, decimal(cents, '.'))
    });
    let segment = ["segment", &file, "--json"];
    let mut entries = vec![Entry::kamni("kamni segment", &segment, best_sum(cents, 2))];
    for (name, module) in [("Polars", "polars"), ("DuckDB", "duckdb")] {
        let import = Command::new("python3").args(["-c", &format!("import {module}")]).output();
        if !import.is_ok_and(|output| output.status.success()) {
            println!("  skipped: {name}; `python3 -m pip install {module}` installs it");
            continue;
        }
        let mut python = Command::new("python3");
        let report = output_of(python.args([SCRIPT, module, &file]));
        println!("  {name}, the query alone, once: {}", report.lines().last().unwrap_or_default());
        entries.push(peer(name, python, format!("{} cents", kadane(cents))).at_least(1.0));
    }
    entries.push(line_count(&file, cents.len() + 1));
    compare(5, entries);
    show_memory(&segment);
}

fn other_forms(folder: &Path, values: &[i64], cents: &[i64]) {
    let path = folder.join("form.txt");
    let race = |name, file: String, lines, flags: &[&str], expected| {
        let segment = [&["segment", &file, "--json"], flags].concat();
        compare(5, vec![line_count(&file, lines), Entry::kamni(name, &segment, expected)]);
    };
    let count = values.len();
    let file = save(&path, "Profit\r\n", values, |out, _, value| write!(out, "{value}\r\n"));
    race("a header and CRLF", file, count + 1, &[], best_sum(values, 0));
    let file = save(&path, "", values, |out, _, value| write!(out, "{value} "));
    race("one line, with spaces", file, 0, &[], best_sum(values, 0));
    let wide: Vec<_> = values.iter().map(|value| value * 987_654_321_987_653).collect();
    let file = save(&path, "", &wide, |out, _, value| writeln!(out, "{value}"));
    let entries = vec![
        line_count(&file, count),
        Entry::kamni("up to 18 digits", &["segment", &file, "--json"], best_sum(&wide, 0)),
        Entry::kamni("up to 18 digits, kamni row", &["row", &file, "--json"], margin(&wide)),
    ];
    compare(5, entries);
    let file = save(&path, "Дата;Город;Сумма\n", cents, |out, at, cents| {
        let town = ["Тверь", "Самара", "Омск"][at % 3];
        writeln!(out, "{:02}.03.2024;{town};{}", at % 28 + 1, decimal(cents, ','))
    });
    race(
        "semicolons, decimal commas, Russian, labels",
        file,
        count + 1,
        &["--label", "1"],
        best_sum(cents, 2),
    );
}

fn save(
    path: &Path,
    header: &str,
    values: &[i64],
    write: impl Fn(&mut BufWriter<File>, usize, i64) -> io::Result<()>,
) -> String {
    let written = File::create(path).map(BufWriter::new).and_then(|mut out| {
        out.write_all(header.as_bytes())?;
        values.iter().enumerate().try_for_each(|(at, &value)| write(&mut out, at, value))?;
        out.into_inner()?.sync_all()
    });
    written.expect("room for a file of 350 MB");
    path.display().to_string()
}

fn decimal(cents: i64, mark: char) -> String {
    format!("{}{}{mark}{:02}", if cents < 0 { "-" } else { "" }, cents.abs() / 100, cents.abs() % 100)
}

fn line_count(file: &str, lines: usize) -> Entry<'static> {
    let mut wc = Command::new("wc");
    wc.args(["-l", file]);
    peer("wc -l", wc, format!("{lines} "))
}

fn show_memory(arguments: &[&str]) {
    if is_installed("time") {
        let megabytes = peak_bytes(arguments) / 1e6;
        let verdict = if megabytes < MOST_MEGABYTES { "kept" } else { "BROKEN" };
        println!(
            "  kamni {}: {megabytes:.0} MB at the peak  bound < {MOST_MEGABYTES}: {verdict}",
            arguments[0]
        );
    }
}

fn kadane(values: &[i64]) -> i128 {
    let step = |(best, ending): (i128, i128), &value: &i64| {
        let ending = ending.max(0) + i128::from(value);
        (best.max(ending), ending)
    };
    values.iter().fold((i128::MIN, 0), step).0
}

/// As JSON has it, for a sum of at least 1.
fn best_sum(values: &[i64], places: usize) -> String {
    let digits = kadane(values).to_string();
    let (whole, fraction) = digits.split_at(digits.len() - places);
    let sum = format!("{whole}.{}", fraction.trim_end_matches('0'));
    format!(r#""sum":{},"#, sum.trim_end_matches('.'))
}

fn margin(values: &[i64]) -> String {
    let mut margins = [0_i128; 3];
    for from in (0..values.len()).rev() {
        let after_take =
            |take: usize| i128::from(values[from..from + take].iter().sum::<i64>()) - margins[take - 1];
        let best = (1..=3.min(values.len() - from)).map(after_take).max().unwrap_or(0);
        margins = [best, margins[0], margins[1]];
    }
    format!(r#""margin":{},"#, margins[0])
}
