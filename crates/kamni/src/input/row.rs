//! A row that is yet to be read, and how to read it.

use std::fmt;
use std::fs::File;
use std::io::Read;

use super::block::{Block, Units};
use super::bulk::{Tail, TailSink, Tuning};
use super::collector::{Collector, Reading};
use super::encoding::Text;
use super::feed::Feed;
use super::reversal::Reversal;
use super::settings::{Decimal, Missing, Settings};
use super::sizes::Sizes;
use super::{file, list};
use crate::base::budget::Meter;
use crate::base::error::{Error, Result};

/// A row of numbers: where it comes from, and how to read it. It is read once, as it is solved.
///
/// ```
/// use kamni::{Budget, Decimal, Missing, Row, SegmentOptions};
///
/// let best = |row| kamni::segment(row, &SegmentOptions::default(), &Budget::default());
/// let sum = |row| best(row).map(|answer| answer.segments()[0].sum().to_string());
/// let file = |text: &'static str| Row::from_reader(text.as_bytes());
/// assert_eq!(sum(Row::from_list("values = [1,-2,3.5]"))?, "3.5");
/// assert_eq!(sum(Row::from_integers(&[-1, 3, -1, 2]))?, "4");
/// assert_eq!(sum(file("Day,Profit\nMon,4\nTue,3"))?, "7");
/// assert_eq!(sum(file("1,5\n2,5").decimal(Decimal::Comma))?, "4");
/// assert_eq!(sum(file("1,5").decimal(Decimal::Point))?, "6");
/// assert_eq!(sum(file("1 NaN 2").missing(Missing::Skip))?, "3");
/// assert_eq!(sum(file("2\n5 7").count_first(true))?, "12");
/// assert!(best(file("1\n2x").name("sales.txt")).unwrap_err().to_string().contains("sales.txt, line 2"));
/// # Ok::<(), kamni::Error>(())
/// ```
pub struct Row<'a> {
    source: Source<'a>,
    settings: Settings,
}

