//! Text tables as people save them.

use std::io::{self, Read};

use proptest::prelude::*;

use crate::base::budget::Budget;
use crate::base::error::ErrorKind;
use crate::heaps::testing::seeded;
use crate::input::bulk::PIECE;
use crate::input::tests::{encodings, file, numbers, read, refusal};
use crate::input::{Decimal, Missing, Row};

pub(super) fn notes(row: Row) -> Vec<&'static str> {
    read(row).unwrap().1
}

pub(super) fn labels(row: Row) -> Vec<String> {
    read(row).unwrap().0.into_iter().map(|(.., label)| label.unwrap_or("none".into())).collect()
}

#[test]
fn every_form_of_a_table_gives_the_same_numbers() {
    let forms = [
        "Date,Price\n2024-03-01,1000\n2024-03-02,-2.5\n2024-03-03,3\n",
        "\u{feff}Дата;Итог, руб.\r\n01.03.2024;1 000\r\n\r\n;\r\n02.03.2024;−2,5\r\n03.03.2024;3\r\n\x1a",
        "Day\tPrice\rMon\t1\u{a0}000,0\rTue\t-25E-1\rWed\t+3",
        "\"Day\",\"Price\"\n\"Mon, \"\"1\"\"\",\"1,000.00\"\n\"Tue\nday\",\"-2.5\"\nWed, 3 \n",
        "sep=;\nDay;Price\nMon;1.000,00\nTue;-2,5\nWed;3",
        "Sales, March 2024\n\nDay;Price\nMon;1'000\nTue;-2,5\nWed;3",
        "Sales,,\nAccount,40817,\n,,\nDay,Price,Note\nMon,1e3,a;b\nTue,-2.5,\nWed,3,c;d",
        "Sales\nMon,1000\nTue,-2.5\nWed,3",
        "01.03.2024;1000\n02.03.2024;-2,5\n03.03.2024;3",
        ";Day;Price;;\n;Mon;1000;;\n;Tue;-2,5;;\n;Wed;3;;",
        "Day,Price\nMon,1000,\nTue,-2.5,\nWed,3,",
        "```csv\nDay,Price\nMon,1000\nTue,-2.5\nWed,3\n```",
        "Day | Price\nMon | 1000\nTue | -2.5\nWed | 3",
        "| Day | Price |\n|---|---:|\n| Mon | 1000 |\n| Tue | -2.5 |\n| Wed | 3 |",
        "1 квартал;1000\n2 квартал;-2,5\n3 квартал;3",
        "1 Jan,1000\n2 Jan,-2.5\nJan Total,997.5\n1 Feb,3",
        "Месяц;Сумма\nЯнварь;1000\nЯнварь Итог;1000\nМарт;-2,5\nМарт;3\n03.2024 Итог;0,5",
        "Sales, March\nPrice\n1 000\n-2.5\n3",
        "(in roubles)\nPrice\n1000\n-2.5\n3",
        "1\u{202f}000\n-2.5\n3",
        "Day;Price\nMon;1000\nTue;-2,5\nИтого за март;997,5\nWed;3\nTOTAL:;1 000,5",
    ];
    for form in forms {
        assert_eq!(
            read(file(form)).map(|_| numbers(file(form))).map_err(|e| e.to_string()),
            Ok("1000 -2.5 3".into()),
            "{form:?}"
        );
    }
}

#[test]
fn a_column_is_found_in_every_encoding_and_letter_case() {
    let text = "Отчёт\r\nДень;Счёт;Итог\r\n1;7;-1,5\r\n2;8;2\r\n";
    for bytes in encodings(text) {
        for (column, expected) in [("ИТОГ", "-1.5 2"), (" счет ", "7 8"), ("1", "1 2")] {
            assert_eq!(numbers(Row::from_reader(&bytes[..]).column(column)), expected);
        }
    }
}

