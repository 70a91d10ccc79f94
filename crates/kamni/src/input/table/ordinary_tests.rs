//! What real tables hold besides a header and bare numbers.

use super::tests::{labels, notes};
use crate::base::budget::{Budget, Meter};
use crate::input::tests::{file, numbers, read, refusal};
use crate::input::{Decimal, Missing, Row};

/// The numbers, and the names of the notes without their common start.
fn found(row: Row) -> String {
    let (found, notes) = read(row).unwrap_or_else(|error| panic!("{error}"));
    let notes = notes.iter().map(|note| note.trim_start_matches("input-note-").to_owned());
    Vec::from_iter(found.iter().map(|(number, ..)| number.to_string()).chain(notes)).join(" ")
}

fn check(cases: &[(&str, &str)], flags: fn(Row) -> Row) {
    for (text, expected) in cases {
        assert_eq!(found(flags(file(text))), *expected, "{text:?}");
    }
}

#[test]
fn amounts_are_read_as_accounts_write_them() {
    let cases = [
        ("Day,Sum\nMon,$40.00\nTue,-$12.50\nWed,\"$1,150.25\"\nThu,$-3\nFri,0", "40 -12.5 1150.25 -3 0"),
        ("День;Сумма\nПн;1 200,50 ₽\nВт;-7 руб.\nСр;18,40- р.", "1200.5 -7 -18.4"),
        ("Day,Sum\nMon,\"(1,200.50)\"\nTue,18.40-\nWed,5", "-1200.5 -18.4 5"),
        ("Sum\n$1,200\n-$900", "1200 -900"),
        ("Sum\n($5)\n$ (6)\n+$7", "-5 -6 7"),
        ("Month,Return\nJan,1.5%\nFeb,(2.25%)\nMar,-3 %", "0.015 -0.0225 -0.03 percents"),
    ];
    check(&cases, |row| row);
    for (first, second) in [("$5", "€6"), ("$5", "6"), ("5", "6%"), ("5%", "0.06")] {
        assert!(refusal(file(&format!("Day,Sum\nMon,{first}\nTue,{second}"))).contains("same unit"));
    }
    for cell in ["(-5)", "-5-", "$5%", "-(5)", "(5", "5 kg"] {
        assert!(refusal(file(&format!("Day,Sum\nMon,1\nTue,{cell}"))).contains("not a number"), "{cell}");
    }
}

#[test]
fn doubtful_commas_get_a_note() {
    check(
        &[("Day;Sum\nMon;1,200\nTue;-900", "1.2 -900 three-digits"), ("A;B\nx;1,200\ny;1,5", "1.2 1.5")],
        |row| row,
    );
    let first = [
        ("Изменение\n0,9\n-1,9\n2", "0.9 -1.9 2"),
        ("0,9\n-1,9", "0 -1 split-commas"),
        ("Рост, см\n0,9\n-1,9", "0 -1 split-commas"),
        ("x,y\n0,9\n-1,9", "0 -1"),
    ];
    check(&first, |row| row.column("1"));
    let grouped =
        [("4,100\n-650\n1,300", "4100 -650 1300"), ("Sum\n$4,100\n$5", "4100 5"), ("4,1\n5,2", "4 5")];
    check(&grouped, |row| row.column("1").decimal(Decimal::Point));
}

#[test]
fn an_empty_cell_between_spaces_keeps_its_column() {
    let text = "Day  Rain  Change  Wind\nMon     2       5     9\nTue            -8    14\nWed     1       6     7\n        3     100     1\nFri     4       2\n";
    assert_eq!(found(file(text).column("Change")), "5 -8 6 100 2 short");
    assert_eq!(numbers(file(text).column("Rain").missing(Missing::Zero)), "2 0 1 3 4");
    assert_eq!(labels(file(text).column("3").label("1"))[3], "none");
    assert!(refusal(file(&text.replace("-8", "x8")).column("3")).contains("line 3, column 16"));
    assert_eq!(numbers(file("Day  Net profit\nMon       5\nTue       6\nWed       7").column("2")), "5 6 7");
}

