//! Gathers numbers into blocks, whatever they were read from, and applies the rules that all sources
//! share: missing values and the leading count.

use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};

use super::block::{Block, Labels, Spot, Spots, Units};
use super::bulk::{Batch, Tail};
use super::faults::no_numbers;
use super::numeral;
use super::numeral::Numeral;
use super::settings::{Missing, Settings};
use crate::base::budget::{Meter, Progress};
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::base::number::{MOST_PLACES, Number, rescale};

/// Small enough to stay in the processor's cache.
pub(super) const BLOCK: usize = 2048;
/// Long enough that the work done once a block does not show beside a vector kernel.
const BORROWED_BLOCK: usize = 1 << 18;
const BLOCKS_BETWEEN_REPORTS: u64 = 64;

type Line = Option<NonZeroU64>;

/// What reading a row found besides its numbers.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    /// How many numbers the solver was given.
    pub count: u64,
    pub notes: Vec<Message>,
    /// Whether any number lost digits.
    pub is_rounded: bool,
    /// Whether the dates beside the numbers run backwards.
    pub is_newest_first: bool,
}

/// The values of a row, or of a part of it, by kind.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Tally {
    /// Skipped values included.
    pub seen: u64,
    pub(super) handed_over: u64,
    pub(super) missing: u64,
    pub(super) first_missing: Option<u64>,
    pub(super) rounded: u64,
}

pub(super) struct Collector<'a> {
    settings: &'a Settings,
    meter: &'a Meter,
    sink: &'a mut dyn FnMut(Block) -> Result<()>,
    units: Vec<i128>,
    spots: Vec<Spot>,
    labels: Labels,
    next_label: Option<String>,
    scale: u8,
    pub tally: Tally,
    stated_count: Option<u64>,
    /// The first number and its line, while nothing else has been found on that line.
    lone_first: Option<(Number, NonZeroU64)>,
    pub notes: Vec<Message>,
    pub is_newest_first: bool,
    /// Set with an error that is no fault of the value last taken.
    pub stopped_by_solver: bool,
    /// Until it has had its one try.
    pub tail: Option<Tail<'a>>,
}

impl<'a> Collector<'a> {
    pub fn new(
        settings: &'a Settings,
        meter: &'a Meter,
        sink: &'a mut dyn FnMut(Block) -> Result<()>,
    ) -> Self {
        Self {
            settings,
            meter,
            sink,
            units: Vec::with_capacity(BLOCK),
            spots: Vec::with_capacity(BLOCK),
            labels: Labels::default(),
            next_label: None,
            scale: 0,
            tally: Tally::default(),
            stated_count: None,
            lone_first: None,
            notes: Vec::new(),
            is_newest_first: false,
            stopped_by_solver: false,
            tail: None,
        }
    }

    /// Takes the text of one value. The caller adds its place to an error.
    #[inline]
    pub fn word(&mut self, word: &str, line: Line) -> Result<()> {
        self.numeral(numeral::parse(word), word, line)
    }

    /// Sets the label of the next value. A reader labels every value or none.
    pub fn label_next(&mut self, label: &str) {
        let next = self.next_label.get_or_insert_default();
        next.clear();
        next.push_str(label);
    }

    /// Tells that the first number cannot have been meant as the count of the rest.
    pub fn rule_out_count(&mut self) {
        self.lone_first = None;
    }

    /// Takes a value that was written as `word`.
    #[inline]
    pub fn numeral(&mut self, numeral: Numeral, word: &str, line: Line) -> Result<()> {
        match numeral {
            Numeral::Exact(number) | Numeral::Rounded(number) if self.settings.na.has_number(number) => {
                self.missing(line)
            }
            Numeral::Invalid | Numeral::TooLarge if self.settings.na.has_word(word) => self.missing(line),
            Numeral::Exact(number) => self.number(number, line),
            Numeral::Rounded(number) => {
                self.tally.rounded += 1;
                self.number(number, line)
            }
            Numeral::Missing => self.missing(line),
            Numeral::TooLarge => Err(Error::limit(msg!("input-too-large", word = word))),
            Numeral::Invalid if word.contains(char::is_control) => {
                Err(Error::bad_input(msg!("input-not-text")).hint(msg!("input-hint-not-text")))
            }
            Numeral::Invalid => {
                Err(Error::bad_input(msg!("input-not-a-number", word = word)).hint(msg!("input-hint-number")))
            }
        }
    }

    pub fn missing(&mut self, line: Line) -> Result<()> {
        self.tally.missing += 1;
        self.tally.first_missing.get_or_insert(self.tally.seen);
        match self.settings.missing {
            _ if self.awaits_count() => Err(bad_count()),
            Missing::Error => Err(Error::bad_input(msg!("input-missing")).hint(msg!("input-hint-missing"))),
            Missing::Zero => self.number(Number::default(), line),
            Missing::Skip => {
                self.tally.seen += 1;
                Ok(())
            }
        }
    }

