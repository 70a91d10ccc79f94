//! `segment --plot`: what it marks, how large it gets, and that labels stay text.

mod common;

use std::fs;

use common::{finish, kamni};

fn plot(content: &str, flags: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("row.csv"), content).unwrap();
    let run = finish(kamni(&["segment", "row.csv", "--plot", "row.svg"]).args(flags).current_dir(&folder));
    assert_eq!((run.status, run.stdout.is_empty()), (Some(0), false), "{}", run.stderr);
    fs::read_to_string(folder.path().join("row.svg")).unwrap()
}

/// The widths, in pixels, of the first panel's shaded bands.
fn bands(svg: &str) -> Vec<u32> {
    let picture = roxmltree::Document::parse(svg).unwrap();
    let shading = picture.descendants().find(|node| node.attribute("fill") == Some("#dcdcdc"));
    let width = |band: &str| band.split(['h', 'v']).nth(1).unwrap().parse().unwrap();
    shading.map_or(Vec::new(), |node| node.attribute("d").unwrap().split_terminator('z').map(width).collect())
}

#[test]
fn the_runs_are_shaded() {
    let row = "5 -9 1 2 -9 3 1 1";
    assert_eq!(bands(&plot(row, &[])), [90]);
    assert_eq!(bands(&plot(row, &["--all"])), [90, 180, 270]);
    assert_eq!(bands(&plot(row, &["--circular"])), [90, 270]);
    assert_eq!(bands(&plot(row, &["--min-len", "9"])), [0; 0]);
}

#[test]
fn any_row_makes_a_small_sound_picture() {
    let long: String = (0..200_000_i64).map(|at| format!("{}\n", at * at % 201 - 100)).collect();
    for row in [long.as_str(), "0", "7 7 7", "1e-18 1e18", "1e37 1e37"] {
        for flags in [&["--all"][..], &["--changes", "--allow-empty"]] {
            let svg = plot(row, flags);
            roxmltree::Document::parse(&svg).unwrap();
            assert!(svg.len() < 80_000 && !svg.contains("NaN") && !svg.contains("inf"), "{flags:?}");
        }
    }
}

#[test]
fn labels_stay_text() {
    let svg = plot("day,sum\n<b>&\u{1},1\n]]>,2\n", &["--label", "day"]);
    let picture = roxmltree::Document::parse(&svg).unwrap();
    assert!(picture.descendants().any(|node| node.text().is_some_and(|text| text.starts_with("<b>&"))));
    assert!(picture.descendants().all(|node| !node.has_tag_name("b")));
}

#[test]
fn several_runs_are_numbered_on_their_bands_and_in_the_legend() {
    let svg = plot("50 -90 70", &["--top", "2"]);
    let picture = roxmltree::Document::parse(&svg).unwrap();
    let x = |text| {
        let first = picture.descendants().find(|node| node.is_element() && node.text() == Some(text));
        first.unwrap().attribute("x").unwrap().parse::<u32>().unwrap()
    };
    assert_eq!(x("1") - x("2"), 480);
    assert!(svg.contains("1. Indices 2 to 2") && svg.contains("2. Indices 0 to 0"));
}
