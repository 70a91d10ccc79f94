//! `--out` and `--python`: what is written, and what is refused.

mod common;

use std::fs;
use std::path::Path;

use common::{Finished, finish, kamni};

const EXAM: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/exam.game");

fn run(folder: &Path, arguments: &[&str]) -> Finished {
    finish(kamni(arguments).current_dir(folder))
}

#[test]
fn a_file_holds_the_whole_worked_solution() {
    let folder = tempfile::tempdir().unwrap();
    for (command, more) in [("ask", &[][..]), ("solve", &["--let", "S=31"])] {
        let game = [&[command, EXAM, "--players", "<b>Ann, Bob", "--lang", "ru"], more].concat();
        let name = format!("{command}.HTML");
        let written = run(folder.path(), &[&game[..], &["--out", &name]].concat());
        assert_eq!((written.status, written.stdout.as_str()), (Some(0), ""), "{}", written.stderr);
        let html = fs::read_to_string(folder.path().join(name)).unwrap();
        assert!(html.starts_with("<!doctype html>\n<html lang=\"ru\">"));
        assert!(html.contains("&lt;b&gt;Ann") && !html.contains("<b>"));
        let text = run(folder.path(), &[&game[..], &["--explain"]].concat()).stdout;
        assert_eq!(html.matches("<h3>").count(), 1 + text.matches("\n─").count());
    }
}

#[test]
fn other_work_is_replaced_only_by_force() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("notes.html");
    fs::write(&path, "mine").unwrap();
    assert_eq!(run(folder.path(), &["ask", EXAM, "--out", "notes.html"]).status, Some(2));
    assert_eq!(fs::read_to_string(&path).unwrap(), "mine");
    let forced = run(folder.path(), &["ask", EXAM, "--out", "notes.html", "--force", "--json"]);
    assert!(forced.stdout.starts_with("{\"answers\"") && fs::read_to_string(&path).unwrap().contains("<h3>"));
}

#[test]
fn the_program_is_printed_or_saved() {
    let folder = tempfile::tempdir().unwrap();
    let printed = run(folder.path(), &["ask", EXAM, "--python"]).stdout;
    assert!(printed.contains("return any(h) if (m - 1) % 2 == 0 else all(h)"));
    assert_eq!(run(folder.path(), &["ask", EXAM, "--python", "--out", "exam.py"]).status, Some(0));
    assert_eq!(fs::read_to_string(folder.path().join("exam.py")).unwrap(), printed);
}

#[test]
fn what_cannot_be_written_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let refusals = [
        (&["--out", "exam.pdf"][..], "`--out exam.html`"),
        (&["--out", "exam"], "must end in `.html` or `.docx`"),
        (&["--python", "--out", "exam.html"], "must end in `.py`"),
        (&["--python", "--json"], "cannot be used with"),
        (&["--python", "--explain"], "cannot be used with"),
        (&[EXAM, "--python"], "takes one game"),
        (&[EXAM, "--out", "exam.html"], "takes one game"),
    ];
    for (more, words) in refusals {
        let refused = run(folder.path(), &[&["ask", EXAM], more].concat());
        assert!(refused.status == Some(2) && refused.stderr.contains(words), "{more:?}: {refused:?}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
