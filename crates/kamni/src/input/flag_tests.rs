//! Sizes, comments, missing words, order and encodings: the flags, and the notes that name them.

use proptest::prelude::*;

use super::bulk::PIECE;
use super::tests::{file, numbers, read, refusal};
use super::trial::{entries, in_chunks};
use super::*;
use crate::document::say;
use crate::heaps::testing::seeded;
use crate::{Answer, Budget, Language, RowOptions, SegmentOptions};

fn notes(row: Row) -> String {
    entries(row, &mut 0).unwrap().1.notes.iter().map(|note| say(Language::English, note)).collect()
}

#[test]
fn named_sizes_are_skipped_whatever_the_line_breaks() {
    for text in [
        "4 300\n5\n-7\n100\n2",
        "4\n300\n5 -7 100 2",
        "4 300 5\n-7 100 2",
        "4 300\n5 -7\n100 2",
        "4,0.5,5,-7,100,2",
    ] {
        assert_eq!(numbers(file(text).sizes("n, k")), "5 -7 100 2", "{text}");
    }
    assert_eq!(numbers(file("9\n2\n5\n7").sizes("K N").count_first(true)), "5 7");
    assert_eq!(numbers(file("2 9\n1 5\n2 7").sizes("N K").column("2")), "5 7");
    assert_eq!(numbers(file("2\n9\n1;5\n2;7").sizes("N K").column("2")), "5 7");
    assert_eq!(numbers(file("2 0\n0 7").sizes("N K").na("0").missing(Missing::Skip)), "7");
    assert_eq!(numbers(Row::from_integers(&[9, 2, 5, 7]).sizes("K N")), "5 7");
    for names in ["", "K", "N N", "N 3"] {
        assert!(refusal(file("1 3 5").sizes(names)).contains("one N"), "{names}");
    }
    assert!(refusal(file("2 9\n1 5\n2 7").sizes("N K")).contains("but 4 values follow"));
    assert!(refusal(file("3").sizes("N K")).contains("but 0 values follow"));
    assert!(refusal(file("3").sizes("K N")).contains("no numbers"));
}

#[test]
fn unnamed_sizes_get_a_note_with_their_names() {
    let long = format!("7 {PIECE}\n{}", "1000\n".repeat(PIECE));
    let files = [
        ("3 1000\n4\n-9\n5", "N K"),
        ("9\n3\n4\n-9\n5", "K N"),
        ("1 2 5\n6 7 8 9 0", "K M N"),
        (&long, "K N"),
    ];
    for (text, names) in files {
        let flag = format!("--sizes \"{names}\"");
        assert!(notes(file(text)).contains(&flag), "{names}");
        assert!(refusal(file(text).count_first(true)).contains(&flag), "{names}");
        assert_eq!(notes(file(text).sizes(names)), "");
    }
    assert!(notes(file("2\nNaN\n5").missing(Missing::Skip)).contains("--sizes N"));
    assert!(refusal(file("2 100\n4\n5")).contains("--sizes"));
    for text in ["1\n2\n3\n4\n5", "4\n-3\n1\n2\n3\n4", "3 1 4 1 5", "Gain\n9\n3\n4\n-9\n5"] {
        assert_eq!(notes(file(text)), "", "{text}");
    }
}

#[test]
fn several_tests_are_noticed() {
    let long = format!("3\n{}", format!("{PIECE}\n{}\n", "7 ".repeat(PIECE)).repeat(3));
    for text in ["2\n1\n5\n3\n1 2 4", "2\n3 9\n1 2 4\n1 9\n7", "5\n1 2 3 4 5\n2\n8 9", &long] {
        assert!(notes(file(text)).contains("several tests"), "{text:.20}");
        assert!(refusal(file(text).count_first(true)).contains("several tests"), "{text:.20}");
    }
    for text in ["3\n1\n5\n3\n1 2 4", &"70000\n".repeat(PIECE)] {
        assert_eq!(notes(file(text)), "");
    }
}

#[test]
fn commas_before_three_digits_may_mark_thousands() {
    let point = |text| file(text).decimal(Decimal::Point);
    assert_eq!(numbers(file("1,200\t-900\t2,500")), "1.2 -900 2.5");
    for text in ["1,200\t-900\t2,500", "1,200,000 -900"] {
        assert!(notes(file(text)).contains("--decimal point"));
    }
    for text in ["1,200\t2,5", "0,125;1,500", "100,200,300"] {
        assert_eq!(notes(file(text)), "");
    }
    for text in ["4,100\t-650\t1,300.5", "4,100 -650 1,300.5", "4,100\n-650\n1,300.5"] {
        assert_eq!(numbers(point(text)), "4100 -650 1300.5");
    }
    assert_eq!(numbers(point("100,200\n300,400")), "100 200 300 400");
    assert!(notes(point("4,100 5")).contains("square brackets") && notes(point("4,100\t5")).is_empty());
    assert_eq!(numbers(point("5,100,200")), "5 100 200");
    assert!(refusal(point(&format!("{}1,2", "4,100\n".repeat(300)))).contains("line 301"));
}

