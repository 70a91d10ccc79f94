//! Rows as people save and paste them.

use proptest::prelude::*;

use super::bulk::PIECE;
use super::numeral::Numeral;
use super::trial::{Entry, entries};
use super::{numeral, *};
use crate::base::error::{ErrorKind, Result};
use crate::base::number::Number;
use crate::heaps::testing::seeded;

/// Each number with its spot, and the names of the notes.
pub(super) fn read(row: Row) -> Result<(Vec<Entry>, Vec<&'static str>)> {
    let (found, reading) = entries(row, &mut 0)?;
    Ok((found, reading.notes.iter().map(|note| note.id).collect()))
}

pub(super) fn file(text: &str) -> Row<'_> {
    Row::from_reader(text.as_bytes())
}

pub(crate) fn numbers(row: Row) -> String {
    read(row).unwrap().0.iter().map(|(number, ..)| number.to_string()).collect::<Vec<_>>().join(" ")
}

pub(super) fn encodings(text: &str) -> [Vec<u8>; 5] {
    let marked = format!("\u{feff}{text}");
    [
        encoding_rs::WINDOWS_1251.encode(text).0.into_owned(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.into_bytes(),
    ]
}

pub(super) fn refusal(row: Row) -> String {
    read(row).unwrap_err().to_string()
}

#[test]
fn typed_input_is_not_read_past_its_end() {
    struct Terminal<'a>(Option<&'a [u8]>);
    impl std::io::Read for Terminal<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            let count = self.0.as_mut().expect("this would wait for a second Ctrl-D").read(buffer)?;
            self.0.take_if(|_| count == 0);
            Ok(count)
        }
    }
    for typed in ["", "5", "5\n", "-5\n", "1 2\n", "1 2 3\n", "−5\n", "a,b\n1,x\n"] {
        let found = |row| read(row).ok().map(|(found, _)| found.len());
        assert_eq!(found(Row::from_reader(Terminal(Some(typed.as_bytes())))), found(file(typed)));
    }
}

#[test]
fn every_form_of_a_list_gives_the_same_numbers() {
    let forms = [
        "1 -2.5 3",
        "1,-2.5,3",
        "\u{feff}1\r\n\r\n−2.50\r\n+3\r\n",
        "1\r–2.5\r3e0\r\x1a",
        "1,\n-25E-1,\n3,\n",
        "1;\n;;\n-2.5;\n3;\n",
        "1; -2,5; 3",
        "1\t-2,5\t3",
        "values = [1,\u{a0}-2.5, 3]\n",
        "Дано: values = [\n  1,\n  -2.5,\n  3\n]",
        "int[] a = {1, -2.5, 3};",
        "(\"1\", '-2.5', 3.)",
    ];
    for form in forms {
        assert_eq!(numbers(file(form)), "1 -2.5 3", "{form:?}");
    }
}

#[test]
fn every_encoding_gives_the_same_numbers() {
    let text = "ряд = [1, –2]";
    for bytes in encodings(text) {
        assert_eq!(decode(&bytes), text);
        assert_eq!(numbers(Row::from_reader(&bytes[..])), "1 -2");
    }
}

#[test]
fn a_comma_that_reads_both_ways_needs_a_flag() {
    for text in ["1,5\n2,5\n", "1\n2,5\n", "1,5 2,5", &format!("{}1,5", "1\n".repeat(PIECE))] {
        assert!(refusal(file(text)).contains("--decimal comma"));
    }
    assert_eq!(numbers(file("1,5\n2,5").decimal(Decimal::Comma)), "1.5 2.5");
    assert_eq!(numbers(file("1,5\n2,5").decimal(Decimal::Point)), "1 5 2 5");
    assert_eq!(numbers(file("[1,5]")), "1 5");
    assert_eq!(numbers(Row::from_list("1,5")), "1 5");
    assert_eq!(read(Row::from_list("1,5").decimal(Decimal::Comma)).unwrap().1, ["input-note-commas"]);
}

