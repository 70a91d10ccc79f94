//! A cell as a number: its thousands, and its decimal mark.

use crate::base::error::{Error, Result};
use crate::base::number::Number;
use crate::input::faults::LONGEST_WORD;
use crate::input::numeral;
use crate::input::numeral::{MINUSES, Numeral, all_digits};
use crate::input::records::Kind;
use crate::input::settings::Decimal;

const GROUP_SPACES: [char; 6] = [' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’'];

/// What a mark means in a cell such as `1,234`, which does not show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Fraction,
    Thousands,
    Unsettled,
    /// It may even separate two numbers, so `1,5` is refused too.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Marks {
    pub comma: Role,
    pub point: Role,
}

/// What the text of a number shows by itself.
#[derive(Clone, Copy, Default)]
struct Shape {
    fraction: Option<char>,
    thousands: Option<char>,
    /// Whether the fraction's mark could as well mark thousands.
    is_ambiguous: bool,
}

impl Shape {
    /// None where the marks fit no number.
    fn of(cell: &str) -> Option<Self> {
        let unsigned = cell.trim_start_matches(MINUSES).trim_start_matches('+');
        let (whole, fraction) = match unsigned.rfind(['.', ',']) {
            Some(at) if !unsigned[..at].contains(&unsigned[at..=at]) => unsigned.split_at(at),
            _ => (unsigned, ""),
        };
        let is_first_group =
            |group: &str| (1..=3).contains(&group.len()) && all_digits(group) && !group.starts_with('0');
        let is_group = |group: &str| group.len() == 3 && all_digits(group);
        let thousands = whole.chars().find(|mark| GROUP_SPACES.contains(mark) || ['.', ','].contains(mark));
        if let Some(mark) = thousands {
            let mut groups = whole.split(mark);
            if !(groups.next().is_some_and(is_first_group) && groups.all(is_group)) {
                return None;
            }
        }
        let is_ambiguous = is_first_group(whole) && fraction.get(1..).is_some_and(is_group);
        Some(Self { fraction: fraction.chars().next(), thousands, is_ambiguous })
    }
}

impl Marks {
    pub fn stated(decimal: Decimal) -> Self {
        match decimal {
            Decimal::Point => Self { comma: Role::Thousands, point: Role::Fraction },
            Decimal::Comma => Self { comma: Role::Fraction, point: Role::Thousands },
        }
    }

    /// What a column's cells show. `comma` is the role of a comma where they show nothing.
    pub fn seen<'a>(cells: impl Iterator<Item = &'a str>, comma: Role) -> Self {
        let shapes: Vec<_> = cells.filter(|cell| is_number(cell)).filter_map(Shape::of).collect();
        let parts = |mark| shapes.iter().any(|shape| shape.fraction == Some(mark) && !shape.is_ambiguous);
        let groups = |mark| shapes.iter().any(|shape| shape.thousands == Some(mark));
        let role = |mark, other, usual| match (parts(mark), groups(mark)) {
            (true, false) => Role::Fraction,
            (false, true) => Role::Thousands,
            (false, false) if !parts(other) => usual,
            _ => Role::Unsettled,
        };
        let comma = if comma == Role::Unknown { comma } else { role(',', '.', comma) };
        Self { comma, point: role('.', ',', Role::Fraction) }
    }

    /// The cell without the marks between its thousands, in `buffer` if it had any.
    #[inline]
    pub fn plain<'a>(self, cell: &'a str, kind: Kind, buffer: &'a mut String) -> Result<&'a str> {
        if kind != Kind::Text || cell.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-') {
            return Ok(cell);
        }
        let Some(shape) = Shape::of(cell) else { return Ok(cell) };
        let role = if shape.fraction == Some(',') { self.comma } else { self.point };
        let doubt =
            |cause, hint| if is_number(cell) { Err(Error::bad_input(cause).hint(hint)) } else { Ok(cell) };
        let thousands = match role {
            Role::Unknown if shape.thousands.is_none() => {
                return doubt(msg!("input-comma", word = cell), msg!("input-hint-comma"));
            }
            Role::Unsettled if shape.is_ambiguous => {
                return doubt(msg!("input-mark", word = cell), msg!("input-hint-mark"));
            }
            Role::Thousands if shape.is_ambiguous => shape.fraction,
            Role::Thousands if shape.fraction == Some(',') => {
                return doubt(msg!("input-mixed-marks", word = cell), msg!("input-hint-mark"));
            }
            _ => shape.thousands,
        };
        let Some(mark) = thousands else { return Ok(cell) };
        buffer.clear();
        buffer.extend(cell.split(mark));
        Ok(if numeral::parse(buffer) == Numeral::Invalid { cell } else { buffer })
    }
}

/// Whether the cell is a number under some reading of its marks.
pub(crate) fn is_number(cell: &str) -> bool {
    if cell.len() > LONGEST_WORD || !cell.bytes().any(|byte| byte.is_ascii_digit()) {
        return false;
    }
    let thousands = Shape::of(cell).and_then(|shape| shape.thousands);
    let plain: String = cell.chars().filter(|&character| Some(character) != thousands).collect();
    !matches!(numeral::parse(&plain), Numeral::Missing | Numeral::Invalid)
}

/// Neither a number nor a missing value.
pub(super) fn is_text(cell: &str) -> bool {
    cell.len() > LONGEST_WORD || numeral::parse(cell) == Numeral::Invalid && !is_number(cell) && !is_gap(cell)
}

/// What people put in a cell that has no value.
pub(super) fn is_gap(cell: &str) -> bool {
    ["—", ".", "..", "...", "…", "н/д", "Н/Д", "Н/д"].contains(&cell)
        || cell.strip_prefix(MINUSES) == Some("")
        || cell.len() > 2 && cell.bytes().all(|byte| byte == b'*')
}

/// Whether the cell is such as `1.200`.
pub(super) fn has_doubtful_point(cell: &str) -> bool {
    Shape::of(cell).is_some_and(|shape| shape.is_ambiguous && shape.fraction == Some('.'))
}

/// Whether the cell starts as numbers, mistyped numbers and dates do, and names seldom do.
pub(super) fn starts_with_digit(cell: &str) -> bool {
    cell.trim_start_matches(MINUSES).starts_with(|first: char| first.is_ascii_digit())
}

pub(super) fn number(numeral: Numeral) -> Option<Number> {
    match numeral {
        Numeral::Exact(number) | Numeral::Rounded(number) => Some(number),
        _ => None,
    }
}
