//! What a table's first records decide about the whole.

use super::aligned::Alignment;
use super::amount::{Amount, is_one_value};
use super::cell::{Marks, Role, has_doubtful_point, is_gap, is_number};
use super::{dates, header};
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::input::faults::no_numbers;
use crate::input::gaps::Gaps;
use crate::input::numeral::Numeral;
use crate::input::records::{Kind, Record, numbered_names, same_name};
use crate::input::settings::Settings;
use crate::input::{numeral, thousands};

/// The characters of a header that a note quotes.
const LONGEST_NAME: usize = 60;

/// What holds a table's cells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialect {
    Workbook,
    Separated(u8),
    OneColumn,
}

/// Columns count from 0.
#[derive(Clone, Debug)]
pub(super) struct Schema {
    pub dialect: Dialect,
    /// The cells in a record.
    pub width: usize,
    pub column: usize,
    pub label: Option<usize>,
    pub dates: Option<usize>,
    pub marks: Marks,
    /// The currency or percent sign that every number but zero must have, and the first cell that showed it.
    pub unit: Option<&'static str>,
    pub unit_shown_by: String,
    pub alignment: Option<Alignment>,
    /// Whether `1.200` is a fraction only for want of evidence, where fractions often follow a comma.
    pub assumes_point: bool,
    /// Columns with no value so far. A number in one of them makes the choice of `column` a guess.
    pub undecided: Vec<usize>,
    pub header: Option<Record>,
    /// How many of the first records are not data.
    pub skipped: usize,
}

impl Schema {
    pub fn of(
        sample: &[Record],
        dialect: Dialect,
        settings: &Settings,
        notes: &mut Vec<Message>,
    ) -> Result<Self> {
        let widest = sample.iter().map(Record::len).max().unwrap_or(0);
        let wanted = [&settings.column, &settings.label].into_iter().filter_map(Option::as_deref);
        let name = wanted.into_iter().find(|wanted| by_number(wanted, widest).is_none());
        let header_at = header::find(sample, name, &settings.na);
        let titles = header_at.unwrap_or_else(|| header::titles(sample));
        let header = header_at.map(|at| &sample[at]);
        let below = &sample[titles + usize::from(header.is_some())..];
        let (further, data) =
            below.split_at(header.map_or(0, |header| header::further_lines(header, below, &settings.na)));
        let Some(first) = data.first() else { return Err(no_numbers()) };
        if titles > 0 {
            let line = sample[titles].line;
            notes.push(match header {
                Some(header) => {
                    let name = header.cells().find(|cell| !cell.is_empty()).unwrap_or_default();
                    let name: String = name.chars().take(LONGEST_NAME).collect();
                    msg!("input-note-header", line = line, name = name)
                }
                None => msg!("input-note-titles", line = line),
            });
        }
        if let Some(header) = header.filter(|header| titles == 0 && header.filled() == 1 && name.is_none())
            && let Some(word) = header.cells().find(|cell| cell.contains(|c: char| c.is_ascii_digit()))
        {
            let word: String = word.chars().take(LONGEST_NAME).collect();
            notes.push(msg!("input-note-digit-header", line = header.line, word = word));
        }
        if !further.is_empty() {
            notes.push(msg!("input-note-long-header", line = first.line));
        }
        if header.is_none() && header::may_be_header(first) {
            notes.push(msg!("input-note-no-header", line = first.line));
        }
        let columns = Columns {
            header,
            further,
            first,
            widest,
            is_sheet: dialect == Dialect::Workbook,
            origin: &settings.name,
        };
        let label = settings.label.as_deref().map(|wanted| columns.find(wanted, notes)).transpose()?;
        let mut undecided = Vec::new();
        let column = match settings.column.as_deref() {
            Some(wanted) => columns.find(wanted, notes)?,
            None => {
                let is_blank =
                    |&column: &usize| !data.iter().any(|record| super::cell::is_text(record.cell(column)));
                let column = columns.only_numeric(data, label)?;
                undecided.extend(
                    (0..widest).filter(|&other| other != column && Some(other) != label).filter(is_blank),
                );
                column
            }
        };
        if dialect == Dialect::OneColumn && settings.column.is_none() {
            refuse_spaced_columns(header, data, &settings.name)?;
        }
        let mut cells = data.iter().map(|record| record.cell(column));
        let is_gap =
            |cell: &str| super::cell::number(numeral::parse(cell)).is_some_and(|n| settings.na.has_number(n));
        let unit_shown_by = cells.find(|cell| Amount::of(cell).shows_unit() && !is_gap(cell)).unwrap_or("0");
        let unit = Amount::of(unit_shown_by).unit;
        if unit == Some("%") {
            notes.push(msg!("input-note-percents"));
        }
        let comma = match dialect {
            Dialect::Separated(b';') => Role::Fraction,
            _ if matches!(unit, Some("$" | "£")) => Role::Thousands,
            Dialect::OneColumn if settings.column.is_none() => Role::Unknown,
            _ => Role::Unsettled,
        };
        let texts = data.iter().filter(|record| record.kind(column) == Kind::Text);
        let figures = texts.map(|record| Amount::of(record.cell(column)).figure);
        let marks = settings.decimal.map_or_else(|| Marks::seen(figures.clone(), comma), Marks::stated);
        if settings.decimal.is_none() && marks.comma == Role::Fraction {
            notes.extend(thousands::note(figures.clone().filter(|figure| is_number(figure))));
        }
        let is_unnamed = header.is_none_or(|header| header.written().contains(", "));
        if dialect == Dialect::Separated(b',')
            && settings.decimal.is_none()
            && is_unnamed
            && column == 0
            && label.is_none()
            && data.iter().all(|record| is_one_value(record.written().trim()))
            && let Some(record) = data.iter().find(|record| record.len() > 1)
        {
            notes.push(msg!("input-note-split-commas", word = record.written().trim()));
        }
        if dialect == Dialect::OneColumn
            && settings.decimal.is_none()
            && settings.column.as_deref().is_some_and(is_number)
            && data.iter().all(|record| record.cell(column).contains(','))
        {
            notes.push(msg!("input-note-joined-commas", word = first.cell(column)));
        }
        let shows_point = |cell: &str| cell.contains('.') && is_number(cell) && !has_doubtful_point(cell);
        let assumes_point = dialect == Dialect::Separated(b';')
            && settings.decimal.is_none()
            && marks.point == Role::Fraction
            && !figures.clone().any(shows_point);
        let width = width(header, data);
        Ok(Self {
            dialect,
            width,
            column,
            label,
            dates: dates::column(data, label, column),
            marks,
            unit,
            unit_shown_by: unit_shown_by.to_owned(),
            alignment: first.is_spaced().then(|| Alignment::of(header, data, width)).flatten(),
            assumes_point,
            undecided,
            header: header.cloned(),
            skipped: sample.len() - data.len(),
        })
    }