#[test]
fn faults_of_a_table_are_named_with_their_place() {
    let late_number = format!("Day,A,B\n{}Tue,1,2", "Mon,1,\n".repeat(300));
    let faults = [
        ("Day,Price\r\n\"a\r\nb\",1\r\n\r\n\"Tue\",3x\r\n", "`3x` in column `Price`", "line 5, column 7"),
        ("Mon,1x\nTue,5\nWed,6", "`1x` in column 2", "line 1, column 5"),
        ("Mon,1\nTue,oops\nWed,6", "`oops`", "line 2"),
        ("Day,Price\nMon,oops\nTue,5", "`oops`", "line 2"),
        ("2024-03-01,oops\n2024-03-02,5", "`oops`", "line 1"),
        ("Day,Price\nMon,\nTue,5", "--missing skip", "line 2, column 5"),
        ("Day;Price\nMon;12 34\nTue;5", "`12 34`", "line 2"),
        ("Day,Open,Close\nMon,1,2", "2 `Open`, 3 `Close`", "line 1"),
        ("N,Price\n1,$5\n2,$7", "1 `N`, 2 `Price`", "line 1"),
        (&late_number, "2 `A`, 3 `B`", "line 302"),
        ("Day\tPrice\nMon\t1,234\nTue\t5", "--decimal", "line 2, column 5"),
        ("Day;Price\nMon;1.234\nTue;5,5", "--decimal", "line 2"),
        ("Price\n1,5\n2,5", "--decimal comma", "line 2"),
        ("Day,Price\nMon,1,5\nTue,2", "more cells (3)", "line 2, column 7"),
        ("Price,Day\n1,\"Mon\n2,Tue\n3,\"Wed\n4,Thu", "quote", "line 2, column 3"),
        ("Profit\nabout 130\n-3\n5", "`about 130`", "line 2"),
        ("Day,Price\nMon,1\nTue,—\nWed,-", "--missing skip", "line 3"),
        ("Day,Mon,Tue,Wed\nProfit,1,2,3", "transpose", "line 1"),
        ("x y\n100 200\n300 400", "thousands", "line 2"),
    ];
    for (text, cause, place) in faults {
        let refusal = read(file(text)).expect_err(text).to_string();
        assert!(refusal.contains(cause) && refusal.contains(place), "{refusal}");
    }
    assert!(refusal(file("A,b,a\n1,2,3").column("c")).contains("1 `A`, 2 `b`, 3 `a`"));
    assert!(refusal(file("A,b,A\n1,2,3").column("a")).contains("1 `A`, 3 `A`"));
    assert!(refusal(file("Day,Price,Note\nMon,1,5,\nTue,2,").column("2")).contains("more cells (4)"));
    assert!(refusal(file("Day,Price\nMon,5\nTue,6").column("5")).contains("no column `5`"));
    assert!(refusal(file("1 2").sheet("1")).contains("--sheet"));
    assert!(refusal(Row::from_list("1,2").column("1")).contains("--column"));
}

#[test]
fn flags_and_other_cells_settle_a_mark() {
    let tabs = "Day\tPrice\nMon\t1,234\n";
    assert_eq!(numbers(file(tabs).decimal(Decimal::Comma)), "1.234");
    assert_eq!(numbers(file(tabs).decimal(Decimal::Point)), "1234");
    assert_eq!(numbers(file(&format!("{tabs}Tue\t0,5"))), "1.234 0.5");
    assert_eq!(numbers(file(&format!("{tabs}Tue\t1,000.5"))), "1234 1000.5");
    assert_eq!(numbers(file(&tabs.replace('\t', ";"))), "1.234");
    assert_eq!(numbers(file("1,5\n2,6").column("2")), "5 6");
    assert_eq!(numbers(file("1 000\n2").column("1")), "1000 2");
    assert_eq!(numbers(file("Price\n1,5\n2").column("price")), "1.5 2");
    assert_eq!(numbers(file("Price, RUB\n1,5\n2").decimal(Decimal::Comma)), "1.5 2");
    assert_eq!(numbers(file("Town,2023,2024\nOmsk,1,2").column("2024")), "2");
}

#[test]
fn what_is_skipped_or_doubtful_gets_a_note() {
    let cases = [
        ("Sales\nDay,Price\nMon,1", "input-note-header"),
        ("Сумма\nнет данных\n5\n7", "input-note-header"),
        ("Sales\n2024-01-01,1\n2024-01-02,5", "input-note-titles"),
        ("Дата;Сумма\nВходящий остаток;900\n01.01.2024;1\n02.01.2024;5", "input-note-undated"),
        ("Date,What,Sum\n1 Jan 2024,Tea,1\n2 Jan 2024,Jam,5\n,Carried over,9", "input-note-undated"),
        ("Day;Price\nMon;1.200\nTue;-500\nWed;2.300", "input-note-point"),
        ("Town,2024\nOmsk,1", "input-note-no-header"),
        ("Day,Price,Note\nMon,1\nTue,2,x", "input-note-short"),
        ("Day,Price\nMon,1\nTue,2\nTotal,3", "input-note-totals"),
        ("Price\n1\n2\n4\n7", "input-note-last-is-sum"),
    ];
    for (text, note) in cases {
        assert_eq!(notes(file(text)), [note], "{text}");
    }
    assert!(notes(file("Day,Price\nMon,1\nTue,5")).is_empty());
}

