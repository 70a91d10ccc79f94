//! Long texts of many forms, for holding the fast way to the plain one.

use proptest::prelude::*;

use crate::input::{Decimal, Missing, Row};

/// `#` is the number, `@` a small count, and `~` a second line that only some records have.
#[derive(Clone, Copy, Debug)]
pub(super) struct Form {
    head: &'static str,
    record: &'static str,
    mark: char,
    flags: fn(Row) -> Row,
}

const fn form(head: &'static str, record: &'static str, mark: char, flags: fn(Row) -> Row) -> Form {
    Form { head, record, mark, flags }
}

pub(super) const FORMS: [Form; 22] = [
    form("", "#\n", '.', |row| row),
    form("", "#\r\n~", '.', |row| row),
    form("", "# ", '.', |row| row),
    form("", "#, ~", '.', |row| row.decimal(Decimal::Point)),
    form("", "#;", ',', |row| row.missing(Missing::Skip)),
    form("[", "#,\n", '.', |row| row),
    form("", "  #\t\n", ',', |row| row.decimal(Decimal::Comma)),
    form("700\n", "#\n", '.', |row| row.count_first(true)),
    form("3 700\n", "#\n", '.', |row| row.sizes("K N")),
    form("", "# ", '.', |row| row.na("-7").na("0.25").na("x").missing(Missing::Skip)),
    form("", "#\n~", '.', |row| row.na("3").missing(Missing::Zero)),
    form("Profit\n", "#\n~", '.', |row| row),
    form("Прибыль\r\n", "#\r\n", ',', |row| row.column("1").missing(Missing::Zero)),
    form("Date,Price\n", "2024-01-@,#\n", '.', |row| row.label("Date")),
    form("Дата;Сумма;Город\r\n", "@.01.2024;#;Орёл @\r\n~", ',', |row| row.label("Город")),
    form("Name;Sum;Spare\n", "n@;#;\n", '.', |row| row),
    form("\"Name\",\"Sum\"\n", "\"Lee, @\",\"#\"\n", ',', |row| row.label("1").decimal(Decimal::Comma)),
    form("Visits\tSum\n", "@\t#\n", '.', |row| row.column("Sum").missing(Missing::Skip)),
    form("", " @   # \n", '.', |row| row.column("2")),
    form("| Day | Sum |\n|---|---|\n", "| @ Jan | # |\n", '.', |row| row),
    form("Sum,Kind\n", "#,total\n", '.', |row| row),
    form("Kind,Sum\n", "@a,#\n", '.', |row| row.label("Sum").column("Sum")),
];

pub(super) const RECORDS: usize = 700;

/// Slips of the hand and of other programs. Some are harmless in some forms.
pub(super) const SLIPS: [&str; 43] = [
    "\n# a,5\n",
    "\n# 5\n",
    "\n#\n",
    "\n\nSource: a,5\n",
    "\n\nSee the notes below.\n",
    "\nMean,5\n",
    "%",
    "$",
    "x",
    "-",
    "+",
    ".",
    ",",
    ";",
    ",,",
    " ",
    "\t",
    "\r",
    "\n",
    "\r\n\r\n",
    "\"",
    "\"\"",
    "\"a\nb\"",
    "]",
    "5",
    "000",
    ".500",
    ",500",
    " 000",
    "e2",
    "−",
    "\u{a0}",
    "\x1a",
    "\nNaN\n",
    "\n-999\n",
    "\n99999.9\n",
    "\n# 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20\n",
    "12345678",
    "1234567890123456789",
    "\nTotal,\n",
    "\nИтого;5;\n",
    "\nrest,5\n",
    "\nn;5;5\n",
];

/// The most digits of the whole parts, the most of the fractions, whether all fractions have so many, and
/// what to make the numbers of.
#[derive(Clone, Debug)]
pub(super) struct Numbers(u32, u32, bool, Vec<u64>);

pub(super) fn numbers() -> impl Strategy<Value = Numbers> {
    let sizes =
        vec![(1, 0), (3, 0), (7, 0), (8, 0), (16, 0), (18, 0), (4, 2), (3, 3), (9, 9), (11, 7), (16, 2)];
    let constant = any::<u64>().prop_map(|seed| vec![seed; RECORDS]);
    let seeds = prop_oneof![4 => prop::collection::vec(any::<u64>(), RECORDS), 1 => constant];
    (prop::sample::select(sizes), any::<bool>(), seeds.no_shrink())
        .prop_map(|((whole, places), is_even, seeds)| Numbers(whole, places, is_even, seeds))
}

impl Numbers {
    pub fn steady(whole: u32, places: u32) -> Self {
        Self(
            whole,
            places,
            true,
            (1..=RECORDS as u64).map(|n| n.wrapping_mul(0x9e37_79b9_7f4a_7c15)).collect(),
        )
    }
}

impl Form {
    pub fn text(&self, Numbers(digits, places, is_even, seeds): &Numbers) -> String {
        let record = |&seed: &u64| {
            let (digits, places) = (
                1 + (seed >> 8) as u32 % digits,
                if *is_even { *places } else { (seed >> 20) as u32 % (places + 1) },
            );
            let mut number = format!("{}{}", ["", "-"][(seed >> 63) as usize], seed % 10_u64.pow(digits));
            if places > 0 {
                number += &format!("{}{:02$}", self.mark, (seed >> 3) % 10_u64.pow(places), places as usize);
            }
            let blank = if seed % 7 == 0 { "\n" } else { "" };
            self.record.replace('#', &number).replace('@', &(10 + seed % 19).to_string()).replace('~', blank)
        };
        let end = if self.head == "[" { "]" } else { "" };
        format!("{}{}{end}", self.head, seeds.iter().map(record).collect::<String>())
    }

    pub fn with_flags<'a>(&self, row: Row<'a>) -> Row<'a> {
        (self.flags)(row)
    }
}