#[test]
fn faults_are_named_with_their_place() {
    let faults = [
        ("1\r\n2\r\n 3x\r\n", "`3x` is not a number", "line 3, column 2"),
        ("1, 2,, 3", "missing", "line 1, column 6"),
        ("1\nNaN", "--missing skip", "line 2, column 1"),
        ("1 - 2", "`-` is not", "column 3"),
        ("[1, 2\n", "no closing `]`", "line 1, column 6"),
        ("[1]\n[2]", "after the end", "line 2"),
        ("n = 2\n1 2", "`n` is not", "line 1"),
        ("\n1,2,3\n4,5,6", "3 columns", "line 2"),
        ("1;2,5\n2;3", "2 columns", "line 1"),
        ("12\n1 000\n7", "thousands", "line 2"),
        ("1500\n1 000\n7", "thousands", "line 2"),
        ("12.5\n1,000.5", "thousands", "line 2"),
        (&format!("{}1 234", "5\n".repeat(300)), "thousands", "line 301, column 3"),
        ("1,5\n2\n3,5\n4,,5", "decimal comma", "line 1"),
        ("1 1e39", "128 bits", "column 3"),
    ];
    for (text, cause, place) in faults {
        let refusal = refusal(file(text));
        assert!(refusal.contains(cause) && refusal.contains(place), "{refusal}");
    }
    let at = read(file("1\n−2 x")).unwrap_err().location();
    assert_eq!(at.map(|at| (at.line, at.column)), Some((Some(2), Some(4))));
    assert!(refusal(file(" \n,,\n")).contains("no numbers"));
    assert_eq!(read(Row::from_reader(std::io::repeat(b'1'))).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn nothing_changes_at_the_border_of_a_piece() {
    for padding in (PIECE - 12..PIECE + 2).chain(2 * PIECE - 12..2 * PIECE + 2) {
        let text = format!("{}−12\r\n345 6", " ".repeat(padding));
        assert_eq!(numbers(file(&text)), "-12 345 6");
        assert_eq!(read(file(&text)).unwrap().0[2].1.line.unwrap().get(), 2);
        assert!(refusal(file(&format!("{text}x"))).contains("line 2, column 5"));
    }
    let one_line = format!("{}x", "10,".repeat(PIECE));
    assert!(refusal(file(&one_line)).contains(&format!("line 1, column {}", 3 * PIECE + 1)));
}

#[test]
fn a_numbered_list_is_refused() {
    let lists = [
        "1. 5\n2. -7\n3. 4\n",
        "1.\t5\r\n\r\n2.\t-7",
        "1) 5\n2) -7",
        "7.\u{a0}5,5;\n9. 4.",
        "1. 5 2. -7",
        "1. 5",
    ];
    for text in lists {
        for refusal in [refusal(file(text)), refusal(Row::from_list(text))] {
            assert!(refusal.contains("numbered list") && refusal.contains("column 1"), "{refusal}");
        }
    }
    for text in ["1. 5. 2. -7.", "1.\n5.\n2.\n-7.", "[1. 5\n2. -7]", "1.0 5 2.0\n-7"] {
        assert_eq!(numbers(file(text)), "1 5 2 -7");
    }
}

#[test]
fn columns_between_spaces_are_not_read_as_one_row() {
    let (years, counted) = ("2021 5\n 2022   -3\n2023 7 \n", "3\n1 5\n3 -3\n5 7");
    for text in [years, counted, "1 0,5\n2 1,5", "3\n1;5\n3;-3\n5;7", "x y\n1 5\n2 7"] {
        assert!(refusal(file(text)).contains("--column"), "{text}");
    }
    assert!(refusal(file(counted).count_first(true)).contains("2 columns"));
    assert_eq!(numbers(file(years).column("2")), "5 -3 7");
    assert_eq!(numbers(file(years).column("1")), "2021 2022 2023");
    assert_eq!(numbers(file(counted).count_first(true).column("2")), "5 -3 7");
    assert_eq!(numbers(file("x y\n100 200\n300 400").column("y")), "200 400");
    assert_eq!(numbers(file("2021 0,5\n2022 -1,5").column("2")), "0.5 -1.5");
    assert!(refusal(file("1 2\n 3   x\n5 6").column("2")).contains("line 2, column 6"));
    for text in ["1 2 3 4 5\n6 7 8 9 0", "1 2\n3 4\n5"] {
        assert_eq!(read(file(text)).unwrap().1, ["input-note-columns"]);
    }
    assert!(read(file("1 2 3 4 5\n6 7 8 9 0\n1 2")).unwrap().1.is_empty());
    assert_eq!(numbers(file("4\n1 2\n3 4").count_first(true)), "1 2 3 4");
}

#[test]
fn fractions_listed_with_commas_need_a_flag() {
    let text = "7, 1,5, -2,5, 3,25";
    assert!(refusal(file(text)).contains("`1,5` may be one number"));
    assert_eq!(numbers(file(text).decimal(Decimal::Comma)), "7 1.5 -2.5 3.25");
    assert_eq!(numbers(file(text).decimal(Decimal::Point)), "7 1 5 -2 5 3 25");
}

#[test]
fn missing_values_keep_their_indices() {
    let row = |missing| file("1,,nan,-Inf,5").missing(missing);
    assert_eq!(numbers(row(Missing::Zero)), "1 0 0 0 5");
    let (found, notes) = read(row(Missing::Skip)).unwrap();
    assert_eq!((found.len(), found[1].1.index, notes), (2, 4, vec!["input-note-skipped"]));
}

#[test]
fn a_leading_count_is_checked_or_noticed() {
    assert_eq!(numbers(file("2\n500 700").count_first(true)), "500 700");
    assert!(refusal(file("3\n5 7").count_first(true)).contains("but 2 values follow"));
    assert!(refusal(file("1.5\n5").count_first(true)).contains("whole number"));
    assert_eq!(read(file("2\n500 700")).unwrap().1, ["input-note-count"]);
    for text in ["2 5 7", "3\n5 7", "0"] {
        assert!(read(file(text)).unwrap().1.is_empty());
    }
}

#[test]
fn places_past_the_eighteenth_are_rounded_with_a_note() {
    let text = "-0.0000000000000000015 4e-19 1e-99999999999 0.99999999999999999999";
    assert_eq!(numbers(file(text)), "-0.000000000000000002 0 0 1");
    assert_eq!(read(file(text)).unwrap().1, ["input-note-rounded"]);
    assert!(read(file("1.50000000000000000000000 0e99")).unwrap().1.is_empty());
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn numbers_read_back_as_they_print(units: i64, shift in 0..64_u32, scale in 0..=18_u8, other: i64) {
        let number = Number::new((units >> shift).into(), scale);
        prop_assert_eq!(numeral::parse(&number.to_string()), Numeral::Exact(number));
        prop_assert_eq!(numeral::parse_any(&number.to_string()), Numeral::Exact(number));
        prop_assert_eq!(number.cmp(&Number::new(other.into(), scale)), (units >> shift).cmp(&other));
    }

    #[test]
    fn any_text_gives_numbers_or_a_message(picks in prop::collection::vec(0..22_usize, 0..14)) {
        let alphabet: Vec<char> = "0159-−+.,;e []=я\n\r\t\u{a0}\"\0".chars().collect();
        let text: String = picks.iter().map(|&pick| alphabet[pick]).collect();
        for row in [file(&text), Row::from_list(&text), file(&text).decimal(Decimal::Comma)] {
            match read(row) {
                Ok((found, _)) => prop_assert!(!found.is_empty()),
                Err(error) => prop_assert!(error.to_string().contains(": ")),
            }
        }
    }
}