#[test]
fn changes_against_the_order_of_dates_get_a_note() {
    use crate::{Answer, Language, SegmentOptions};
    let is_noted = |dates: [&str; 3], changes| {
        let text = format!("Date;Price\n{};1\n{};5\n{};2", dates[0], dates[1], dates[2]);
        let options = SegmentOptions::default().changes(changes);
        let answer = crate::segment(file(&text).label("date"), &options, &Budget::default()).unwrap();
        answer.notes(Language::English).concat().contains("newest")
    };
    let falling = [
        ["2024-03-01", "2024-02-15", "2023-12-31"],
        ["01.03.2024", "15.02.2024", "31.12.2023"],
        ["03/01/2024", "02/15/2024", "12/31/2023"],
        ["Mar 1, 2024", "Feb 15, 2024", "Dec 31, 2023"],
        ["2024-03-01 10:00", "2024-03-01 09:30", "2024-03-01 09:00"],
        ["2024", "2023", "2022"],
    ];
    for [last, middle, first] in falling {
        assert!(is_noted([last, middle, first], true), "{last}");
        assert!(!is_noted([last, middle, first], false) && !is_noted([first, middle, last], true), "{last}");
    }
}

#[test]
fn labels_stay_with_their_numbers() {
    let records: String =
        (0..5000).map(|day| if day == 1 { "1,\n".into() } else { format!("{day},{day}.5\n") }).collect();
    let text = format!("Day,Price\n,7\n{records}");
    let days = (0..5000).filter(|&day| day != 1).map(|day| day.to_string());
    let expected: Vec<_> = ["none".to_owned()].into_iter().chain(days).collect();
    assert_eq!(labels(file(&text).label("day").missing(Missing::Skip)), expected);
    let long = format!("Day,Price\n{},1", "я".repeat(500));
    assert_eq!(labels(file(&long).label("1")), ["я".repeat(100) + "…"]);
}

#[test]
fn nothing_in_a_table_changes_at_the_border_of_a_piece() {
    let top = format!("Day;Price\r\n{}", "Mon;1\r\n".repeat(10));
    for padding in PIECE - 24..PIECE + 2 {
        let text = format!("{top}{};2\r\n\"я\r\nя\";−34\r\nWed;5", "x".repeat(padding - top.len()));
        let (found, _) = read(file(&text)).unwrap();
        let last: Vec<_> =
            found[10..].iter().map(|(number, spot, _)| (number.units(), spot.line.unwrap().get())).collect();
        assert_eq!(last, [(2, 12), (-34, 13), (5, 15)]);
    }
}

#[test]
fn an_endless_record_is_refused() {
    for (start, filler) in [("", b'x'), ("", b','), ("\"", b'\n')] {
        let top = format!("Day,Price\nMon,1\n{start}");
        let error = read(Row::from_reader(top.as_bytes().chain(io::repeat(filler)))).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Limit, "{error}");
    }
}

#[test]
fn other_formats_are_named() {
    let files: [(&[u8], _); 4] = [
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", ".xls"),
        (b"\x1f\x8b\x08\x00", "archive"),
        (b"%PDF-1.7\n1\n2", "neither a text file"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "neither a text file"),
    ];
    for (bytes, cause) in files {
        assert!(refusal(Row::from_reader(bytes)).contains(cause), "{cause}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_table_gives_numbers_or_a_message(picks in prop::collection::vec(0..20_usize, 0..24)) {
        let pieces = ["1", "234", "−", ".", ",", ",", ";", "\t", " ", "\u{a0}", "\n", "\n", "\r", "\"", "я", "sep=", "Total", "\u{feff}", "nan", "\n5"];
        let text: String = picks.iter().map(|&pick| pieces[pick]).collect();
        for row in [file(&text), file(&text).column("2"), file(&text).label("я").count_first(true)] {
            match read(row) {
                Ok((found, _)) => prop_assert!(!found.is_empty()),
                Err(error) => prop_assert!(error.to_string().contains(": ")),
            }
        }
    }
}
