//! A row that another language holds in memory, and hands over piece by piece.

use std::borrow::Cow;
use std::fmt::Display;

use super::block::Units;
use super::collector::Collector;
use super::float::{finest_units, shifted_numeral};
use super::floats::Floats;
use super::numeral;
use super::numeral::Numeral;
use crate::base::error::{Error, Result};
use crate::base::number::{MOST_PLACES, Number, overflow};

/// Floats converted at a time: few enough to stay in the processor's cache.
const FLOATS_AT_ONCE: usize = 4096;

/// One value of a [`Piece`].
#[derive(Clone, Debug)]
pub enum Value {
    /// A whole number.
    Whole(i64),
    /// NaN and the infinities are missing values.
    Float(f64),
    /// A long whole number or a decimal, written out.
    Written(String),
    /// A missing value.
    Missing,
}

/// Neighbouring values of a [`Feed`].
#[derive(Clone, Debug)]
pub enum Piece<'a> {
    /// Whole numbers.
    Integers(Cow<'a, [i64]>),
    /// As [`Value::Float`].
    Floats(Floats<'a>),
    /// Values of any kinds.
    Values(Vec<Value>),
}

/// The caller's own code has failed, and the work is to be cancelled.
#[derive(Clone, Copy, Debug)]
pub struct Stopped;

/// A row in pieces.
pub struct Feed<'a> {
    /// In order. Any may be empty.
    pub pieces: Box<dyn Iterator<Item = std::result::Result<Piece<'a>, Stopped>> + Send + 'a>,
    /// Each value is read times ten to this power, which brings huge or tiny floats within range.
    pub shift: i32,
}

impl Feed<'_> {
    pub(crate) fn next(&mut self) -> Result<Option<Piece<'_>>> {
        self.pieces.next().transpose().map_err(|Stopped| Error::cancelled())
    }

    pub(super) fn read(&mut self, collector: &mut Collector) -> Result<()> {
        let shift = self.shift;
        while let Some(piece) = self.next()? {
            piece.read(shift, collector)?;
        }
        Ok(())
    }
}

impl Piece<'_> {
    pub(super) fn read(&self, shift: i32, collector: &mut Collector) -> Result<()> {
        let mut intake = Intake { collector, shift };
        match self {
            Piece::Integers(integers) => intake.integers(integers),
            Piece::Floats(floats) => {
                floats.chunks(FLOATS_AT_ONCE).try_for_each(|some| intake.floats(&some.widened()))
            }
            Piece::Values(values) => values.iter().try_for_each(|value| intake.value(value)),
        }
    }
}

struct Intake<'a, 'b> {
    collector: &'a mut Collector<'b>,
    shift: i32,
}

impl Intake<'_, '_> {
    fn integers(&mut self, integers: &[i64]) -> Result<()> {
        if self.shift != 0 || self.collector.scale() > 0 {
            return integers.iter().try_for_each(|&whole| self.value(&Value::Whole(whole)));
        }
        self.collector.hand_over()?;
        self.collector.whole_row(&integers.into())
    }

    fn floats(&mut self, mut floats: &[f64]) -> Result<()> {
        let mut units = Vec::with_capacity(floats.len());
        while let Some(&first) = floats.first() {
            units.clear();
            if self.shift == 0 && self.collector.is_under_way() && self.collector.gaps().numbers().is_empty()
            {
                let plain = |&float| finest_units(float).filter(|(_, underflows)| !underflows);
                units.extend(floats.iter().map_while(plain).map(|(units, _)| units));
            }
            match units.len() {
                0 => self.value(&Value::Float(first))?,
                _ => self.collector.finest(Units::from(&units[..]))?,
            }
            floats = &floats[units.len().max(1)..];
        }
        self.collector.report()
    }

    fn value(&mut self, value: &Value) -> Result<()> {
        match *value {
            Value::Whole(whole) if self.shift == 0 => self.collector.number(whole.into(), None),
            Value::Whole(whole) => self.collector.word(&self.shifted(whole), None),
            Value::Written(ref text) => self.collector.word(&self.shifted(text), None),
            Value::Float(float) if float.is_finite() && !self.is_gap(float) => {
                self.collector.numeral(self.numeral(float)?, "", None)
            }
            Value::Float(_) | Value::Missing => match self.collector.required_index() {
                Some(index) => Err(missing_at(index)),
                None => self.collector.missing(None),
            },
        }
    }

    /// No float is exactly -999.9, so the nearest one stands for it.
    fn is_gap(&self, float: f64) -> bool {
        !self.collector.sizes.are_awaited()
            && self.collector.gaps().numbers().iter().any(|gap| gap.to_f64() == float)
    }

    /// Rounding is worth a note only where it costs a float most of its digits.
    fn numeral(&self, float: f64) -> Result<Numeral> {
        if self.shift == 0 {
            let (units, underflows) = finest_units(float).ok_or_else(overflow)?;
            let number = Number::new(units, MOST_PLACES);
            return Ok(if underflows { Numeral::Rounded(number) } else { Numeral::Exact(number) });
        }
        match shifted_numeral(float, self.shift) {
            Numeral::TooLarge => Err(overflow()),
            numeral => Ok(numeral),
        }
    }

    fn shifted(&self, number: impl Display) -> String {
        numeral::shifted(number.to_string(), self.shift)
    }
}

pub(super) fn missing_at(index: u64) -> Error {
    Error::bad_input(msg!("feed-missing", index = index)).hint(msg!("input-hint-missing"))
}

/// One value as a number, if it is there and needs no rounding that would be noted.
pub fn exact_number(value: &Value) -> std::result::Result<Number, Error> {
    match *value {
        Value::Whole(whole) => Ok(whole.into()),
        Value::Written(ref text) => text.parse(),
        Value::Float(float) => match finest_units(float) {
            Some((units, false)) => Ok(Number::new(units, MOST_PLACES)),
            _ => Err(Error::bad_input(msg!("number-unreadable", text = format!("{float:e}")))),
        },
        Value::Missing => Err(Error::bad_input(msg!("input-missing"))),
    }
}
