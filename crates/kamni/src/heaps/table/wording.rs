//! The answer of `table` as text: a strip or a grid of short marks, and a list that spells them out.

use std::collections::{BTreeMap, BTreeSet};

use super::positions::{PositionTable, Row};
use crate::document::{Align, Document, Language, Table};
use crate::heaps::engine::position::Position;
use crate::heaps::game::{Length, Outcome, Player};
use crate::heaps::wording::conditions::Narrator;
use crate::heaps::wording::positions::some_of;

/// The characters that a band of a strip or a grid may take.
const BAND_WIDTH: usize = 88;
/// A longer list would push the strip or the grid off the screen.
pub(super) const LONGEST_LIST_BESIDE_MARKS: usize = 200;
pub(super) const MOVES_SHOWN: usize = 8;

/// The rows laid out by the one or two things in which they differ.
pub(crate) struct Layout<'a> {
    /// What goes down the side of a grid. A strip has no side.
    pub side: Option<String>,
    pub top: String,
    pub lines: BTreeMap<i64, BTreeMap<i64, &'a Row>>,
    pub columns: Vec<i64>,
}

impl<'a> Layout<'a> {
    pub fn of(table: &'a PositionTable, narrator: &Narrator) -> Option<Self> {
        let first = table.rows.first()?;
        let heap_count = first.heaps.len();
        if table.rows.iter().any(|row| row.heaps.len() != heap_count) {
            return None;
        }
        let coordinate =
            |row: &Row, axis: usize| *row.heaps.get(axis).unwrap_or_else(|| &row.unknowns[axis - heap_count]);
        let varies =
            |axis: &usize| table.rows.iter().any(|row| coordinate(row, *axis) != coordinate(first, *axis));
        let (side, top) = match (0..heap_count + table.unknowns.len()).filter(varies).collect::<Vec<_>>()[..]
        {
            [top] => (None, top),
            [side, top] => (Some(side), top),
            _ => return None,
        };
        let mut lines = BTreeMap::<_, BTreeMap<_, _>>::new();
        for row in &table.rows {
            let line = lines.entry(side.map_or(0, |side| coordinate(row, side))).or_default();
            if line.insert(coordinate(row, top), row).is_some() {
                return None;
            }
        }
        let columns =
            Vec::from_iter(table.rows.iter().map(|row| coordinate(row, top)).collect::<BTreeSet<_>>());
        let title = |axis: usize| match axis.checked_sub(heap_count) {
            Some(unknown) => table.rules.unknowns[table.unknowns[unknown]].name.clone(),
            None if heap_count == 1 => say!(narrator.language, "axis-heap"),
            None => say!(narrator.language, "axis-heap-number", n = axis + 1),
        };
        // Positions on a diagonal, as in `S, 2*S`, would leave a grid nearly empty.
        let is_dense = lines.len() * columns.len() <= 8 * table.rows.len();
        is_dense.then(|| Self { side: side.map(title), top: title(top), lines, columns })
    }
}

pub(super) fn document(table: &PositionTable, language: Language) -> Document {
    let narrator = Narrator::new(&table.rules, language);
    let mut document = Document::default();
    let layout = Layout::of(table, &narrator);
    if let Some(layout) = &layout {
        marks(&mut document, layout, &strip_label(table, language), language);
        document.list(legend(table, language));
    }
    if layout.is_none() || table.rows.len() <= LONGEST_LIST_BESIDE_MARKS {
        document.table(list(table, &table.rows, &narrator));
    } else {
        document.paragraph(say!(language, "table-see-csv"));
    }
    document
}

/// On which of their own turns the winner wins, as exam keys count.
pub(super) fn winning_turn(row: &Row) -> Option<u64> {
    Some(row.outcome.winner(Player::First)?.turn_of_ply(row.verdict.plies()?))
}

/// The Grundy value where the table has one, and otherwise the outcome in short.
pub(crate) fn mark(row: &Row) -> String {
    if let Some(value) = row.grundy {
        return value.to_string();
    }
    let turn = winning_turn(row).map(|turn| turn.to_string()).unwrap_or_default();
    match row.outcome {
        Outcome::Draw => "=".to_owned(),
        Outcome::Win if row.is_over => "+0".to_owned(),
        Outcome::Win => format!("+{turn}"),
        Outcome::Loss => format!("−{turn}"),
    }
}

pub(super) fn strip_label(table: &PositionTable, language: Language) -> String {
    if table.has_grundy() { say!(language, "axis-grundy") } else { say!(language, "axis-outcome") }
}

/// How many cells of `width` characters a band holds.
pub(super) fn band_length(width: usize) -> usize {
    (BAND_WIDTH / (width + 2)).max(1)
}