    /// The record's value, and how it is written. A gap is written as nothing.
    #[inline]
    pub fn value<'a>(
        &self,
        record: &'a Record,
        gaps: &Gaps,
        buffer: &mut String,
    ) -> Result<(Numeral, Amount<'a>)> {
        let cell = record.cell(self.column);
        let amount = Amount::of(if is_gap(cell) || gaps.has_word(cell) { "" } else { cell });
        let plain = self.marks.plain(amount.figure, record.kind(self.column), buffer)?;
        Ok((numeral::parse(amount.word(plain).as_deref().unwrap_or(plain)), amount))
    }

    pub fn name(&self, column: usize) -> &str {
        self.header.as_ref().map_or("", |header| header.cell(column))
    }
}

/// The header's, unless every record ends in a separator that the header lacks.
fn width(header: Option<&Record>, data: &[Record]) -> usize {
    let mut widths: Vec<_> = data.iter().map(Record::len).collect();
    widths.sort_unstable();
    let usual = widths[(widths.len() - 1) / 2];
    let Some(header) = header else { return usual };
    let is_padded = usual == header.len() + 1 && data.iter().all(|record| record.cell(usual - 1).is_empty());
    if is_padded && widths[0] == usual { usual } else { header.len() }
}

/// `x y` above `100 200` is likelier two columns than one with its thousands marked.
fn refuse_spaced_columns(header: Option<&Record>, data: &[Record], origin: &str) -> Result<()> {
    let words = |record: &Record| record.cell(0).split(' ').count();
    let (first, count) = (&data[0], words(&data[0]));
    let is_even = count > 1 && data.iter().all(|record| words(record) == count && is_number(record.cell(0)));
    if is_even && (data.len() == 1 || count > 2 || header.is_none_or(|header| words(header) == count)) {
        let error = Error::bad_input(msg!("input-thousands", text = first.cell(0)));
        return Err(error.hint(msg!("input-hint-thousands")).at(first.place(origin, 0)));
    }
    Ok(())
}