#[test]
fn a_summary_is_left_out_only_if_its_value_is_what_it_says() {
    let cases = [
        ("Total,65\nn,40\ns,-10\nw,35", "40 -10 35 totals"),
        ("Total,30\nn,40\ns,-10\nTotal,22\nw,15\ne,7", "40 -10 15 7 totals"),
        ("Total,64\nn,40\ns,-10\nw,35", "64 40 -10 35 totals-kept"),
        ("n,40\ns,-10\nTotal profit,30\nw,15\ne,7\nTotal profit,22", "40 -10 15 7 totals"),
        ("n,40\ns,-10\nw,36\nTotal,66\nAverage,22", "40 -10 36 totals"),
        ("n,1\ns,2\nSubtotal,3\nMean,1.5\nw,4\ne,6\nSubtotal,10\nMean,5", "1 2 4 6 totals"),
        ("n,1\ns,2\nw,4\nСреднее,2.33", "1 2 4 totals"),
        ("n,1\ns,2\nw,4\nMean,2.00", "1 2 4 2 totals-kept"),
        ("n,1\ns,3\nMean,4", "1 3 4 totals-kept"),
        ("n,1\ns,3\nTotal,2", "1 3 2 totals-kept"),
        ("n,1\ns,2\nClosing balance,1300", "1 2 1300 totals-kept"),
        ("Total Recall,9\nAlien,2\nUp,1\nHer,5\nTotal,17", "9 2 1 5 totals-kept totals"),
        ("n,4\nAverage,5\ns,6", "4 6 totals"),
        ("Up,5\nTotal Recall,5\nHer,1", "5 5 1 totals-kept"),
        ("Up,5\nHer,4\nMean Girls,4", "5 4 4 totals-kept"),
        ("total,2\ntotal,2\nn,7", "2 2 7"),
    ];
    for (text, expected) in cases {
        assert_eq!(found(file(&format!("Shop,Profit\n{text}"))), expected, "{text:?}");
    }
    assert_eq!(found(file("A,B\nn,1\ns,\nw,3\nMean,2").missing(Missing::Skip)), "1 3 totals skipped");
    assert_eq!(found(file("A,B,C\nn,good,4\ns,average,4")), "4 4 totals-kept");
    let long = format!("Shop,Profit\nTotal,2000\n{}", "n,2\n".repeat(1000));
    assert_eq!(read(file(&long)).unwrap().0.len(), 1000);
}

#[test]
fn comments_are_skipped_and_records_with_a_hash_are_not() {
    let cases = [
        ("# gauge 4\n# step 10 min\n3\n-5\n# pump restarted\n7", "3 -5 7"),
        ("# made by a, b; c\nDay,Sum\nMon,1\n#pause\n# Tue,2\nWed,3", "1 3 commented"),
        ("#,Gain\n#1,3\n# 2,4\n#tag,5", "3 4 5"),
    ];
    check(&cases, |row| row);
    let long = format!("{}Day;Sum\nMon;1,5\nTue;2", "# station 5, height 120\n".repeat(300));
    check(&[(&long, "1.5 2"), ("# log\n# Day,Sum\n1,5\n2,7", "5 7"), ("#  Sum\n1  5\n2  7", "5 7")], |row| {
        row.column("Sum")
    });
    check(&[("# x Sum y\n1 5 0\n2 7 0", "5 7"), ("Tag Sum\n#a 5\n#2 7", "5 7")], |row| row.column("Sum"));
    for cell in ["#DIV/0!", "#####", "#5"] {
        assert!(refusal(file(&format!("Sum\n1\n{cell}\n2"))).contains("not a number"), "{cell}");
    }
    assert!(refusal(file("Sum\n1\n#N/A\n2")).contains("missing"));
}