fn marks(document: &mut Document, layout: &Layout, strip_label: &str, language: Language) {
    let Layout { side, top, .. } = layout;
    if let Some(side) = side {
        document.paragraph(say!(language, "table-axes", side = side, top = top));
    }
    let cells = layout.lines.values().flat_map(BTreeMap::values).map(|&row| mark(row));
    let widest = cells
        .chain(layout.columns.iter().map(i64::to_string))
        .map(|cell| cell.chars().count())
        .max()
        .unwrap_or(1);
    for band in layout.columns.chunks(band_length(widest)) {
        let corner = if side.is_some() { String::new() } else { top.clone() };
        let titles = [corner].into_iter().chain(band.iter().map(|value| format!("{value:>widest$}")));
        let line = |(label, cells): (&i64, &BTreeMap<i64, &Row>)| {
            let label = if side.is_some() { label.to_string() } else { strip_label.to_owned() };
            [label]
                .into_iter()
                .chain(band.iter().map(|value| cells.get(value).map(|&row| mark(row)).unwrap_or_default()))
                .collect()
        };
        let lines =
            layout.lines.iter().filter(|(_, cells)| band.iter().any(|value| cells.contains_key(value)));
        document.aligned_table(Align::Right, titles, lines.map(line).collect());
    }
}

pub(crate) fn legend(table: &PositionTable, language: Language) -> Vec<String> {
    if table.has_grundy() {
        return vec![say!(language, "legend-grundy")];
    }
    if table.rows.iter().all(|row| row.is_over || row.verdict.length() == Some(Length::Unknown))
        && !table.rows.iter().all(|row| row.is_over)
    {
        let over = table.rows.iter().any(|row| row.is_over).then(|| say!(language, "legend-zero-over"));
        return [say!(language, "pattern-legend-win"), say!(language, "pattern-legend-loss")]
            .into_iter()
            .chain(over)
            .collect();
    }
    let loser_moves_last = |row: &Row| {
        row.verdict
            .plies()
            .is_some_and(|plies| plies > 0 && (plies % 2 == 0) == (row.outcome == Outcome::Win))
    };
    let last = if table.rows.iter().any(loser_moves_last) { "loser" } else { "winner" };
    let mut legend =
        vec![say!(language, "legend-win", last = last), say!(language, "legend-loss", last = last)];
    legend.extend(table.rows.iter().any(|row| row.is_over).then(|| say!(language, "legend-over")));
    legend.extend(
        table.rows.iter().any(|row| row.outcome == Outcome::Draw).then(|| say!(language, "legend-draw")),
    );
    legend
}

pub(super) fn outcome(outcome: Outcome, language: Language) -> String {
    match outcome {
        Outcome::Win => say!(language, "outcome-win"),
        Outcome::Loss => say!(language, "outcome-loss"),
        Outcome::Draw => say!(language, "outcome-draw"),
    }
}

/// The cells that stand between a row's heaps and its outcome.
pub(super) fn details(row: &Row, narrator: &Narrator) -> impl Iterator<Item = String> {
    let context = row.context.as_ref().map(|context| narrator.context(context));
    row.unknowns.iter().map(i64::to_string).chain(context).chain(row.grundy.map(|value| value.to_string()))
}

pub(super) fn winning_moves(row: &Row, language: Language) -> impl Iterator<Item = String> {
    let unsettled = (!row.is_complete).then(|| say!(language, "table-maybe-more"));
    row.winning.iter().map(|heaps| Position::text(heaps)).chain(unsettled)
}

pub(super) fn list(table: &PositionTable, rows: &[Row], narrator: &Narrator) -> Table {
    let language = narrator.language;
    let has_context = table.rows.iter().any(|row| row.context.is_some());
    let mut columns = vec![(say!(language, "column-position"), Align::Right)];
    columns.extend(
        table.unknowns.iter().map(|&unknown| (table.rules.unknowns[unknown].name.clone(), Align::Right)),
    );
    columns.extend(has_context.then(|| (say!(language, "column-context"), Align::Left)));
    columns.extend(table.has_grundy().then(|| (say!(language, "column-grundy"), Align::Right)));
    columns.push((say!(language, "column-outcome"), Align::Left));
    columns.push((say!(language, "column-plies"), Align::Right));
    columns.push((say!(language, "column-winning"), Align::Left));
    let outcomes = [Outcome::Win, Outcome::Loss, Outcome::Draw].map(|each| outcome(each, language));
    let cells = |row: &Row| {
        let mut cells = vec![Position::text(&row.heaps)];
        cells.extend(details(row, narrator));
        cells.push(outcomes[row.outcome as usize].clone());
        cells.push(match row.verdict.length() {
            Some(Length::Exactly(plies)) => plies.to_string(),
            Some(Length::AtMost(plies)) => format!("≤ {plies}"),
            _ => String::new(),
        });
        cells.push(some_of(winning_moves(row, language), MOVES_SHOWN));
        cells
    };
    Table { columns, rows: rows.iter().map(cells).collect() }
}
