//! The numbers that stand before a row, as in a contest's `N K`.

use std::num::NonZeroU64;

use super::numeral::{self, Numeral};
use super::settings::{Settings, words};
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::base::number::Number;

/// What a note calls the sizes other than the count. It looks for no more than these.
const OTHER_NAMES: [&str; 3] = ["K", "M", "L"];
const MOST_UNNAMED: usize = OTHER_NAMES.len() + 1;
/// Lines in which to look for several tests.
const SAMPLE_LINES: usize = 1000;

#[derive(Default)]
pub(super) struct Sizes {
    /// How many numbers are skipped, and which of them is the count.
    named: usize,
    count_at: usize,
    /// The first numbers, skipped or not, with their lines.
    leading: Vec<(Number, Option<NonZeroU64>)>,
    /// Whether the row's own first numbers are of no more interest.
    is_settled: bool,
    /// Whether the text looks like several rows, each below its size.
    pub holds_tests: bool,
    /// The first line of a table with no header, if it could be sizes.
    top_line: Vec<u64>,
}

impl Sizes {
    pub fn of(settings: &Settings) -> Result<Self> {
        let named = settings.skipped_sizes();
        let Some(names) = &settings.sizes else { return Ok(Self { named, ..Self::default() }) };
        let mut counts = words(names).enumerate().filter(|(_, name)| name.eq_ignore_ascii_case("n"));
        let are_names = words(names).all(|name| name.starts_with(char::is_alphabetic));
        match (counts.next(), counts.next()) {
            (Some((count_at, _)), None) if are_names => Ok(Self { named, count_at, ..Self::default() }),
            _ => Err(Error::bad_input(msg!("input-bad-sizes", names = names)).hint(msg!("input-hint-sizes"))),
        }
    }

    /// Whether the next number is to be skipped.
    pub fn are_awaited(&self) -> bool {
        self.leading.len() < self.named
    }

    /// Whether the cells of a table's record hold awaited sizes and nothing else.
    pub fn would_take<'a>(&self, cells: impl Iterator<Item = &'a str>) -> bool {
        let sizes = Vec::from_iter(cells.flat_map(str::split_whitespace));
        (1..=self.named.saturating_sub(self.leading.len())).contains(&sizes.len())
            && sizes.iter().all(|size| matches!(numeral::parse(size), Numeral::Exact(_)))
    }

    pub fn meet_top_line<'a>(&mut self, cells: impl Iterator<Item = &'a str>) {
        let sizes: Option<Vec<_>> =
            cells.flat_map(str::split_whitespace).map(|size| size.parse().ok()).collect();
        self.top_line = sizes.filter(|sizes| sizes.len() <= MOST_UNNAMED).unwrap_or_default();
    }

    /// The note on a table's first line, where it holds the count of the lines below.
    fn top_line_note(&self, seen: u64) -> Option<Message> {
        let count_at = self.top_line.iter().position(|&size| size > 1 && size == seen.saturating_sub(1))?;
        let numbers = Vec::from_iter(self.top_line.iter().map(u64::to_string)).join(" ");
        Some(msg!(
            "input-note-sizes",
            numbers = numbers,
            n = seen - 1,
            names = names(self.top_line.len(), count_at)
        ))
    }

    /// Whether `take` has no use for more numbers.
    #[inline]
    pub fn are_past(&self) -> bool {
        self.is_settled
    }

    /// A missing value is no size, but shows on which line the row starts.
    pub fn meet_gap(&mut self, line: Option<NonZeroU64>) {
        if !self.is_settled && !self.are_awaited() {
            self.leading.push((Number::default(), line));
            self.is_settled = true;
        }
    }

    /// Tells that the row's first numbers cannot have been meant as sizes.
    pub fn rule_out(&mut self) {
        self.leading.truncate(self.named);
    }

    /// Takes one of the first numbers, and tells whether it is skipped.
    pub fn take(&mut self, number: Number, line: Option<NonZeroU64>) -> Result<bool> {
        let is_skipped = self.are_awaited();
        if is_skipped && self.leading.len() == self.count_at && (number.units() < 0 || number.places() > 0) {
            return Err(bad_count());
        }
        self.leading.push((number, line));
        self.is_settled = !self.are_awaited() && (line.is_none() || self.leading.len() > MOST_UNNAMED);
        Ok(is_skipped)
    }

    /// Checks the count against the `seen` values of the row, or gives a note on sizes that nobody named.
    pub fn finish(&self, seen: u64, settings: &Settings) -> Result<Option<Message>> {
        let likely = self.likely_names(seen + self.named as u64);
        if self.named == 0 {
            return Ok(match likely {
                Some((1, _)) => Some(msg!("input-note-count", n = seen - 1)),
                Some((width, names)) => {
                    let numbers = Vec::from_iter(self.leading[..width].iter().map(|size| size.0.to_string()));
                    let (numbers, n) = (numbers.join(" "), seen - width as u64);
                    Some(msg!("input-note-sizes", numbers = numbers, n = n, names = names))
                }
                None => self.top_line_note(seen).or(self.holds_tests.then(|| msg!("input-note-tests"))),
            });
        }
        let count = self.leading.get(self.count_at).map(|size| size.0);
        let Some(stated) = count.filter(|&stated| stated != Number::new(seen.into(), 0)) else {
            return Ok(None);
        };
        let hint = match likely {
            Some((_, names)) => msg!("input-hint-likely-sizes", names = names),
            None if self.holds_tests => msg!("input-hint-tests"),
            None if settings.sizes.is_some() => msg!("input-hint-named-sizes"),
            None => msg!("input-hint-count"),
        };
        Err(Error::bad_input(msg!("input-count-mismatch", stated = stated, n = seen)).hint(hint))
    }

    /// How many of `all` values would be sizes, and their names in quotes: whole lines, with a count of the rest.
    fn likely_names(&self, all: u64) -> Option<(usize, String)> {
        (1..self.leading.len().min(MOST_UNNAMED + 1)).find_map(|width| {
            let (sizes, rest) = (&self.leading[..width], all.checked_sub(width as u64)?);
            let last_line = sizes[width - 1].1;
            // In a column some number may equal the count by chance, so more must fit there.
            let are_natural = sizes.iter().all(|size| size.0.units() >= 0 && size.0.places() == 0);
            let is_likely = sizes[0].1 == last_line || are_natural && rest > width as u64;
            let count_at = sizes.iter().position(|size| size.0 == Number::new(rest.into(), 0))?;
            (last_line != self.leading[width].1 && is_likely).then(|| (width, names(width, count_at)))
        })
    }
}