fn by_number(wanted: &str, widest: usize) -> Option<usize> {
    wanted.trim().parse::<usize>().ok()?.checked_sub(1).filter(|&column| column < widest)
}

pub(super) fn several_columns<'a>(columns: impl IntoIterator<Item = (usize, &'a str)>) -> Error {
    let cause = msg!("input-several-columns", columns = numbered_names(columns));
    Error::bad_input(cause).hint(msg!("input-hint-column"))
}

struct Columns<'a> {
    header: Option<&'a Record>,
    /// The header's other lines.
    further: &'a [Record],
    first: &'a Record,
    widest: usize,
    is_sheet: bool,
    origin: &'a str,
}

impl<'a> Columns<'a> {
    /// The record whose cells tell the columns apart in a message.
    fn top(&self) -> &Record {
        self.header.unwrap_or(self.first)
    }

    fn find(&self, wanted: &str, notes: &mut Vec<Message>) -> Result<usize> {
        let names = |line: &'a Record| (0..self.widest).map(|column| (column, line.label(column)));
        let matches = |line| Vec::from_iter(names(line).filter(|(_, name)| same_name(name, wanted)));
        let lines = self.header.into_iter().chain(self.further);
        let mut found = lines.map(matches).find(|found| !found.is_empty()).unwrap_or_default();
        if let Some(column) = by_number(wanted, self.widest) {
            if let Some((other, _)) = found.iter().find(|&&(other, _)| other != column) {
                notes.push(msg!("input-note-column-number", name = wanted, other = other + 1));
            }
            return Ok(column);
        }
        if found.iter().any(|&(_, name)| name == wanted) {
            found.retain(|&(_, name)| name == wanted);
        }
        match found[..] {
            [(column, _)] => Ok(column),
            [] => {
                let columns = numbered_names(self.top().cells().enumerate());
                let cause = msg!("input-no-column", name = wanted, columns = columns);
                Err(Error::bad_input(cause).hint(msg!("input-hint-no-column")))
            }
            [_, (second, _), ..] => {
                let cause = msg!("input-same-columns", columns = numbered_names(found));
                let error = Error::bad_input(cause).hint(msg!("input-hint-same-columns"));
                Err(error.at(self.top().place(self.origin, second)))
            }
        }
    }

    fn only_numeric(&self, data: &[Record], label: Option<usize>) -> Result<usize> {
        let mut numeric = header::numeric_columns(data);
        // Cells past the header's last are reported as an uneven record.
        numeric.retain(|&column| self.is_sheet || self.header.is_none_or(|header| column < header.len()));
        numeric.retain(|&column| Some(column) != label);
        match numeric[..] {
            [column] => Ok(column),
            [] if self.widest == 1 && label.is_none() => Ok(0),
            [] => {
                let error = Error::bad_input(msg!("input-no-numeric-column")).hint(msg!("input-hint-column"));
                Err(error.at(self.first.place(self.origin, 0)))
            }
            [_, second, ..] => {
                let error = several_columns(numeric.iter().map(|&column| (column, self.top().cell(column))));
                let is_sideways = numeric.len() > 2 * data.len();
                let error = if is_sideways { error.hint(msg!("input-hint-sideways")) } else { error };
                Err(error.at(self.top().place(self.origin, second)))
            }
        }
    }
}

/// Goes by the column of dates, or else by the labels, or else by the first column or one named as dates.
pub(super) fn are_newest_first(data: &[Record], schema: &Schema) -> bool {
    let is_named = |column| {
        ["date", "year", "time", "дата", "год"].iter().any(|name| same_name(schema.name(column), name))
    };
    let others = (0..schema.width).filter(|&column| column == 0 || is_named(column));
    let columns = [schema.dates, schema.label].into_iter().flatten().chain(others);
    let cells = |column| data.iter().map(|record| record.label(column)).collect::<Vec<_>>();
    columns.filter(|&column| column != schema.column).find_map(|column| dates::fall(&cells(column)))
        == Some(true)
}
