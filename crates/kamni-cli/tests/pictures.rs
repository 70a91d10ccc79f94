//! Pictures: the manual's are what the program draws, and writing one loses nothing.

mod common;

use std::fs;
use std::path::Path;

use common::{finish, kamni};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// The arguments are separated by `|`.
fn draw(arguments: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("picture.svg");
    // A plot comes beside the text, and the other pictures in place of it.
    let is_plot = arguments.starts_with("segment");
    let flag = if is_plot { "--plot" } else { "--svg" };
    let run = finish(kamni(&Vec::from_iter(arguments.split('|'))).arg(flag).arg(&path).current_dir(ROOT));
    assert_eq!((run.status, run.stdout.is_empty()), (Some(0), !is_plot), "{}", run.stderr);
    fs::read_to_string(path).unwrap()
}

#[test]
fn the_manuals_pictures_are_what_the_program_draws() {
    let pictures = [
        ("wythoff", "table|examples/wythoff.game|--heaps|24,24"),
        ("tree", "tree|examples/exam.game|--let|S=30"),
        ("prices", "segment|examples/prices.csv|--changes|--label|Date"),
    ];
    for (name, arguments) in pictures {
        for (suffix, language) in [("", "en"), (".ru", "ru")] {
            let path = Path::new(ROOT).join(format!("docs/images/{name}{suffix}.svg"));
            let drawn = draw(&format!("{arguments}|--lang|{language}"));
            if std::env::var("TRYCMD").is_ok_and(|mode| mode == "overwrite") {
                fs::write(&path, &drawn).unwrap();
            }
            assert!(
                fs::read_to_string(&path).unwrap() == drawn,
                "{path:?} is stale; run with TRYCMD=overwrite"
            );
        }
    }
}

#[test]
fn a_strip_is_black_at_the_losing_heaps() {
    let svg = draw("table|--take|1,2|--heaps|7");
    let picture = roxmltree::Document::parse(&svg).unwrap();
    let cells = picture.descendants().filter(|node| node.attribute("height") == Some("28"));
    let black = cells.enumerate().filter(|(_, cell)| cell.attribute("fill") == Some("#000"));
    assert_eq!(black.map(|(heap, _)| heap).collect::<Vec<_>>(), [0, 3, 6]);
}

#[test]
fn users_text_stays_text() {
    let svg = draw("tree|--take|1,2|--heaps|4|--players|<b>Tom & Co</b>, Jerry");
    let picture = roxmltree::Document::parse(&svg).unwrap();
    let title = picture.descendants().find(|node| node.has_tag_name("title")).unwrap();
    assert_eq!(title.text(), Some("<b>Tom & Co</b>'s winning strategy from 4"));
    assert!(!picture.descendants().any(|node| node.has_tag_name("b")));
}

#[test]
fn a_large_table_makes_a_small_file_and_says_what_is_cropped() {
    let svg = draw("table|--take|1,2|--heaps|S|--range|S in 1..300000");
    assert!(svg.len() < 600_000 && svg.contains("Only 250000 of the 300000"), "{}", svg.len());
}

#[test]
fn the_input_is_never_overwritten_and_a_failed_write_is_explained() {
    let folder = tempfile::tempdir().unwrap();
    let (game, rules) = (folder.path().join("my.game"), "heaps: 4\ntake: 1, 2\n");
    fs::write(&game, rules).unwrap();
    fs::hard_link(&game, folder.path().join("link.svg")).unwrap();
    let outputs =
        [("./my.game", "overwritten"), ("link.svg", "overwritten"), ("absent/a.svg", "cannot write")];
    for command in ["tree", "table"] {
        for (output, cause) in outputs {
            let run = finish(kamni(&[command, "my.game", "--svg", output]).current_dir(&folder));
            assert!(run.status == Some(2) && run.stderr.contains(cause), "{run:?}");
        }
    }
    assert_eq!(fs::read_to_string(game).unwrap(), rules);
}
