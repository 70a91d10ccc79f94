//! Word files, and the flags that save paper.

mod common;

use std::fs::{self, File};
use std::io::read_to_string;
use std::path::Path;

use common::{Finished, finish, kamni};

const EXAM: &str = include_str!("../../../examples/templates/two-heaps.game");

fn run(folder: &Path, game: &str, line: &str) -> Finished {
    fs::write(folder.join("t.game"), game).unwrap();
    let mut arguments: Vec<_> = line.split(' ').collect();
    arguments.insert(1, "t.game");
    finish(kamni(&arguments).current_dir(folder))
}

#[derive(Debug)]
struct Paragraph {
    text: String,
    style: String,
    keeps_on: bool,
    starts_page: bool,
}

/// Fails unless the document is well-formed XML.
fn paragraphs(path: &Path) -> Vec<Paragraph> {
    let mut archive = zip::ZipArchive::new(File::open(path).unwrap()).unwrap();
    let xml = read_to_string(archive.by_name("word/document.xml").unwrap()).unwrap();
    let paragraph = |node: roxmltree::Node| {
        let find = |name: &str| node.descendants().find(|inner| inner.tag_name().name() == name);
        Paragraph {
            text: node.descendants().filter(|inner| inner.is_text()).filter_map(|text| text.text()).collect(),
            style: find("pStyle").unwrap().attributes().next().unwrap().value().to_owned(),
            keeps_on: find("keepNext").is_some(),
            starts_page: find("pageBreakBefore").is_some(),
        }
    };
    let document = roxmltree::Document::parse(&xml).unwrap();
    document.descendants().filter(|node| node.tag_name().name() == "p").map(paragraph).collect()
}

fn texts(path: &Path, is_wanted: fn(&Paragraph) -> bool) -> Vec<String> {
    paragraphs(path).into_iter().filter(is_wanted).map(|paragraph| paragraph.text).collect()
}

#[test]
fn a_word_set_keeps_each_variant_whole_and_an_edited_file_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, line) = (folder.path(), "worksheet --count 3 --out set.docx");
    run(folder, EXAM, line);
    assert_eq!(fs::read_dir(folder).unwrap().count(), 4);
    assert!(folder.join("set-keys.csv").is_file());
    let problems = paragraphs(&folder.join("set.docx"));
    for pair in problems.windows(2) {
        assert!(pair[0].keeps_on == (pair[1].style != "Heading1") && !pair[1].starts_page, "{pair:?}");
    }
    assert_eq!(texts(&folder.join("set-keys.docx"), |each| each.starts_page), ["Variant 1"]);

    assert_eq!(run(folder, EXAM, line).status, Some(0));
    fs::write(folder.join("set.docx"), "edited").unwrap();
    assert!(run(folder, EXAM, line).stderr.contains("--force"));
    assert_eq!(fs::read(folder.join("set.docx")).unwrap(), b"edited");
}

#[test]
fn pages_take_the_variants_asked_for_or_a_note_says_how_many() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let set = |flags: &str| run(folder, EXAM, &format!("worksheet --count 5 --no-solutions --force {flags}"));
    let starts = || texts(&folder.join("a.docx"), |each| each.starts_page);
    assert!(!set("--per-page 2 --out a.docx").stderr.contains("note"));
    assert_eq!(starts(), ["Variant 3", "Variant 5"]);
    assert!(set("--per-page 9 --out a.docx").stderr.contains("each page has 3"));
    assert_eq!(starts(), ["Variant 4"]);
    set("--per-page 2 --out a");
    assert_eq!(fs::read_to_string(folder.join("a.html")).unwrap().matches("class=\"new-page\"").count(), 2);
    assert!(!fs::read_to_string(folder.join("a-keys.html")).unwrap().contains("Variant 1"));
    assert!(set("--per-page 0").stderr.contains("at least 1"));
}

#[test]
fn a_long_table_of_keys_is_folded_with_each_answer_by_its_number() {
    let folder = tempfile::tempdir().unwrap();
    let game = "vary: N in 1..200\nheaps: N\ntake: 1, 2";
    let set = run(folder.path(), game, "worksheet --count 101 --no-solutions --json --out a.docx");
    let set: serde_json::Value = serde_json::from_str(&set.stdout).unwrap();
    let cells = texts(&folder.path().join("a-keys.docx"), |each| each.style == "TableContents");
    assert_eq!(cells.len(), 34 * 3 * 2);
    for variant in set["variants"].as_array().unwrap() {
        let at = cells.iter().position(|cell| *cell == format!("#{}", variant["number"])).unwrap();
        assert_eq!(cells[at + 1], if variant["winner"] == "first" { "Petya" } else { "Vanya" });
    }
}

#[test]
fn a_solution_is_written_for_word_with_names_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let game = "heaps: S\nrange: S in 4..4\ntake: 1, 2\nplayers: <Ann>&, Bob\nask: all S where first wins";
    for (line, file) in [("ask --out a.docx", "a.docx"), ("solve --let S=4 --out b.DOCX", "b.DOCX")] {
        run(folder.path(), game, line);
        assert!(texts(&folder.path().join(file), |_| true).concat().contains("<Ann>&"), "{line}");
    }
}

#[test]
fn a_name_that_ends_like_another_format_gets_a_note() {
    let folder = tempfile::tempdir().unwrap();
    for (name, is_noted) in [("a.doc", true), ("b.PDF", true), ("9.a", false), ("c.docx", false)] {
        let run = run(folder.path(), EXAM, &format!("worksheet --count 1 --no-solutions --out {name}"));
        assert_eq!(run.stderr.contains("the set is in HTML"), is_noted, "{name}");
    }
}

#[test]
fn russian_keys_name_the_used_moves_in_russian() {
    let folder = tempfile::tempdir().unwrap();
    let game = "vary: N in 9..9\nheaps: N\nmove: -1, pass once, -3 once each";
    run(folder.path(), game, "worksheet --count 1 --lang ru --out a.docx");
    let keys = texts(&folder.path().join("a-keys.docx"), |_| true).concat();
    assert!(keys.contains("недоступно: пас") && keys.contains("-3 однажды каждый"), "{keys}");
    assert!(!keys.contains("once"), "{keys}");
}