enum Source<'a> {
    List(&'a str),
    Stream(Box<dyn Read + Send + 'a>),
    File(File),
    Integers(Units<'a>),
    Feed(Feed<'a>),
}

impl<'a> Row<'a> {
    fn new(source: Source<'a>) -> Self {
        Self { source, settings: Settings::default() }
    }

    /// A typed list such as `1, -2, 3.5` or `values = [1,2,3]`, in which commas always separate numbers.
    pub fn from_list(list: &'a str) -> Self {
        Self::new(Source::List(list))
    }

    /// A file or stream: a list, CSV or TSV of any length, in UTF-8, UTF-16 or Windows-1251, or, with the
    /// `spreadsheets` feature, an xlsx workbook. Its content tells which. It needs no buffering.
    pub fn from_reader(reader: impl Read + Send + 'a) -> Self {
        Self::new(Source::Stream(Box::new(reader)))
    }

    /// As [`Row::from_reader`], from the file's position on. [`row`](crate::row) can then read a long file
    /// from its end, and need not hold it in memory.
    ///
    /// ```no_run
    /// let row = kamni::Row::from_file(std::fs::File::open("stones.txt")?).name("stones.txt");
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn from_file(file: File) -> Self {
        Self::new(Source::File(file))
    }

    /// Whole numbers in memory. They are not copied.
    pub fn from_integers(integers: &'a [i64]) -> Self {
        Self::new(Source::Integers(integers.into()))
    }

    /// As [`Row::from_integers`], for 32-bit numbers, which are solved fastest. Sums may pass 32 bits.
    ///
    /// ```
    /// use kamni::{Budget, Row, SegmentOptions};
    ///
    /// let row = Row::from_i32s(&[i32::MAX, -1, i32::MAX]);
    /// let answer = kamni::segment(row, &SegmentOptions::default(), &Budget::default())?;
    /// assert_eq!(answer.segments()[0].sum().to_string(), "4294967293");
    /// # Ok::<(), kamni::Error>(())
    /// ```
    pub fn from_i32s(integers: &'a [i32]) -> Self {
        Self::new(Source::Integers(integers.into()))
    }

    pub(crate) fn from_feed(feed: Feed<'a>) -> Self {
        Self::new(Source::Feed(feed))
    }

    /// Sets what errors call the input, such as its file's name.
    #[must_use]
    pub fn name(mut self, name: impl Into<String>) -> Self {
        self.settings.name = name.into();
        self
    }

    /// Settles whether `1,5` in a file is one number or two.
    #[must_use]
    pub fn decimal(mut self, decimal: Decimal) -> Self {
        self.settings.decimal = Some(decimal);
        self
    }

    /// Sets what to do with missing values.
    #[must_use]
    pub fn missing(mut self, missing: Missing) -> Self {
        self.settings.missing = missing;
        self
    }

    /// Sets whether the first number is the count of the rest. A wrong count is then an error.
    #[must_use]
    pub fn count_first(mut self, count_first: bool) -> Self {
        self.settings.count_first = count_first;
        self
    }

    /// Names the numbers that lead the row and are no part of it, whatever the line breaks. `N`, which must
    /// be among them, is the count of the rest and is checked. This overrides [`Row::count_first`].
    ///
    /// ```
    /// use kamni::{Budget, Row, SegmentOptions};
    ///
    /// let row = Row::from_reader("3 100\n4 -1 2".as_bytes()).sizes("N K");
    /// let answer = kamni::segment(row, &SegmentOptions::default(), &Budget::default())?;
    /// assert_eq!(answer.segments()[0].sum(), 5.into());
    /// # Ok::<(), kamni::Error>(())
    /// ```
    #[must_use]
    pub fn sizes(mut self, names: impl Into<String>) -> Self {
        self.settings.sizes = Some(names.into());
        self
    }

    /// Adds a number or word, such as `-999` or `M`, that stands for a missing value. [`Row::missing`] says
    /// what becomes of it.
    #[must_use]
    pub fn na(mut self, value: impl AsRef<str>) -> Self {
        self.settings.na.add(value.as_ref());
        self
    }

    /// Sets whether to turn the row round, for which it is held in memory. Indices then count in the new
    /// order, and lines stay the file's.
    #[must_use]
    pub fn reverse(mut self, reverse: bool) -> Self {
        self.settings.reverse = reverse;
        self
    }

    /// Names a text file's encoding by a label that browsers know, such as `cp866` or `windows-1252`.
    /// A byte-order mark overrides it.
    #[must_use]
    pub fn encoding(mut self, label: impl Into<String>) -> Self {
        self.settings.encoding = Some(label.into());
        self
    }

    /// Picks a table's column by its name, in any letter case, or by its number from 1. A table with one
    /// column of numbers needs none.
    ///
    /// ```
    /// use kamni::{Budget, Row, SegmentOptions};
    ///
    /// let file = "Day;Visits;Profit\nMon;7;-1,5\nTue;9;1 000,5\n".as_bytes();
    /// let row = Row::from_reader(file).column("profit").label("1");
    /// let answer = kamni::segment(row, &SegmentOptions::default(), &Budget::default())?;
    /// assert_eq!(answer.segments()[0].sum().to_string(), "1000.5");
    /// # Ok::<(), kamni::Error>(())
    /// ```
    #[must_use]
    pub fn column(mut self, column: impl Into<String>) -> Self {
        self.settings.column = Some(column.into());
        self
    }

    /// Picks the column, such as one of dates, to show beside indices.
    #[must_use]
    pub fn label(mut self, column: impl Into<String>) -> Self {
        self.settings.label = Some(column.into());
        self
    }

    /// Picks a workbook's sheet by its name, or by its number from 1. A workbook with one visible sheet
    /// of numbers needs none.
    ///
    /// ```no_run
    /// let row = kamni::Row::from_reader(std::fs::File::open("sales.xlsx")?).sheet("March");
    /// # Ok::<(), std::io::Error>(())
    /// ```
    #[must_use]
    pub fn sheet(mut self, sheet: impl Into<String>) -> Self {
        self.settings.sheet = Some(sheet.into());
        self
    }

    /// The caller's slice, if the row is that, less any leading sizes.
    pub(crate) fn in_memory(&self) -> Option<Units<'a>> {
        match &self.source {
            Source::Integers(integers) if !self.settings.reverse && self.settings.na.numbers().is_empty() => {
                Some(integers.clone())
            }
            _ => None,
        }
    }

    /// Hands the row to `sink` block by block. There is at least one block, or an error.
    pub(crate) fn read(self, meter: &Meter, sink: &mut dyn FnMut(Block) -> Result<()>) -> Result<Reading> {
        self.read_with_tail(meter, sink, None)
    }

    /// As [`Row::read`], but the end of a long file may go to `tail`. The count that it gives tells whether
    /// it did: if `sink` had all the numbers, those that `tail` had are void.
    pub(crate) fn read_with_tail(
        self,
        meter: &Meter,
        sink: &mut dyn FnMut(Block) -> Result<()>,
        tail: Option<TailSink>,
    ) -> Result<Reading> {
        if !self.settings.reverse {
            // A tail is taken as it stands, with no search for missing values.
            let tail = tail.filter(|_| self.settings.na.numbers().is_empty());
            return Ok(self.read_in_order(meter, sink, tail)?.0);
        }
        let mut reversal = Reversal::new(meter)?;
        let (reading, seen) = self.read_in_order(meter, &mut |block| reversal.push(block), None)?;
        reversal.hand_over(seen, sink).map(|()| reading)
    }

    /// Also gives the row's length, skipped values included.
    fn read_in_order(
        mut self,
        meter: &Meter,
        sink: &mut dyn FnMut(Block) -> Result<()>,
        tail: Option<TailSink>,
    ) -> Result<(Reading, u64)> {
        let mut collector = Collector::new(&self.settings, meter, sink);
        collector.sizes = Sizes::of(&self.settings)?;
        match &mut self.source {
            Source::List(_) | Source::Integers(_) | Source::Feed(_)
                if self.settings.names_columns() || self.settings.sheet.is_some() =>
            {
                return Err(Error::bad_input(msg!("input-not-a-table")));
            }
            Source::List(text) => {
                let text = Text::open(Box::new(text.as_bytes()), self.settings.tuning, None)?;
                list::read(text, true, &self.settings, &mut collector)?
            }
            Source::Stream(reader) => file::read(reader, &self.settings, meter, &mut collector)?,
            Source::File(file) => {
                let file = &*file;
                collector.tail = tail.map(|sink| Tail { file, sink });
                file::read(file, &self.settings, meter, &mut collector)?
            }
            Source::Integers(integers) => collector.whole_row(integers)?,
            Source::Feed(feed) => feed.read(&mut collector)?,
        }
        let seen = collector.tally.seen;
        Ok((collector.finish()?, seen))
    }

    pub(super) fn tuning(mut self, tuning: Tuning) -> Self {
        self.settings.tuning = tuning;
        self
    }
}

impl fmt::Debug for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Row").field("settings", &self.settings).finish_non_exhaustive()
    }
}
