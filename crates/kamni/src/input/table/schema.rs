//! What a table's first records decide about the whole.

use super::cell::{Marks, Role, has_doubtful_point, is_number};
use super::{dates, header};
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::input::faults::no_numbers;
use crate::input::records::{Kind, Record, numbered_names, same_name};
use crate::input::settings::Settings;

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
        let header_at = header::find(sample, name);
        let titles = header_at.unwrap_or_else(|| header::titles(sample));
        let skipped = titles + usize::from(header_at.is_some());
        let (header, data) = (header_at.map(|at| &sample[at]), &sample[skipped..]);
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
        if header.is_none() && header::may_be_header(first) {
            notes.push(msg!("input-note-no-header", line = first.line));
        }
        let columns =
            Columns { header, first, widest, is_sheet: dialect == Dialect::Workbook, origin: &settings.name };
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
        let comma = match dialect {
            Dialect::Separated(b';') => Role::Fraction,
            Dialect::OneColumn if settings.column.is_none() => Role::Unknown,
            _ => Role::Unsettled,
        };
        let texts = data.iter().filter(|record| record.kind(column) == Kind::Text);
        let seen = || Marks::seen(texts.map(|record| record.cell(column)), comma);
        let marks = settings.decimal.map_or_else(seen, Marks::stated);
        let shows_point = |cell: &str| cell.contains('.') && is_number(cell) && !has_doubtful_point(cell);
        let assumes_point = dialect == Dialect::Separated(b';')
            && settings.decimal.is_none()
            && marks.point == Role::Fraction
            && !data.iter().any(|record| shows_point(record.cell(column)));
        Ok(Self {
            dialect,
            width: width(header, data),
            column,
            label,
            dates: dates::column(data, label, column),
            marks,
            assumes_point,
            undecided,
            header: header.cloned(),
            skipped,
        })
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
    first: &'a Record,
    widest: usize,
    is_sheet: bool,
    origin: &'a str,
}

impl Columns<'_> {
    /// The record whose cells tell the columns apart in a message.
    fn top(&self) -> &Record {
        self.header.unwrap_or(self.first)
    }

    fn find(&self, wanted: &str, notes: &mut Vec<Message>) -> Result<usize> {
        let names = || self.header.into_iter().flat_map(Record::cells).enumerate();
        let mut found: Vec<_> = names().filter(|(_, name)| same_name(name, wanted)).collect();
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
