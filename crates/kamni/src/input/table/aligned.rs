//! Columns lined up with spaces, where only its neighbours' places show an empty cell.

use std::ops::Range;

use crate::input::records::Record;

/// The characters of a line that each column takes.
#[derive(Clone, Debug)]
pub(super) struct Alignment(Vec<Range<usize>>);

fn spans(record: &Record) -> Vec<Range<usize>> {
    let mut start = 0;
    let span = |word: &str| {
        let span = start..start + word.chars().count();
        start = span.end + 1;
        span
    };
    record.written().split(' ').map(span).filter(|span| !span.is_empty()).collect()
}

impl Alignment {
    /// None unless the full records line up. The header joins them if it can.
    pub fn of(header: Option<&Record>, data: &[Record], width: usize) -> Option<Self> {
        let join = |one: Vec<Range<usize>>, other: Vec<Range<usize>>| -> Vec<_> {
            one.iter().zip(other).map(|(a, b)| a.start.min(b.start)..a.end.max(b.end)).collect()
        };
        let are_apart = |columns: &Vec<Range<usize>>| columns.is_sorted_by(|a, b| a.end <= b.start);
        let full = data.iter().map(spans).filter(|spans| spans.len() == width).reduce(join)?;
        let named = header.map(spans).filter(|spans| spans.len() == width).map(|top| join(top, full.clone()));
        named.into_iter().chain([full]).find(are_apart).map(Self)
    }

    /// The record with each word under its column, if some word moves and each has one place.
    pub fn spread(&self, record: &Record) -> Option<Record> {
        let nearest = |word: &Range<usize>| {
            // A number longer or shorter than those above it still touches or nears only its own column.
            let distance = |column: &Range<usize>| {
                (column.start + 1).saturating_sub(word.end) + (word.start + 1).saturating_sub(column.end)
            };
            let least = self.0.iter().map(distance).min()?;
            let mut columns = (0..self.0.len()).filter(|&at| distance(&self.0[at]) == least);
            columns.next().filter(|_| columns.next().is_none())
        };
        let columns: Vec<_> = spans(record).iter().map(nearest).collect::<Option<_>>()?;
        let has_gap = columns.len() == record.len() && *columns.last()? >= columns.len();
        (has_gap && columns.is_sorted_by(|a, b| a < b)).then(|| record.spread(&columns, self.0.len()))
    }
}
