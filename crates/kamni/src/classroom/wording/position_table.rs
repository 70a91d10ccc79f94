//! A variant's table of positions, blank for the pupil and filled in for the teacher.

use crate::document::{Align, Document, Language};
use crate::heaps::engine::position::Position;
use crate::heaps::table::positions::{PositionTable, Row};
use crate::heaps::table::wording::{Layout, legend, mark};
use crate::heaps::wording::conditions::Narrator;

/// What fits on the page below a problem.
const BAND: usize = 25;
const LONGEST_STRIP: usize = 150;
const TALLEST_GRID: usize = 12;
const LIST_BAND: usize = 8;
const LONGEST_LIST: usize = 48;

pub(super) fn add(document: &mut Document, table: &PositionTable, is_filled: bool, language: Language) {
    let narrator = Narrator::new(&table.rules, language);
    let cell = |row: Option<&&Row>| match row {
        Some(row) if is_filled => mark(row),
        Some(_) => String::new(),
        None => "·".to_owned(),
    };
    let add_band =
        |document: &mut Document, corner: &str, titles: Vec<String>, lines: Vec<(String, Vec<String>)>| {
            let rows = lines.into_iter().map(|(label, cells)| [vec![label], cells].concat()).collect();
            document.aligned_table(Align::Right, [corner.to_owned()].into_iter().chain(titles), rows);
        };
    let numbers = |values: &[i64]| values.iter().map(i64::to_string).collect();
    document.heading(say!(language, "sheet-table"));
    if is_filled {
        document.list(legend(table, language));
    } else {
        document.paragraph(say!(language, "sheet-table-task"));
    }
    // Play is worked back from its end, so a table that is cut keeps the starts that are nearest to it.
    let length = |row: Option<&Row>| row.and_then(|row| row.verdict.plies());
    let mut open = table.rows.iter().filter(|row| !row.is_over);
    let ends_high = length(open.clone().next_back()) < length(open.next());
    let kept = |count: usize, most: usize| {
        if ends_high { count.saturating_sub(most)..count } else { 0..count.min(most) }
    };
    match Layout::of(table, &narrator) {
        Some(Layout { side: None, top, lines, mut columns }) => {
            let rows = &lines[&0];
            columns.retain(|value| !rows[value].is_over || !ends_high);
            for band in columns[kept(columns.len(), LONGEST_STRIP)].chunks(BAND) {
                let cells = band.iter().map(|value| cell(rows.get(value))).collect();
                add_band(document, &top, numbers(band), vec![("±".to_owned(), cells)]);
            }
        }
        Some(Layout { side: Some(side), top, lines, columns }) => {
            document.paragraph(say!(language, "table-axes", side = side, top = top));
            let band = &columns[..columns.len().min(BAND)];
            let lines = lines.iter().take(TALLEST_GRID);
            let lines = lines.map(|(label, rows)| {
                (label.to_string(), band.iter().map(|value| cell(rows.get(value))).collect())
            });
            add_band(document, "", numbers(band), lines.collect());
        }
        None => {
            let rows: Vec<_> = table.rows.iter().filter(|row| !row.is_over).collect();
            let title = |row: &&Row| {
                let context = row.context.as_ref().map(|context| format!(" [{}]", narrator.context(context)));
                let unknown = |(&unknown, value): (&usize, &i64)| {
                    format!(", {} = {value}", table.rules.unknowns[unknown].name)
                };
                let unknowns: String = table.unknowns.iter().zip(&row.unknowns).map(unknown).collect();
                Position::text(&row.heaps) + &unknowns + &context.unwrap_or_default()
            };
            for band in rows[kept(rows.len(), LONGEST_LIST)].chunks(LIST_BAND) {
                let cells = band.iter().map(|row| cell(Some(row))).collect();
                add_band(document, "", band.iter().map(title).collect(), vec![("±".to_owned(), cells)]);
            }
        }
    }
}
