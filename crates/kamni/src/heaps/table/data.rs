//! The answer of `table` for programs and spreadsheets: JSON and CSV.

use std::collections::BTreeMap;

use serde::Serialize;

use super::positions::{PositionTable, Row};
use super::wording::{details, outcome, winning_moves};
use crate::document::{Language, json, spreadsheet};
use crate::heaps::game::{Outcome, Player};
use crate::heaps::rules::{Context, PastMove};
use crate::heaps::wording::conditions::Narrator;

#[derive(Serialize)]
struct Json<'a> {
    rows: Vec<RowJson<'a>>,
    complete: bool,
}

#[derive(Serialize)]
struct RowJson<'a> {
    heaps: &'a [i64],
    outcome: Outcome,
    plies: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grundy: Option<u64>,
    winning_moves: Vec<&'a [i64]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    complete: Option<bool>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    unknowns: BTreeMap<&'a str, i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    context: Option<Box<ContextJson<'a>>>,
}

#[derive(Serialize)]
struct ContextJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    turn: Option<Player>,
    #[serde(skip_serializing_if = "Option::is_none")]
    prev: Option<i64>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    memory: BTreeMap<&'a str, i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    barred: Option<&'a [Option<PastMove>; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    used_up: Option<&'a [Vec<usize>; 2]>,
}

pub(super) fn to_json<'a>(table: &'a PositionTable) -> String {
    let rules = &table.rules;
    let context = |context: &'a Context| ContextJson {
        turn: context.turn,
        prev: context.prev,
        memory: rules
            .memory
            .iter()
            .map(|counter| counter.name.as_str())
            .zip(context.memory.iter().copied())
            .collect(),
        barred: rules.no_repeat.map(|_| &context.barred),
        used_up: rules.moves.iter().any(|item| item.once.is_some()).then_some(&context.used_up),
    };
    let row = |row: &'a Row| RowJson {
        heaps: &row.heaps,
        outcome: row.outcome,
        plies: row.verdict.plies(),
        grundy: row.grundy,
        winning_moves: row.winning.iter().map(|heaps| heaps.as_slice()).collect(),
        complete: (!row.is_complete).then_some(false),
        unknowns: table
            .unknowns
            .iter()
            .map(|&unknown| rules.unknowns[unknown].name.as_str())
            .zip(row.unknowns.iter().copied())
            .collect(),
        context: row.context.as_deref().map(context).map(Box::new),
    };
    json::to_string(&Json { rows: table.rows.iter().map(row).collect(), complete: !table.is_cut })
}

pub(super) fn to_csv(table: &PositionTable, language: Language) -> String {
    spreadsheet::to_csv(records(table, language))
}

pub(super) fn to_excel_csv(table: &PositionTable, language: Language) -> String {
    spreadsheet::to_csv_file(records(table, language), language)
}

fn records(table: &PositionTable, language: Language) -> impl Iterator<Item = Vec<String>> {
    let narrator = Narrator::new(&table.rules, language);
    let heap_count = table.rows.iter().map(|row| row.heaps.len()).max().unwrap_or(1).max(1);
    let mut titles: Vec<_> = match heap_count {
        1 => vec![say!(language, "axis-heap")],
        _ => (1..=heap_count).map(|n| say!(language, "axis-heap-number", n = n)).collect(),
    };
    titles.extend(table.unknowns.iter().map(|&unknown| table.rules.unknowns[unknown].name.clone()));
    titles
        .extend(table.rows.iter().any(|row| row.context.is_some()).then(|| say!(language, "column-context")));
    titles.extend(table.has_grundy().then(|| say!(language, "axis-grundy")));
    titles.extend([
        say!(language, "csv-outcome"),
        say!(language, "csv-plies"),
        say!(language, "csv-winning"),
    ]);
    let outcomes = [Outcome::Win, Outcome::Loss, Outcome::Draw].map(|each| outcome(each, language));
    let record = move |row: &Row| {
        let mut cells: Vec<_> =
            (0..heap_count).map(|heap| row.heaps.get(heap).map(i64::to_string).unwrap_or_default()).collect();
        cells.extend(details(row, &narrator));
        cells.push(outcomes[row.outcome as usize].clone());
        cells.push(row.verdict.plies().map(|plies| plies.to_string()).unwrap_or_default());
        cells.push(Vec::from_iter(winning_moves(row, language)).join("; "));
        cells
    };
    [titles].into_iter().chain(table.rows.iter().map(record))
}
