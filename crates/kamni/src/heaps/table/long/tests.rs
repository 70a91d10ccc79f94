use std::rc::Rc;

use proptest::prelude::*;
use proptest::sample::select;

use super::{LongTable, TableForm, kept};
use crate::base::budget::Meter;
use crate::document::spreadsheet;
use crate::heaps::table::{TableAnswer, positions};
use crate::heaps::testing::{listed, meter, rules, seeded};
use crate::{Answer, Budget, ErrorKind, Language};

const FORMS: [TableForm; 4] = [TableForm::Text, TableForm::Json, TableForm::Csv, TableForm::ExcelCsv];

/// Holds each form of the long table, and its kept rows, to the plain twin. False if the table is not a long one.
fn is_as_plain(text: &str, with_grundy: bool, language: Language) -> bool {
    let rules = rules(text);
    let Some(kept) = kept(&rules, with_grundy, &meter()).unwrap() else { return false };
    let plain = TableAnswer(positions::table(&rules, with_grundy, &meter()).unwrap());
    assert!(format!("{:?}", kept.rows) == format!("{:?}", plain.0.rows), "{text}");
    for form in FORMS {
        let expected = match form {
            TableForm::Text => plain.document(language).to_text(70),
            TableForm::Json => plain.to_json() + "\n",
            TableForm::Csv => spreadsheet::marked(plain.to_csv(language)),
            TableForm::ExcelCsv => plain.to_excel_csv(language),
        };
        let (long, mut written) =
            (LongTable::of(&rules, with_grundy, form, &meter()).unwrap().unwrap(), Vec::new());
        assert_eq!(long.notes(language), plain.notes(language), "{text}");
        long.write(language, 70, &mut written).unwrap();
        let written = String::from_utf8(written).unwrap();
        let difference = written.lines().zip(expected.lines()).find(|(one, other)| one != other);
        assert!(written == expected, "{text}\n{form:?}: {difference:.300?}");
    }
    true
}

fn any_moves() -> impl Strategy<Value = String> {
    let takes = prop::collection::btree_set(1..9, 1..5).prop_map(|takes| format!("take: {}", listed(takes)));
    let others = vec![
        "take: 1..30",
        "take: 3..12, 20",
        "move: x-k for k in 0..4",
        "take: 1, 2\nend: x == 0",
        "take: 1..x",
        "take: 1..x//2",
        "take: k*k for k in 1..x",
        "take: p for p in 2..x if prime(p)",
        "take: k for k in 1..x-1 if x % k == 0",
        "take: k for k in 2..9 if gcd(k, x) == 1",
        "take: k for k in 1..10 if x % k == 0",
        "move: -1, //2, /3 if x % 3 == 0",
    ];
    prop_oneof![takes, select(others).prop_map(str::to_owned)]
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_long_table_is_written_as_the_plain_one(
        moves in any_moves(),
        start in select(vec!["420", "S\nrange: S in 0..230", "S + 95\nrange: S in 5..240", "2*S\nrange: S in 1..210"]),
        play in select(vec!["last", "last", "grundy", "other"]),
        language in select(vec![Language::English, Language::Russian]),
    ) {
        let text = format!("heaps: {start}\n{moves}\nwinner: {}", play.replace("grundy", "last"));
        let is_long = is_as_plain(&text, play == "grundy", language);
        prop_assert!(is_long || start == "420" || play == "other", "{}", text);
    }
}

#[test]
fn tables_by_a_theorem_are_written_as_the_plain_ones() {
    for (index, (moves, range)) in [
        ("take: 2, 5, 7", "10**12..10**12+210"),
        ("take: 3..20\nwinner: other", "10**15..10**15+210"),
        ("take: 1..x", "10**17..10**17+210"),
        ("take: 1..x\nwinner: other", "10**6..10**6+210"),
        ("octal: 0.77", "0..230"),
        ("octal: 0.07", "10**9..10**9+201"),
        ("octal: 0.33", "0..201"),
        ("move: split(k, x-k) for k in 1..x-1 if 2*k != x", "1..230"),
        ("move: -2, split(k, x-k) for k in 0..x if prime(k)", "0..230"),
    ]
    .into_iter()
    .enumerate()
    {
        let text = format!("heaps: S\nrange: S in {range}\n{moves}");
        let [one, other] = if index % 2 == 0 {
            [Language::English, Language::Russian]
        } else {
            [Language::Russian, Language::English]
        };
        assert!(is_as_plain(&text, false, one), "{text}");
        assert!(moves.contains("other") || is_as_plain(&text, true, other), "{text}");
    }
}

#[test]
fn a_fault_is_left_to_the_plain_table() {
    for moves in ["move: -1, +1 if x == 250", "move: -1, x - 9 // (x - 250) if x < 251"] {
        assert!(!is_as_plain(&format!("heaps: S\nrange: S in 1..300\n{moves}"), true, Language::English));
    }
}

#[test]
fn moves_that_cannot_fit_the_steps_are_refused_but_their_values_are_shown() {
    let game = rules("heaps: S\nrange: S in 1..3000\nmove: split(k, x-k) for k in 1..x-1 if 2*k != x");
    let table = |form| {
        let meter = Rc::new(Meter::new(&Budget::default().max_steps(2_000_000)));
        LongTable::of(&game, true, form, &meter).map(|table| table.is_some()).map_err(|error| error.kind())
    };
    assert_eq!((table(TableForm::Text), table(TableForm::Csv)), (Ok(true), Err(ErrorKind::Limit)));
}

#[test]
fn divisors_of_an_empty_heap_are_no_moves() {
    for moves in ["take: k for k in 1..10 if x % k == 0", "move: -1, x/k for k in 2..5 if x % k == 0"] {
        for with_grundy in [false, true] {
            assert!(is_as_plain(&format!("heaps: 300\n{moves}"), with_grundy, Language::English), "{moves}");
        }
    }
}
