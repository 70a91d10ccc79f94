use std::collections::BTreeMap;
use std::fs;
use std::io::Cursor;
use std::path::Path;

use serde_json::{Value, json};

use super::controls::{ADVICE, LABELS};
use super::respond;

const EXAM: &str =
    "heaps: 7, S\nrange: S in 1..69\nmove: +1, *2\nend: sum >= 77\nask: all S where first wins in 2";

fn reply(mut request: Value, file: &str) -> Value {
    request["language"] = json!("en");
    let file = Cursor::new(file.to_owned());
    serde_json::from_str(&respond(&request.to_string(), file, |_| Default::default()).unwrap()).unwrap()
}

fn value(request: Value) -> Value {
    let reply = reply(request, "");
    reply.get("value").unwrap_or_else(|| panic!("{reply}")).clone()
}

#[test]
fn the_questions_suggest_a_start() {
    assert_eq!(value(json!({ "kind": "read", "game": EXAM }))["unknowns"], json!([["S", "12"]]));
    let answer = value(json!({ "kind": "ask", "game": EXAM }));
    assert_eq!((&answer["replies"], &answer["found"]), (&json!([["31, 34", true]]), &json!([["S", "31"]])));
}

#[test]
fn a_cell_of_the_table_gives_its_moves() {
    let table = &value(json!({ "kind": "table", "game": EXAM }))["table"];
    let cell = &table["cells"][30][1];
    assert_eq!((&table["shape"], &cell["mark"]), (&json!("strip"), &json!("+2")));
    let moves = value(json!({ "kind": "moves", "game": EXAM, "heaps": cell["start"]["heaps"] }));
    assert_eq!(moves["leaves"].as_array().unwrap().len(), 4);
    assert!(moves["html"].as_str().unwrap().contains("moves from (7,\u{a0}31)"));
}

#[test]
fn a_move_that_bars_another_leads_to_no_cell() {
    let moves = value(json!({ "kind": "moves", "game": "heaps: 5\ntake: 1, 2\nno-repeat: opponent" }));
    assert_eq!(moves["leaves"], json!([]));
}

#[test]
fn questions_about_a_letter_that_the_game_lacks_get_a_note() {
    let answer = value(json!({ "kind": "ask", "game": EXAM.replace("7, S", "7, 9") }));
    assert!(answer["notes"][0].as_str().unwrap().contains("asks for S"));
}

#[test]
fn the_best_play_of_a_short_row_is_followed_to_its_end() {
    let reply = reply(json!({ "kind": "scoring", "take": "1" }), &"2 ".repeat(16));
    assert!(reply["value"]["working"].as_str().unwrap().contains("Alice ends with 16 and Bob with 16"));
}

#[test]
fn a_game_goes_on_and_back_from_its_history() {
    let play = |indices: &[usize]| {
        let history: Vec<_> = indices.iter().map(|index| json!({ "index": index })).collect();
        let view = value(
            json!({ "kind": "play", "game": "heaps: 7\ntake: 1, 2", "first": true, "history": history }),
        );
        (view["position"].as_str().unwrap().to_owned(), view["log"].as_array().unwrap().len())
    };
    assert_eq!(play(&[1, 0]), ("0".to_owned(), 4));
    assert_eq!(play(&[1]), ("3".to_owned(), 2));
    assert_eq!(play(&[]), ("7".to_owned(), 0));
}

#[test]
fn a_fault_has_its_place_and_names_the_controls() {
    let fault = &reply(json!({ "kind": "read", "game": "heaps: 5\nход: +1, 3" }), "")["fault"];
    assert_eq!((&fault["line"], &fault["excerpt"]), (&json!(2), &json!(["ход: +1, ", "3", ""])));
    let fault = &reply(json!({ "kind": "segment" }), "a,b\n1,2\n")["fault"];
    assert!(fault["hint"].as_str().unwrap().contains("“Column"), "{fault}");
}

/// Each message of a Fluent file by its name.
fn messages(file: &str) -> BTreeMap<String, String> {
    let joined = file.replace("\n ", " ");
    let pairs = joined.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(" ="));
    pairs.map(|(name, text)| (name.to_owned(), text.to_owned())).collect()
}

/// The text of every file of this name in a folder and below it.
fn read_all(path: &Path, name: &str) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| read_all(&entry.unwrap().path(), name)).collect(),
        Err(_) if path.ends_with(name) => fs::read_to_string(path).unwrap(),
        Err(_) => String::new(),
    }
}

#[test]
fn every_option_that_a_message_can_name_on_the_page_is_a_control() {
    let never_shown = ["ends-", "segment-", "row-shortened", "table-see-csv", "hint-no-questions"];
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    for (language, tag) in ["en", "ru"].into_iter().enumerate() {
        let mut shown = messages(&read_all(&root.join("crates/kamni/src"), &format!("{tag}.ftl")));
        for name in messages(ADVICE[language]).keys() {
            assert!(shown.remove(name).is_some(), "{name} replaces nothing");
        }
        shown.retain(|name, _| !never_shown.iter().any(|start| name.starts_with(start)));
        for (name, text) in &shown {
            let calls =
                ["OPTION(", "SWITCH(", "COMMAND("].into_iter().flat_map(|call| text.split(call).skip(1));
            for word in calls.flat_map(|call| call.split(')').next().unwrap().split('"').skip(1).step_by(2)) {
                let is_known = word.parse::<u8>().is_ok() || LABELS.iter().any(|(known, _)| *known == word);
                assert!(is_known, "{name} names {word}");
            }
        }
        let words = fs::read_to_string(root.join(format!("web/src/words/{tag}.ts"))).unwrap();
        for (_, labels) in LABELS {
            assert!(words.contains(&format!("\"{}", labels[language])), "no control {}", labels[language]);
        }
    }
}
