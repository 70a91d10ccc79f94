//! The answer of `table` for a screen, where a position can be chosen.

use std::collections::{BTreeMap, BTreeSet};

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
    over: bool,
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

/// Drops the lines and columns in which play is over everywhere, and counts their positions.
fn drop_finished(layout: &mut Layout) -> usize {
    let count = |layout: &Layout| layout.lines.values().map(BTreeMap::len).sum::<usize>();
    let in_play = layout.lines.values().flatten().filter(|(_, row)| !row.is_over);
    let (columns, before): (BTreeSet<_>, _) = (in_play.map(|(&column, _)| column).collect(), count(layout));
    if !columns.is_empty() {
        layout.lines.retain(|_, line| {
            line.retain(|column, _| columns.contains(column));
            line.values().any(|row| !row.is_over)
        });
        layout.columns = Vec::from_iter(columns);
    }
    before - count(layout)
}

pub(crate) fn view(table: &PositionTable, language: Language) -> TableView {
    let narrator = Narrator::new(&table.rules, language);
    // A position that is more than its heaps cannot be made a start.
    let has_context = table.rows.iter().any(|row| row.context.is_some());
    let cell = |row: &Row| {
        let spoken = format!("{}: {}", Position::text(&row.heaps), outcome(row.outcome, language));
        Cell { mark: mark(row), outcome: row.outcome, over: row.is_over, spoken, start: start(table, row) }
    };
    let all = table.rows.len();
    let Some(mut layout) = Layout::of(table, &narrator).filter(|_| !has_context) else {
        let list = list(table, &table.rows[..all.min(LONGEST_LIST)], &narrator);
        let starts =
            table.rows.iter().map(|row| (!has_context && !row.heaps.is_empty()).then(|| start(table, row)));
        let rows: Vec<_> = list.rows.into_iter().zip(starts).collect();
        let titles = list.columns.into_iter().map(|(title, _)| title).collect();
        return TableView { shown: rows.len(), shape: Shape::List { titles, rows }, legend: Vec::new(), all };
    };
    let finished = if layout.side.is_some() { drop_finished(&mut layout) } else { 0 };
    let mut legend = legend(table, language);
    legend.extend((finished > 0).then(|| say!(language, "legend-finished-left-out")));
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
    TableView { shape, legend, shown, all: all - finished }
}
