//! A problem's statement: `read`, and the other commands given one in place of a game.

mod common;

use std::fs::{self, File};
use std::path::Path;

use common::{Finished, finish, kamni};
use tempfile::TempDir;

const STATEMENT: &str = include_str!("../../../examples/statement.txt");
const LESSON: &str =
    "В куче 15 камней. За один ход можно взять 1 или 2 камня. Проигрывает тот, кто не может сделать ход.";

fn folder_with(text: impl AsRef<[u8]>) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("problem.txt"), text).unwrap();
    folder
}

fn run(folder: &Path, arguments: &[&str]) -> Finished {
    finish(kamni(arguments).current_dir(folder).stdin(File::open(folder.join("problem.txt")).unwrap()))
}

fn output(folder: &Path, arguments: &[&str]) -> String {
    let run = run(folder, arguments);
    assert_eq!(run.status, Some(0), "{arguments:?}: {run:?}");
    run.stdout
}

#[test]
fn read_prints_a_game_with_its_sources() {
    let folder = folder_with(STATEMENT);
    let game = output(folder.path(), &["read", "problem.txt"]);
    assert!(game.contains("# За один ход игрок может") && game.contains("\nmove: +2, *3\n"), "{game}");
    assert_eq!(output(folder.path(), &["read", "-"]), game);
    assert_eq!(output(folder.path(), &["read"]), game);
    let json: serde_json::Value = serde_json::from_str(&output(folder.path(), &["read", "--json"])).unwrap();
    assert_eq!(json, serde_json::json!({ "game": game }));
}

#[test]
fn a_statement_may_be_in_utf_16() {
    let bytes = Vec::from_iter(format!("\u{feff}{LESSON}\r\n").encode_utf16().flat_map(u16::to_le_bytes));
    assert!(output(folder_with(bytes).path(), &["read"]).contains("heaps: 15\n"));
}

#[test]
fn every_command_answers_a_statement_as_its_game() {
    let commands: [(&str, &[&str]); 7] = [
        (STATEMENT, &["ask"]),
        (STATEMENT, &["table"]),
        (STATEMENT, &["solve", "--let", "S=13"]),
        (STATEMENT, &["tree", "--let", "S=13"]),
        (LESSON, &["pattern"]),
        (LESSON, &["check", "--player", "second", "--strategy", "take 3 - prev"]),
        (LESSON, &["worksheet", "--heaps", "N", "--vary", "N in 10..40", "--count", "3", "--json"]),
    ];
    for (statement, command) in commands {
        let folder = folder_with(statement);
        fs::write(folder.path().join("read.game"), output(folder.path(), &["read"])).unwrap();
        let [game, file, piped] = ["read.game", "problem.txt", "-"]
            .map(|input| output(folder.path(), &[command, &[input]].concat()));
        assert_eq!([&file, &piped], [&game; 2], "{command:?}");
    }
}

#[test]
fn a_statement_can_be_played() {
    let played = finish(kamni(&["play", "problem.txt"]).current_dir(folder_with(LESSON).path()));
    assert!(played.stdout.contains("one heap of 15 stones"), "{played:?}");
}

#[test]
fn keys_hold_the_game_and_not_its_statement() {
    let folder = folder_with(LESSON);
    output(
        folder.path(),
        &["worksheet", "problem.txt", "--heaps", "N", "--vary", "N in 10..40", "--count", "3"],
    );
    let keys = fs::read_to_string(folder.path().join("problem-1-keys.csv")).unwrap();
    assert!(keys.contains("heaps: ") && !keys.contains("Проигрывает"), "{keys}");
}

#[test]
fn words_that_are_not_understood_are_refused() {
    let folder = folder_with(format!("{LESSON} По вторникам камни тают."));
    for arguments in [&["read", "problem.txt"][..], &["read", "--json"], &["solve", "problem.txt"]] {
        let refused = run(folder.path(), arguments);
        assert_eq!((refused.status, refused.stdout.as_str()), (Some(2), ""), "{refused:?}");
        assert!(refused.stderr.contains("вторникам") && refused.stderr.contains("heaps: 15"), "{refused:?}");
    }
}

#[test]
fn a_game_file_is_checked_and_kept() {
    let game = "# Моя игра\nкучи: 15\n\nвзять: 1, 2  # или три?\n";
    assert_eq!(output(folder_with(game).path(), &["read"]), game);
    let printed = output(folder_with("# \u{1b}[2J\rheaps: 5\r\ntake: 1").path(), &["read"]);
    assert_eq!(printed, "# \u{fffd}[2J\nheaps: 5\ntake: 1\n");
    let refused = run(folder_with("heaps: 5\nmove: 3").path(), &["read"]);
    assert_eq!(refused.status, Some(2));
    assert!(refused.stderr.contains("line 2, column 7"), "{refused:?}");
}
