//! A list of runs as a table, which may have millions of lines.

use std::fmt::Write;
use std::iter::repeat_n;

use unicode_width::UnicodeWidthStr;

use super::runs::Segment;
use crate::document::{Align, Document, Language, Table, terminal_safe};

/// A table holds a string for each cell, so a longer list is laid out here, at a string for each line.
const LONGEST_TABLE: usize = 1000;
/// One long label must not widen every line of a long list.
const WIDEST_PADDED: usize = 48;

#[derive(Clone, Copy)]
enum Column {
    Sum,
    First,
    Last,
    Length,
    Lines,
    FirstLabel,
    LastLabel,
}

impl Column {
    fn title(self, language: Language) -> String {
        match self {
            Self::Sum => say!(language, "segment-column-sum"),
            Self::First => say!(language, "segment-column-first"),
            Self::Last => say!(language, "segment-column-last"),
            Self::Length => say!(language, "segment-column-length"),
            Self::Lines => say!(language, "segment-column-lines"),
            Self::FirstLabel => say!(language, "segment-column-from"),
            Self::LastLabel => say!(language, "segment-column-to"),
        }
    }

    fn align(self) -> Align {
        if matches!(self, Self::FirstLabel | Self::LastLabel) { Align::Left } else { Align::Right }
    }

    /// The cell's text, written over `buffer`.
    fn cell<'a>(self, run: &Segment, buffer: &'a mut String, language: Language) -> &'a str {
        buffer.clear();
        let (from, to) = run.labels().unwrap_or_default();
        let written = match self {
            Self::Sum => buffer.write_str(&language.decimal(run.sum())),
            Self::First => write!(buffer, "{}", run.first()),
            Self::Last => write!(buffer, "{}", run.last()),
            Self::Length => write!(buffer, "{}", run.count),
            Self::Lines => match run.lines().map(|lines| lines.into_inner()) {
                Some((first, last)) if first == last => write!(buffer, "{first}"),
                Some((first, last)) => write!(buffer, "{first}–{last}"),
                None => Ok(()),
            },
            Self::FirstLabel => buffer.write_str(&terminal_safe(from)),
            Self::LastLabel => buffer.write_str(&terminal_safe(to)),
        };
        written.expect("a string takes any text");
        buffer
    }
}

pub(crate) fn add(document: &mut Document, runs: &[Segment], language: Language) {
    let mut columns = vec![Column::Sum, Column::First, Column::Last, Column::Length];
    if runs.iter().any(|run| run.lines().is_some()) {
        columns.push(Column::Lines);
    }
    if runs.iter().any(|run| run.labels().is_some()) {
        columns.extend([Column::FirstLabel, Column::LastLabel]);
    }
    if runs.len() > LONGEST_TABLE {
        return document.verbatim(lines(&columns, runs, language));
    }
    let mut buffer = String::new();
    let cells =
        |run| columns.iter().map(|column| column.cell(run, &mut buffer, language).to_owned()).collect();
    document.table(Table {
        columns: columns.iter().map(|column| (column.title(language), column.align())).collect(),
        rows: runs.iter().map(cells).collect(),
    });
}

fn lines(columns: &[Column], runs: &[Segment], language: Language) -> Vec<String> {
    let (mut buffer, mut line) = (String::new(), String::new());
    let widest = |column: &Column| {
        let cells = runs.iter().map(|run| column.cell(run, &mut buffer, language).width());
        cells.fold(column.title(language).width(), usize::max).min(WIDEST_PADDED)
    };
    let widths: Vec<_> = columns.iter().map(widest).collect();
    let lay_out = |run: Option<&Segment>| {
        line.clear();
        for (column, width) in columns.iter().zip(&widths) {
            let cell = match run {
                Some(run) => column.cell(run, &mut buffer, language),
                None => &column.title(language),
            };
            let padding = width.saturating_sub(cell.width());
            let before = if column.align() == Align::Right { padding } else { 0 };
            line.extend(repeat_n(' ', before));
            line.push_str(cell);
            line.extend(repeat_n(' ', padding - before + 2));
        }
        line.trim_end().to_owned()
    };
    [None].into_iter().chain(runs.iter().map(Some)).map(lay_out).collect()
}