#[test]
fn comment_lines_are_skipped() {
    let texts = [
        "# gauge 4\n#step 10, min\n3\n-5\n  # a; b\r#\r\n7",
        "# x, y\n3,-5,7",
        "## 1. a\n## 2. b\n3 -5 7\n# end",
        "# pasted\nv = [3,\n# 9]\n-5, 7]",
        &format!("3\n# {}\n-5\n7", "1 ".repeat(3 * PIECE)),
    ];
    for text in texts {
        assert_eq!(numbers(file(text)), "3 -5 7", "{text:.40}");
    }
    for value in ["#N/A", "#n/a", "#DIV/0!", "#ЗНАЧ!", "#####", "#1", "2 # two"] {
        assert!(refusal(file(&format!("1\n{value}\n3"))).contains("line 2"), "{value}");
    }
    assert_eq!(numbers(file("# Profit\n1 234\n5")), "1234 5");
}

#[test]
fn named_values_are_missing_in_every_source() {
    let skipping = |row: Row<'static>| row.na("-999").na("м").missing(Missing::Skip);
    for text in ["М\n1\n-999.0\n2", "м,1,-999,2", "Day,T\na,М\nb,1\nc,-999\nd,2"] {
        let found = read(skipping(file(text))).unwrap().0;
        assert_eq!(Vec::from_iter(found.iter().map(|entry| entry.1.index)), [1, 3], "{text}");
    }
    let game =
        crate::row(skipping(Row::from_integers(&[1, -999, 2])), &RowOptions::default(), &Budget::default());
    assert_eq!(game.unwrap().margin(), 3.into());
    let floats = Piece::Floats(super::Floats::Double(vec![1.0, 2.0, 3.0, -99.9, 4.0].into()));
    let fed = Row::from_feed(Feed { pieces: Box::new([Ok(floats)].into_iter()), shift: 0 });
    assert_eq!(numbers(fed.na("-99.9").missing(Missing::Zero)), "1 2 3 0 4");
    assert_eq!(numbers(file("0 5").na("0").missing(Missing::Zero)), "0 5");
    assert!(refusal(file("1\n-999").na("-999")).contains("--missing skip"));
}

#[test]
fn a_far_number_of_nines_gets_a_note() {
    let long = format!("{0}-99.9\n{0}", "1.25\n".repeat(PIECE));
    for (text, value) in
        [("1013 -999 1020", "-999"), ("-999 5 -9999", "-9999"), ("7 9999", "9999"), (&long, "-99.9")]
    {
        assert!(notes(file(text)).contains(&format!("--na {value}`")), "{value}");
    }
    for text in ["-999 -870 5", "5 99", "1 -9.99", "1 -990"] {
        assert_eq!(notes(file(text)), "");
    }
    assert_eq!(notes(Row::from_list("1 -999")), "");
}

#[test]
fn a_label_names_the_encoding() {
    let table = format!("Город;Прибыль\n{}", "Орёл;5\n".repeat(PIECE / 2));
    let dos = encoding_rs::IBM866.encode(&table).0;
    for bytes in [&dos[..], format!("\u{feff}{table}").as_bytes()] {
        let found = read(Row::from_reader(bytes).encoding("CP866").label("город")).unwrap().0;
        assert!(found.len() == PIECE / 2 && found.iter().all(|entry| entry.2.as_deref() == Some("Орёл")));
    }
    assert!(refusal(file("1").encoding("dos")).contains("no encoding `dos`"));
}

#[test]
fn notes_are_in_the_json() {
    let (text, budget) = ("2\n5 7", Budget::default());
    let best = |text| crate::segment(file(text), &SegmentOptions::default(), &budget).unwrap().to_json();
    for json in [best(text), crate::row(file(text), &RowOptions::default(), &budget).unwrap().to_json()] {
        let answer: serde_json::Value = serde_json::from_str(&json).unwrap();
        assert_eq!(answer["notes"][0], notes(file(text)));
    }
    assert!(!best("5 7").contains("notes"));
}

#[test]
fn a_row_is_turned_round_within_the_budget() {
    let (text, budget) = ("7\n".repeat(100_000), Budget::default().max_memory(100_000));
    assert!(crate::segment(file(&text).reverse(true), &SegmentOptions::default(), &budget).is_err());
    let options = RowOptions::default().take("1");
    let game = crate::row(Row::from_integers(&[1, 5]).reverse(true), &options, &budget);
    assert_eq!(game.unwrap().margin(), 4.into());
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn a_reversed_row_keeps_its_lines_and_labels(length in 2..6000_u64, step in 2..3000_u64, chunk in 1..40_000_usize) {
        let record = |at: u64| match at % step {
            1 => format!("n{at},\n"),
            _ => format!("n{at},{}{}\n", at % 50, if at > step { ".5" } else { "" }),
        };
        let text = format!("Name,Sum\n{}", String::from_iter((0..length).map(record)));
        let row = || in_chunks(file(&text).label("Name").missing(Missing::Skip), chunk, 0);
        let mut expected = read(row()).unwrap().0;
        expected.reverse();
        expected.iter_mut().for_each(|entry| entry.1.index = length - 1 - entry.1.index);
        prop_assert_eq!(read(row().reverse(true)).unwrap().0, expected);
    }
}
