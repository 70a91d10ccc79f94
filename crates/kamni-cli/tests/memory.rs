//! The real peak of the program's process against `--max-memory`, for every command that computes.

#[allow(dead_code)]
mod common;

use std::fs::{self, File};
use std::io::{self, BufWriter, Cursor, Write};
use std::path::Path;
use std::process::Stdio;

use common::kamni;
use wait4::Wait4;
use zip::write::SimpleFileOptions;

const MIB: u64 = 1 << 20;
const LIMIT: u64 = 12 * MIB;
/// Less than the program's own watch allows, so these tests hold the library to its count.
const SLACK: u64 = 8 * MIB;
const ANSWERED: i32 = 0;
const REFUSED: i32 = 3;

/// The exit status, and the peak above that of a tiny game. Arguments are parted by `|`.
fn run(folder: &Path, arguments: &str) -> (i32, u64) {
    let measure = |arguments: &str| {
        let errors = folder.join("errors");
        let mut command = kamni(&arguments.split('|').collect::<Vec<_>>());
        command.args(["--max-memory", &LIMIT.to_string()]).current_dir(folder);
        let usage =
            command.stdout(Stdio::null()).stderr(File::create(&errors).unwrap()).spawn().unwrap().wait4();
        let (usage, errors) = (usage.unwrap(), fs::read_to_string(errors).unwrap());
        let status = usage.status.code().expect("it is not killed");
        assert!(status == ANSWERED || errors.contains("--max-memory"), "{arguments}: {errors}");
        (status, usage.rusage.maxrss)
    };
    let ((status, peak), (_, least)) = (measure(arguments), measure("solve|--heaps|5|--take|1,2"));
    (status, peak.saturating_sub(least))
}

fn assert_kept(folder: &Path, cases: &[(&str, i32)]) {
    let fault = |&(arguments, expected): &(&str, i32)| {
        let (status, peak) = run(folder, arguments);
        (status != expected || peak > LIMIT + SLACK)
            .then(|| format!("{arguments}: {status}, {} MiB", peak / MIB))
    };
    assert_eq!(cases.iter().filter_map(fault).collect::<Vec<_>>(), [""; 0]);
}

/// A child's peak starts at its parent's, so no file is ever whole in memory here.
fn write_lines(path: &Path, lines: impl Iterator<Item = String>) {
    let mut file = BufWriter::new(File::create(path).unwrap());
    lines.for_each(|line| writeln!(file, "{line}").unwrap());
    file.flush().unwrap();
}

/// A workbook of one number, with `padding` repeated before the first `mark` in each of its parts.
fn write_padded_workbook(path: &Path, mark: &str, padding: &str, times: usize) {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().write(0, 0, 5).unwrap();
    let mut plain = zip::ZipArchive::new(Cursor::new(workbook.save_to_buffer().unwrap())).unwrap();
    let mut padded = zip::ZipWriter::new(File::create(path).unwrap());
    for at in 0..plain.len() {
        let mut part = plain.by_index(at).unwrap();
        let xml = io::read_to_string(&mut part).unwrap();
        let name = String::from_utf8_lossy(part.name_raw()).into_owned();
        padded.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        let (before, after) = xml.split_at(xml.find(mark).unwrap_or(xml.len()));
        let paddings = std::iter::repeat_n(padding, if after.is_empty() { 0 } else { times });
        for piece in [before].into_iter().chain(paddings).chain([after]) {
            padded.write_all(piece.as_bytes()).unwrap();
        }
    }
    padded.finish().unwrap();
}

