//! Games against the solver, with the moves piped in.

mod common;

use std::io::{Seek, Write};

use common::{Finished, finish, kamni};
use serde_json::{Value, json};

/// The arguments are separated by `|`.
fn play(arguments: &str, typed: &(impl AsRef<[u8]> + ?Sized)) -> Finished {
    let mut input = tempfile::tempfile().unwrap();
    input.write_all(typed.as_ref()).and_then(|()| input.rewind()).unwrap();
    let run = finish(kamni(&["play"]).args(arguments.split('|')).stdin(input));
    assert_eq!(run.status, Some(0), "{}", run.stderr);
    run
}

fn summary(arguments: &str, typed: &str) -> Value {
    serde_json::from_str(&play(&format!("{arguments}|--json"), typed).stdout).unwrap()
}

#[test]
fn a_whole_game_reads_well_in_both_languages() {
    let scripts = [
        ("en", "undo\nmoves\n1\n-3\nwhat\nhint\n-1\nundo\n5\nhint\n-1\n"),
        ("ru", "назад\nходы\n1\n-3\nчто\nподсказка\n-1\nназад\n5\nподсказка\n-1\n"),
    ];
    for (language, typed) in scripts {
        insta::assert_snapshot!(
            language,
            play(&format!("--take|1,2|--heaps|7|--lang|{language}"), typed).stdout
        );
    }
}

#[test]
fn the_summary_shows_where_the_game_turned() {
    let turn = json!({"ply": 2, "before": "win", "after": "loss", "better": [3]});
    assert_eq!(
        summary("--take|1,2|--heaps|6|--player|second", "\u{feff}−2\r\n"),
        json!({"player": "second", "finished": true, "winner": "first", "positions": [[6], [4], [2], [0]], "turning_points": [turn]})
    );
}

#[test]
fn the_end_of_input_leaves_the_game_unfinished() {
    let game = summary("--take|1,2|--heaps|1000000000000", "-2");
    assert_eq!((&game["finished"], &game["winner"]), (&json!(false), &Value::Null));
    assert_eq!(game["positions"][2], json!([999_999_999_996_u64]));
}

#[test]
fn any_line_ends_give_the_same_dialogue() {
    let dialogue = |end| play("--take|1,2|--heaps|7", &["-1", "hint", "3", "-1"].join(end)).stdout;
    assert!(dialogue("\n").contains("You have won!"));
    assert_eq!([dialogue("\r"), dialogue("\r\n")], [dialogue("\n"), dialogue("\n")]);
}

#[test]
fn any_encoding_gives_the_same_dialogue() {
    let (game, typed) = ("--take|1,2|--heaps|7", "-1\r\nподсказка\r\n3\r\n-1");
    let expected = play(game, typed).stdout;
    assert!(expected.contains("You have won!"));
    assert_eq!(play(game, &*encoding_rs::WINDOWS_1251.encode(typed).0).stdout, expected);
    for text in [typed.to_owned(), format!("\u{feff}{typed}")] {
        assert_eq!(play(game, &text).stdout, expected);
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(play(game, &text.encode_utf16().flat_map(order).collect::<Vec<_>>()).stdout, expected);
        }
    }
}

#[test]
fn an_ambiguous_move_is_asked_about() {
    let game = summary("--move|+1,*2|--heaps|7,31|--end|sum>=77", "+1\n2\n");
    assert_eq!(game["positions"][1], json!([7, 32]));
}

#[test]
fn an_illegal_move_is_explained() {
    let cases = [
        ("--take|1,2|--heaps|1", "-2", "not enough to take 2"),
        ("--take|1,2|--heaps|5", "pass", "do not let you pass"),
        ("--take|1,2|--heaps|5,5", "4", "2 numbers"),
        ("--move|+3,-1|--heaps|5|--limit|x<7", "+3", "limit"),
        ("--move|-1,/2 if x%4==0|--heaps|6", "/2", "condition"),
        ("--move|-1,-2 by second|--heaps|6", "-2", "only the other player"),
        ("--move|-1,-2 once|--heaps|20", "-2\n-2", "used up"),
        ("--take|1,2|--heaps|20|--no-repeat|own", "-1\n-1", "repeating"),
    ];
    for (game, typed, reason) in cases {
        let said = play(game, typed).stdout;
        assert!(said.split_once("error: ").is_some_and(|(_, rest)| rest.contains(reason)), "{said}");
    }
}
