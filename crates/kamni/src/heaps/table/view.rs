//! The answer of `table` for a screen, where a position can be chosen.

use serde::Serialize;

use super::positions::{PositionTable, Row};
use super::wording::{Layout, legend, list, mark, outcome};
use crate::document::Language;
use crate::heaps::engine::position::Position;
use crate::heaps::game::Outcome;
use crate::heaps::wording::conditions::Narrator;

const MOST_CELLS: usize = 6400;
const WIDEST_GRID: usize = 80;
const LONGEST_STRIP: usize = 1000;
const LONGEST_LIST: usize = 300;

/// A strip, a grid or a list of positions, cropped to what a screen can show. Numbers are text, to stay exact.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
pub struct TableView {
    #[serde(flatten)]
    shape: Shape,
    legend: Vec<String>,
    shown: usize,
    all: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
#[serde(tag = "shape", rename_all = "lowercase")]
enum Shape {
    Strip { title: String, cells: Vec<(String, Cell)> },
    Grid { side: String, top: String, columns: Vec<String>, lines: Vec<(String, Vec<Option<Cell>>)> },
    List { titles: Vec<String>, rows: Vec<(Vec<String>, Option<Start>)> },
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
struct Cell {
    mark: String,
    outcome: Outcome,
    /// The position and its outcome, spelt out.
    spoken: String,
    start: Start,
}

/// What makes a row's position the start: the value of `heaps`, and the unknowns to fix.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
struct Start {
    heaps: String,
    unknowns: String,
}

fn start(table: &PositionTable, row: &Row) -> Start {
    let heaps: Vec<_> = row.heaps.iter().map(i64::to_string).collect();
    let fixed =
        |(&unknown, value): (&usize, &i64)| format!("{} = {value}", table.rules.unknowns[unknown].name);
    let unknowns: Vec<_> = table.unknowns.iter().zip(&row.unknowns).map(fixed).collect();
    Start { heaps: heaps.join(", "), unknowns: unknowns.join(", ") }
}

pub(crate) fn view(table: &PositionTable, language: Language) -> TableView {
    let narrator = Narrator::new(&table.rules, language);
    // A position that is more than its heaps cannot be made a start.
    let has_context = table.rows.iter().any(|row| row.context.is_some());
    let cell = |row: &Row| {
        let spoken = format!("{}: {}", Position::text(&row.heaps), outcome(row.outcome, language));
        Cell { mark: mark(row), outcome: row.outcome, spoken, start: start(table, row) }
    };
    let all = table.rows.len();
    let Some(layout) = Layout::of(table, &narrator).filter(|_| !has_context) else {
        let list = list(table, &table.rows[..all.min(LONGEST_LIST)], &narrator);
        let starts =
            table.rows.iter().map(|row| (!has_context && !row.heaps.is_empty()).then(|| start(table, row)));
        let rows: Vec<_> = list.rows.into_iter().zip(starts).collect();
        let titles = list.columns.into_iter().map(|(title, _)| title).collect();
        return TableView { shown: rows.len(), shape: Shape::List { titles, rows }, legend: Vec::new(), all };
    };
    let Layout { side, top, .. } = layout;
    let (shown, shape) = match side {
        None => {
            let rows = layout.lines.values().flatten().take(LONGEST_STRIP);
            let cells: Vec<_> = rows.map(|(value, row)| (value.to_string(), cell(row))).collect();
            (cells.len(), Shape::Strip { title: top, cells })
        }
        Some(side) => {
            let columns = &layout.columns[..layout.columns.len().min(WIDEST_GRID)];
            let lines: Vec<(_, Vec<_>)> = (layout.lines.iter().take(MOST_CELLS / columns.len()))
                .map(|(label, rows)| {
                    (
                        label.to_string(),
                        columns.iter().map(|value| rows.get(value).map(|row| cell(row))).collect(),
                    )
                })
                .collect();
            let shown = lines.iter().flat_map(|(_, cells)| cells).flatten().count();
            (shown, Shape::Grid { side, top, columns: columns.iter().map(i64::to_string).collect(), lines })
        }
    };
    TableView { shape, legend: legend(table, language), shown, all }
}
