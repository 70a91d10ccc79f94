//! Gathers numbers into blocks, whatever they were read from, and applies the rules that all sources
//! share: missing values and the leading sizes.

use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};

use super::block::{Block, Labels, Spot, Spots, Units};
use super::bulk::{Batch, Tail};
use super::faults::no_numbers;
use super::gaps::Gaps;
use super::numeral;
use super::numeral::Numeral;
use super::sentinels::Extremes;
use super::settings::{Missing, Settings};
use super::sizes::{Sizes, bad_count};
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
    pub sizes: Sizes,
    /// Of the numbers that came from a file.
    pub extremes: Extremes,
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
            sizes: Sizes::default(),
            extremes: Extremes::default(),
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
        self.sizes.rule_out();
    }

    /// Takes a value that was written as `word`.
    #[inline]
    pub fn numeral(&mut self, numeral: Numeral, word: &str, line: Line) -> Result<()> {
        match numeral {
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
        self.sizes.meet_gap(line);
        self.tally.missing += 1;
        self.tally.first_missing.get_or_insert(self.tally.seen);
        match self.settings.missing {
            _ if self.awaits_count() => Err(bad_count()),
            Missing::Error => Err(Error::bad_input(msg!("input-missing")).hint(msg!("input-hint-missing"))),
            Missing::Zero => self.push(Number::default(), line),
            Missing::Skip => {
                self.tally.seen += 1;
                Ok(())
            }
        }
    }

    #[inline]
    pub fn number(&mut self, number: Number, line: Line) -> Result<()> {
        if !self.sizes.are_past() && self.sizes.take(number, line)? {
            return Ok(());
        }
        if self.settings.na.has_number(number) { self.missing(line) } else { self.push(number, line) }
    }

    #[inline]
    fn push(&mut self, number: Number, line: Line) -> Result<()> {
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
        let mut first = 0;
        while first < row.len() && (self.awaits_count() || !self.gaps().numbers().is_empty()) {
            self.number(Number::new(row.get(first), 0), None)?;
            first += 1;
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
        self.tally.seen >= 2 && self.sizes.are_past()
    }

    pub fn gaps(&self) -> &Gaps {
        &self.settings.na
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
        self.extremes = self.extremes.join(batch.digest.extremes);
        self.report()
    }

    /// Counts numbers that reached the solver without being gathered here.
    pub fn count_passed(&mut self, count: u64) {
        self.tally.seen += count;
        self.tally.handed_over += count;
    }

    fn awaits_count(&self) -> bool {
        self.sizes.are_awaited()
    }

    pub fn hand_over(&mut self) -> Result<()> {
        if self.units.is_empty() {
            return Ok(());
        }
        let units = Units::narrowest(&self.units);
        if self.spots[0].line.is_some() {
            self.extremes = self.extremes.join(Extremes::of(&units, self.scale));
        }
        (self.sink)(Block {
            units,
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
        self.notes.extend(self.sizes.finish(self.tally.seen, self.settings)?);
        if self.tally.handed_over == 0 {
            return Err(no_numbers());
        }
        self.notes.extend(self.extremes.notes());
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
            is_newest_first: self.is_newest_first && !self.settings.reverse,
        })
    }
}