#[test]
fn signs_of_a_gap_are_missing_values() {
    for gap in [".", "***", "н/д", "M"] {
        let text = format!("Date,Rate\n2023-07-03,{gap}\n2023-07-04,3\n2023-07-05,{gap}");
        assert_eq!(numbers(file(&text).na("m").missing(Missing::Zero)), "0 3 0");
    }
    assert_eq!(numbers(file("Rate\nM\n3").na("M").missing(Missing::Zero)), "0 3");
}

#[test]
fn a_header_may_take_several_lines() {
    let stock = "Price,Close,Volume\nTicker,AAPL,AAPL\nDate,,\n2024-01-02,185.6,5\n2024-01-03,184.2,6";
    assert_eq!(found(file(stock).column("Close").label("Date")), "185.6 184.2 long-header");
    check(
        &[
            ("Город;Прибыль\n;тыс. руб.\nОмск;5\nУфа;7", "5 7 long-header"),
            ("l5\n-3\n8", "-3 8 digit-header"),
        ],
        |row| row,
    );
}

#[test]
fn small_print_is_skipped_only_at_the_end() {
    let table = "Date,Sum\n2023-05-01,40\n2023-05-02,-15\n";
    let prints = [
        "\nThese figures are provisional.\nAsk first, then quote, if at all.\n",
        "* estimate",
        "\nSource: Rosstat, 2024",
        "Prices include all taxes",
        "\nProvisional\n",
        "Figures are provisional, and may change, as usual.",
    ];
    for print in prints {
        assert_eq!(found(file(&format!("{table}{print}"))), "40 -15 small-print", "{print:?}");
        assert!(
            read(file(&format!("{table}{print}\n2023-05-03,1"))).is_err() || print.contains("2024"),
            "{print:?}"
        );
    }
    for last in ["2023-05-03,to be announced", "\nWed,oops", "\nWed,", "\nNew York City,n/a", "Wed"] {
        assert!(read(file(&format!("{table}{last}"))).is_err(), "{last:?}");
    }
    assert!(refusal(file("Sum\n1\n2\nabout 130 or so")).contains("not a number"));
    assert!(notes(file("Sum\n1\n5\n\nAll in roubles.")).contains(&"input-note-small-print"));
}

#[test]
fn falling_dates_are_seen_in_every_usual_spelling() {
    let falling = [
        ["20230505", "20230504", "20221231"],
        ["202305", "202304", "202212"],
        ["2024", "2023", "2022"],
        ["2024 г.", "2023 г.", "2022 г."],
        ["05.2023", "04.2023", "12.2022"],
        ["Q2 2023", "Q1 2023", "Q4 2022"],
        ["II квартал 2023 г.", "I квартал 2023 г.", "IV квартал 2022 г."],
        ["2023M05", "2023M04", "2022M12"],
        ["05.05.23", "04.05.23", "31.12.22"],
        ["05-May-23", "04-May-23", "31-Dec-22"],
        ["Fri, 05 May 2023", "Thu, 04 May 2023", "Sat, 31 Dec 2022"],
        ["5 мая 2023 года", "4 мая 2023 года", "31 декабря 2022 года"],
        ["2023-05-05T10:00:00Z", "2023-05-05T09:00:00Z", "2022-12-31T23:00:00Z"],
        ["1683244800", "1683158400", "1672444800"],
    ];
    let is_noted = |row: Row| {
        row.column("Close").read(&Meter::new(&Budget::default()), &mut |_| Ok(())).unwrap().is_newest_first
    };
    for [last, middle, first] in falling {
        let text = format!("Date;Close\n{last};1\n{middle};5\n{first};2");
        assert!(is_noted(file(&text)) && !is_noted(file(&text).reverse(true)), "{last}");
        assert!(!is_noted(file(&format!("Close;Date\n1;{first}\n5;{middle}\n2;{last}"))), "{last}");
        assert!(is_noted(file(&format!("Close;Date\n1;{last}\n5;{first}"))), "{last}");
    }
    assert!(!is_noted(file("N;Close\n3;1\n2;5")) && !is_noted(file("N;Close\n9000;1\n8000;5")));
}
