//! Runs every case of `tests/cases/*.jsonl` against the program.
//!
//! A case holds `args`; an optional `game` or `file`, which is saved (as `name`, in `encoding`) and passed
//! after the command; `expect`, the fields that the JSON answer must have; and the exit `status`.

mod common;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde::Deserialize;
use serde_json::value::RawValue;

#[derive(Deserialize)]
struct Case {
    id: String,
    args: Vec<String>,
    game: Option<String>,
    file: Option<String>,
    name: Option<String>,
    encoding: Option<String>,
    expect: Option<Box<RawValue>>,
    #[serde(default)]
    status: i32,
}

/// Equal, except that an object may have fields beyond the expected ones. Numbers are compared digit by
/// digit, never as floats.
fn matches(expected: &RawValue, actual: &RawValue) -> bool {
    let fields = |json| serde_json::from_str::<BTreeMap<String, Box<RawValue>>>(json).ok();
    let items = |json| serde_json::from_str::<Vec<Box<RawValue>>>(json).ok();
    let text = |json| serde_json::from_str::<String>(json).ok();
    let (expected, actual) = (expected.get(), actual.get());
    if let (Some(expected), Some(actual)) = (fields(expected), fields(actual)) {
        expected.iter().all(|(name, value)| actual.get(name).is_some_and(|found| matches(value, found)))
    } else if let (Some(expected), Some(actual)) = (items(expected), items(actual)) {
        expected.len() == actual.len() && expected.iter().zip(&actual).all(|(a, b)| matches(a, b))
    } else if let (Some(expected), Some(actual)) = (text(expected), text(actual)) {
        expected == actual
    } else {
        without_trailing_zeros(expected) == without_trailing_zeros(actual)
    }
}

fn without_trailing_zeros(number: &str) -> &str {
    if number.contains('.') { number.trim_end_matches('0').trim_end_matches('.') } else { number }
}

fn encode(text: &str, encoding: &str) -> Vec<u8> {
    match encoding {
        "utf-8-sig" => format!("\u{feff}{text}").into_bytes(),
        "utf-16" => encode(&format!("\u{feff}{text}"), "utf-16-le"),
        "utf-16-le" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        "utf-16-be" => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        label => encoding_rs::Encoding::for_label(label.as_bytes()).unwrap().encode(text).0.into_owned(),
    }
}

/// What went wrong in the case, if anything.
fn fault(case: &Case) -> Option<String> {
    let folder = tempfile::tempdir().unwrap();
    let mut command = common::kamni(&[&case.args[0]]);
    for (text, name) in [(&case.file, case.name.as_deref().unwrap_or("case.txt")), (&case.game, "case.game")]
    {
        if let Some(text) = text {
            let path = folder.path().join(name);
            fs::write(&path, encode(text, case.encoding.as_deref().unwrap_or("utf-8"))).unwrap();
            command.arg(path);
        }
    }
    let run = common::finish(command.args(&case.args[1..]).arg("--json"));
    if run.status != Some(case.status) {
        return Some(format!("exit {:?}: {}", run.status, run.stderr));
    }
    let Some(expected) = &case.expect else {
        return run.stderr.trim().is_empty().then(|| "no message".to_owned());
    };
    let agrees = serde_json::from_str(&run.stdout).is_ok_and(|answer| matches(expected, answer));
    (!agrees).then(|| format!("expected {expected}, got {:.300}", run.stdout))
}

#[test]
fn every_case_gets_its_answer() {
    let mut cases: Vec<Case> = Vec::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "jsonl") {
            let lines = fs::read_to_string(path).unwrap();
            cases.extend(lines.lines().map(|line| serde_json::from_str(line).expect(line)));
        }
    }
    assert!(!cases.is_empty());
    let faults: Vec<_> =
        cases.iter().filter_map(|case| Some(format!("{}: {}", case.id, fault(case)?))).collect();
    assert!(faults.is_empty(), "{} of {} failed:\n{}", faults.len(), cases.len(), faults.join("\n"));
}

#[test]
fn the_comparison_is_exact() {
    let same = |a, b| matches(serde_json::from_str(a).unwrap(), serde_json::from_str(b).unwrap());
    assert!(same(r#"{"a": [0.30]}"#, r#"{"b":1,"a":[0.3]}"#));
    assert!(!same("18446744073709551614", "18446744073709551615"));
    assert!(!same("0.3", "0.30000000000000001") && !same("10", "1"));
    assert!(!same("[1]", "[1,2]") && !same(r#"{"a":null}"#, "{}"));
}