/// `"N K"`, in its quotes.
fn names(width: usize, count_at: usize) -> String {
    let mut names = OTHER_NAMES[..width - 1].to_vec();
    names.insert(count_at, "N");
    format!("\"{}\"", names.join(" "))
}

pub(super) fn bad_count() -> Error {
    Error::bad_input(msg!("input-bad-count")).hint(msg!("input-hint-count"))
}

/// Whether `head`, the start of a text or all of it, is rows below their sizes, perhaps after a count of the rows.
pub(super) fn holds_tests(head: &str, is_whole: bool) -> bool {
    let lines = head.split(['\n', '\r']).map(|line| Vec::from_iter(words(line)));
    let lines = Vec::from_iter(lines.filter(|words| !words.is_empty()).take(SAMPLE_LINES));
    let is_whole = is_whole && lines.len() < SAMPLE_LINES;
    // Some contests end their tests with a size of 0.
    let lines =
        &lines[..lines.len() - usize::from(is_whole && lines.last().is_some_and(|last| last[..] == ["0"]))];
    let Some((first, rest)) = lines.split_first() else { return false };
    let stated = first[0].parse().ok().filter(|&tests: &usize| first.len() == 1 && tests > 1);
    // Any long column starts like that, so it takes a line that is too wide for sizes.
    let has_wide_line = lines.iter().any(|line| line.len() > MOST_UNNAMED);
    (0..MOST_UNNAMED).any(|count_at| {
        let tests = |lines| count_tests(lines, count_at, is_whole);
        let is_counted = stated.zip(tests(rest)).is_some_and(|(stated, found)| {
            if is_whole { found == stated } else { found <= stated && has_wide_line }
        });
        let has_rows = has_wide_line || is_whole && rest.iter().any(|line| line.len() > first.len());
        is_counted || has_rows && tests(lines).is_some_and(|found| found > 1)
    })
}

/// How many rows start in `lines`, if each has just the length that the line above it gives at `count_at`.
fn count_tests(lines: &[Vec<&str>], count_at: usize, is_whole: bool) -> Option<usize> {
    let (mut tests, mut awaited, width) = (0, 0_usize, lines.first()?.len());
    // The last line of a part may be cut.
    for line in &lines[..lines.len() - usize::from(!is_whole)] {
        awaited = match awaited {
            0 if line.len() == width && width <= MOST_UNNAMED => {
                tests += 1;
                line.get(count_at)?.parse().ok().filter(|&count| count > 0)?
            }
            _ => awaited.checked_sub(line.len())?,
        };
    }
    (awaited == 0 || !is_whole).then_some(tests).filter(|&tests| tests > 0)
}