    #[inline]
    pub fn number(&mut self, number: Number, line: Line) -> Result<()> {
        if self.tally.seen < 2 {
            if self.awaits_count() {
                let count = u64::try_from(number.units()).ok().filter(|_| number.places() == 0);
                self.stated_count = Some(count.ok_or_else(bad_count)?);
                return Ok(());
            }
            self.lone_first = match self.tally.seen {
                0 => line.map(|line| (number, line)),
                _ => self.lone_first.filter(|&(_, first_line)| Some(first_line) != line),
            };
        }
        if self.units.len() == BLOCK || number.places() > self.scale {
            self.hand_over().inspect_err(|_| self.stopped_by_solver = true)?;
            self.scale = self.scale.max(number.places());
        }
        self.units.push(rescale(number.units(), self.scale - number.places())?);
        self.spots.push(Spot { index: self.tally.seen, line });
        if let Some(label) = &self.next_label {
            self.labels.push(label);
        }
        self.tally.seen += 1;
        Ok(())
    }

    /// Takes a whole row that is in memory, without copying it.
    pub fn whole_row(&mut self, row: &Units) -> Result<()> {
        let first = usize::from(self.awaits_count() && row.len() > 0);
        if first > 0 {
            self.number(Number::new(row.get(0), 0), None)?;
        }
        for start in (first..row.len()).step_by(BORROWED_BLOCK) {
            let units = row.slice(start..row.len().min(start + BORROWED_BLOCK));
            let is_full = units.len() == BORROWED_BLOCK;
            self.pass_on(units, 0)?;
            if is_full {
                self.report()?;
            }
        }
        Ok(())
    }

    /// Takes numbers that have the most decimal places.
    pub fn finest(&mut self, units: Units) -> Result<()> {
        self.hand_over()?;
        self.scale = MOST_PLACES;
        self.pass_on(units, MOST_PLACES)
    }

    fn pass_on(&mut self, units: Units, scale: u8) -> Result<()> {
        let (count, first) = (units.len() as u64, Spot { index: self.tally.seen, line: None });
        (self.sink)(Block::consecutive(units, scale, first))?;
        self.count_passed(count);
        Ok(())
    }

    pub fn report(&self) -> Result<()> {
        self.meter.report(Progress::Numbers(self.tally.handed_over))
    }

    /// The next value's index, if that value may not be missing.
    pub fn required_index(&self) -> Option<u64> {
        (self.settings.missing == Missing::Error && !self.awaits_count()).then_some(self.tally.seen)
    }

    /// Whether the first numbers, which have rules of their own, have passed.
    pub fn is_under_way(&self) -> bool {
        self.tally.seen >= 2
    }

    pub fn scale(&self) -> u8 {
        self.scale
    }

    /// Takes the numbers of a chunk that starts on `line`.
    pub fn batch(&mut self, batch: &Batch, line: u64) -> Result<()> {
        self.hand_over()?;
        self.scale = self.scale.max(batch.scale);
        let first = Spot { index: self.tally.seen, line: NonZeroU64::new(line) };
        let spots = match batch.digest.lines {
            lines if lines > 0 && batch.breaks.is_empty() => Spots::Consecutive(first),
            _ => Spots::Broken(first, &batch.breaks),
        };
        (self.sink)(Block {
            units: batch.units(self.scale),
            scale: self.scale,
            spots,
            labels: &batch.labels,
        })?;
        self.count_passed(batch.digest.count);
        self.report()
    }

    /// Counts numbers that reached the solver without being gathered here.
    pub fn count_passed(&mut self, count: u64) {
        self.tally.seen += count;
        self.tally.handed_over += count;
    }

    fn awaits_count(&self) -> bool {
        self.settings.count_first && self.stated_count.is_none()
    }

    pub fn hand_over(&mut self) -> Result<()> {
        if self.units.is_empty() {
            return Ok(());
        }
        (self.sink)(Block {
            units: Units::narrowest(&self.units),
            scale: self.scale,
            spots: Spots::Listed(&self.spots),
            labels: &self.labels,
        })?;
        self.tally.handed_over += self.units.len() as u64;
        self.units.clear();
        self.spots.clear();
        self.labels.clear();
        if (self.tally.handed_over / BLOCK as u64 + 1).is_multiple_of(BLOCKS_BETWEEN_REPORTS) {
            self.report()?;
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Reading> {
        self.hand_over()?;
        if let Some(stated) = self.stated_count.filter(|&stated| stated != self.tally.seen) {
            let cause = msg!("input-count-mismatch", stated = stated, n = self.tally.seen);
            return Err(Error::bad_input(cause).hint(msg!("input-hint-count")));
        }
        if self.tally.handed_over == 0 {
            return Err(no_numbers());
        }
        let rest = self.tally.seen - 1;
        let is_count = self.lone_first.is_some_and(|(first, _)| first == Number::new(rest.into(), 0));
        if is_count && rest > 0 && !self.settings.count_first {
            self.notes.push(msg!("input-note-count", n = rest));
        }
        if self.tally.rounded > 0 {
            self.notes.push(msg!("input-note-rounded", n = self.tally.rounded, places = MOST_PLACES));
        }
        match (self.tally.missing, self.settings.missing) {
            (0, _) => {}
            (n, Missing::Zero) => self.notes.push(msg!("input-note-zeroed", n = n)),
            (n, _) => self.notes.push(msg!("input-note-skipped", n = n)),
        }
        Ok(Reading {
            count: self.tally.handed_over,
            notes: self.notes,
            is_rounded: self.tally.rounded > 0,
            is_newest_first: self.is_newest_first,
        })
    }
}

fn bad_count() -> Error {
    Error::bad_input(msg!("input-bad-count")).hint(msg!("input-hint-count"))
}