#[test]
fn heap_games_keep_the_limit() {
    // No rule is proved of a game that reads `isqrt`, so none stands in for the search.
    let cases = [
        ("solve|--heaps|300000|--move|+1..x|--end|isqrt(x * x) > 300000", REFUSED),
        ("solve|--heaps|50000|--move|+1..x|--end|x > 50000|--json", ANSWERED),
        ("solve|--heaps|1,1|--move|+1,*2|--end|sum >= 9000", REFUSED),
        ("solve|--heaps|19000|--take|1,2|--explain", ANSWERED),
        ("ask|--heaps|S|--range|S in 1..9000000|--take|1,2|--ask|all S where first wins", REFUSED),
        (
            "ask|--heaps|900000|--move|+1..x|--end|x > 900000|--range|S in 1..2|--ask|min S where first wins in 1|--explain",
            REFUSED,
        ),
        ("table|--heaps|20000|--take|1,2", ANSWERED),
        ("table|--heaps|20000|--take|1,2|--json", ANSWERED),
        ("table|--heaps|900000|--take|1,2", ANSWERED),
        ("table|--heaps|90000000|--take|1,2", REFUSED),
        ("table|--heaps|900000,1|--take|1,2", REFUSED),
        ("table|--heaps|S|--range|S in 900000..900001|--move|+1..x|--end|isqrt(x * x) > 900001", REFUSED),
        ("tree|--heaps|36|--take|1,2", ANSWERED),
        ("tree|--heaps|90|--take|1,2", REFUSED),
        (
            "check|--heaps|3000000|--take|1,2|--end|isqrt(x) == 0|--player|second|--strategy|take 3 - prev",
            REFUSED,
        ),
        ("pattern|--move|-1,//2|--up-to|90000000", REFUSED),
        ("play|--heaps|1,1|--move|+1,*2|--end|sum >= 9000", REFUSED),
    ];
    assert_kept(tempfile::tempdir().unwrap().path(), &cases);
}

#[test]
fn rows_keep_the_limit() {
    let folder = tempfile::tempdir().unwrap();
    write_lines(&folder.path().join("row.txt"), (0..4_000_000).map(|at| (at % 7 - 3).to_string()));
    let cases = [
        ("segment|row.txt", ANSWERED),
        ("segment|row.txt|--plot|row.svg", ANSWERED),
        ("segment|row.txt|--all", REFUSED),
        ("row|row.txt", ANSWERED),
        ("row|row.txt|--line", REFUSED),
    ];
    assert_kept(folder.path(), &cases);
}

#[test]
fn workbooks_keep_the_limit() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name, mark, padding: &str, times| {
        write_padded_workbook(&folder.path().join(name), mark, padding, times)
    };
    write("blanks.xlsx", "</sheetData>", &" ".repeat(1000), 30_000);
    write("in-cell.xlsx", "</v>", &format!("{}<!-- <c> -->", " ".repeat(1000)), 30_000);
    write("index.xlsx", "</sheets>", &" ".repeat(1000), 30_000);
    write("spaced.xlsx", "</sheetData>", &format!("{}<row/>", " ".repeat(1000)), 30_000);
    let cases = [
        ("segment|blanks.xlsx", REFUSED),
        ("row|in-cell.xlsx", REFUSED),
        ("segment|index.xlsx", REFUSED),
        ("segment|spaced.xlsx", ANSWERED),
    ];
    assert_kept(folder.path(), &cases);
}

#[test]
fn the_program_stops_what_the_library_has_not_counted() {
    let folder = tempfile::tempdir().unwrap();
    // Each is a few bytes of XML, and far more inside the reader.
    write_padded_workbook(&folder.path().join("styles.xlsx"), "</cellXfs>", &"<xf/>".repeat(1000), 700);
    let (status, peak) = run(folder.path(), "segment|styles.xlsx");
    assert!(status == REFUSED && peak < 8 * LIMIT, "{status}, {peak}");
}

#[test]
fn worksheets_and_marking_keep_the_limit() {
    let folder = tempfile::tempdir().unwrap();
    let game =
        "heaps: 7, S\nrange: S in 1..69\nmove: +1, *2\nend: sum >= 77\nask: all S where first wins in 2";
    let template = "vary: N in 100..2000\nheaps: S\nrange: S in 1..N-1\nmove: +1, *2\nend: x >= N\n\
                    ask: min S where first wins in 1";
    fs::write(folder.path().join("t.game"), template).unwrap();
    fs::write(folder.path().join("keys"), serde_json::json!({ "variants": [{ "game": game }] }).to_string())
        .unwrap();
    for pupils in [2000, 19_000] {
        let lines = (0..pupils).map(|at| format!("Pupil {at},1,{} {}", at % 9 + 1, at % 7 + 40));
        write_lines(&folder.path().join(format!("{pupils}.csv")), lines);
    }
    let cases = [
        ("worksheet|t.game|--count|10|--out|few", ANSWERED),
        ("worksheet|t.game|--count|1000|--out|many", REFUSED),
        ("worksheet|t.game|--count|300|--table|--out|tables", REFUSED),
        ("mark|keys|2000.csv|--lang|ru|--out|marks.html", ANSWERED),
        ("mark|keys|19000.csv", REFUSED),
    ];
    assert_kept(folder.path(), &cases);
}
