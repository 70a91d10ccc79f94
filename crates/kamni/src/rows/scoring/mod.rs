//! `row`: the scoring game.

mod backward;
pub(super) mod backward_table;
mod both_ends;
mod interval_table;
mod intervals;
pub(crate) mod outcome;
pub(crate) mod play;
mod players;
mod recent;
mod rolling_128;
mod streamed;
mod table_wording;
pub(super) mod takes;
mod wording;

use self::backward_table::BackwardTable;
use self::interval_table::IntervalTable;
use self::outcome::{Play, RowWinner, Side, TakeFrom};
use self::players::Players;
use self::takes::Takes;
use super::stored::StoredRow;
use crate::base::budget::{Budget, Meter};
use crate::base::error::Error;
use crate::base::number::Number;
use crate::document::answer::{Answer, Sealed};
use crate::document::{Document, Language, json, say};
use crate::input::{Reading, Row};

/// The rules of the scoring game, and what to report.
///
/// ```
/// use kamni::{Budget, Row, RowOptions};
///
/// let play = |options: RowOptions| kamni::row(Row::from_list("1, 2, 3, 7"), &options, &Budget::default());
/// assert_eq!(play(RowOptions::default().take("1, 2").line(true))?.line(), Some(&[1, 2, 1][..]));
/// assert_eq!(play(RowOptions::default().take("1.."))?.margin(), 13.into());
/// assert_eq!(play(RowOptions::default().take("3"))?.leftover(), 1);
/// # Ok::<(), kamni::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct RowOptions {
    take: Option<String>,
    players: Option<String>,
    from: TakeFrom,
    line: bool,
    explain: bool,
}

impl RowOptions {
    /// Sets how many stones a move may take: `1..3` (the default), `1, 3, 4`, or `2..` for two or more.
    #[must_use]
    pub fn take(mut self, takes: impl Into<String>) -> Self {
        self.take = Some(takes.into());
        self
    }

    /// Names the players in the document, the first to move first: `Ann, Ben`. They are Alice and Bob by default.
    #[must_use]
    pub fn players(mut self, names: impl Into<String>) -> Self {
        self.players = Some(names.into());
        self
    }

    /// Sets where a move takes its stones. With [`TakeFrom::Ends`] the default take is 1, and any other
    /// needs quadratic time and memory.
    #[must_use]
    pub fn take_from(mut self, from: TakeFrom) -> Self {
        self.from = from;
        self
    }

    /// Sets whether to find the whole optimal play, at up to 16 more bytes a stone. From both ends it
    /// takes quadratic time.
    #[must_use]
    pub fn line(mut self, line: bool) -> Self {
        self.line = line;
        self
    }

    /// Sets whether to add the working to the document and the JSON: the backward table, and the play
    /// after each opening. It is about a page long for any row.
    ///
    /// ```
    /// use kamni::{Answer, Budget, Row, RowOptions};
    ///
    /// let options = RowOptions::default().explain(true);
    /// let answer = kamni::row(Row::from_integers(&[1, 2, 3, 7]), &options, &Budget::default())?;
    /// assert!(answer.to_json().contains(r#"{"take":3,"points":6,"reply":7,"lead":-1}"#));
    /// # Ok::<(), kamni::Error>(())
    /// ```
    #[must_use]
    pub fn explain(mut self, explain: bool) -> Self {
        self.explain = explain;
        self
    }
}

/// The scoring game under best play. [`row`] has an example.
#[derive(Clone, Debug)]
pub struct RowAnswer {
    takes: Takes,
    pub(crate) players: Players,
    play: Play,
    table: Option<BackwardTable>,
    intervals: Option<IntervalTable>,
    pub(crate) reading: Reading,
}

/// Solves the scoring game: two players take stones from the front of the row in turn, and each plays
/// for the greatest lead. Play stops where no take fits. Time is linear in the length of the row for each
/// range of takes.
///
/// ```
/// use kamni::{Budget, Row, RowOptions, RowWinner};
///
/// let options = RowOptions::default().take("1..3").line(true);
/// let answer = kamni::row(Row::from_integers(&[1, 2, 3, 7]), &options, &Budget::default())?;
/// assert_eq!((answer.winner(), answer.margin()), (RowWinner::Second, (-1).into()));
/// assert_eq!(answer.scores(), [6.into(), 7.into()]);
/// assert_eq!(answer.openings().last(), Some((3, (-1).into())));
/// assert_eq!((answer.line(), answer.leftover()), (Some(&[3, 1][..]), 0));
/// # Ok::<(), kamni::Error>(())
/// ```
pub fn row(row: Row<'_>, options: &RowOptions, budget: &Budget) -> Result<RowAnswer, Error> {
    let meter = Meter::new(budget);
    let is_from_ends = options.from == TakeFrom::Ends;
    let takes = Takes::parse(options.take.as_deref().unwrap_or(if is_from_ends { "1" } else { "1..3" }))?;
    let players = options.players.as_deref().map(Players::parse).transpose()?.unwrap_or_default();
    if !(is_from_ends || options.explain || options.line) {
        let (play, reading) = streamed::play_streamed(row, &takes, &meter)?;
        return Ok(RowAnswer { takes, players, play, table: None, intervals: None, reading });
    }
    let (stored, reading) = StoredRow::read(row, &meter)?;
    let (play, table) = if is_from_ends && takes.is_one() {
        (both_ends::play_from_ends(&stored, options.line, &meter)?, None)
    } else if is_from_ends {
        (intervals::play(&stored, &takes, options.line, &meter)?, None)
    } else if options.explain {
        let (play, table) = backward_table::explained_play(&stored, &takes, options.line, &meter)?;
        (play, Some(table))
    } else {
        (play::play(&stored, &takes, options.line, &meter)?, None)
    };
    let intervals =
        (is_from_ends && options.explain).then(|| IntervalTable::new(&stored, &takes, &play, &meter));
    Ok(RowAnswer { intervals: intervals.transpose()?, takes, players, play, table, reading })
}

impl RowAnswer {
    /// Who wins.
    pub fn winner(&self) -> RowWinner {
        RowWinner::by_margin(self.play.margin)
    }

    /// The first player's score less the second's.
    pub fn margin(&self) -> Number {
        self.play.margin
    }

    /// The first and the second player's scores, where each makes the smallest of the best takes.
    pub fn scores(&self) -> [Number; 2] {
        self.play.scores
    }

    /// Each possible first take, ascending, with the margin that best play then gives. From both ends,
    /// each take comes from the front and then from the back.
    pub fn openings(&self) -> impl Iterator<Item = (usize, Number)> {
        self.play.openings.iter().copied()
    }

    /// How many stones are left when no take fits. They score for nobody.
    pub fn leftover(&self) -> usize {
        self.play.leftover.0
    }

    /// Each move's take, the smallest among equals, if [`RowOptions::line`] asked for it.
    pub fn line(&self) -> Option<&[usize]> {
        self.play.line.as_deref()
    }

    /// Each move's end, the front among equals, if the line was asked for with [`TakeFrom::Ends`].
    pub fn sides(&self) -> Option<&[Side]> {
        self.play.sides.as_deref()
    }
}

impl Sealed for RowAnswer {}

impl Answer for RowAnswer {
    fn document(&self, language: Language) -> Document {
        let mut document = wording::document(&self.play, &self.takes, &self.players, language);
        if let Some(table) = &self.table {
            table_wording::add(&mut document, table, &self.play, &self.players, language);
        }
        if let Some(intervals) = &self.intervals {
            intervals.add(&mut document, &self.play, &self.players, language);
        }
        document
    }

    fn to_json(&self) -> String {
        let text = match &self.intervals {
            Some(intervals) => wording::json(&self.play, Some(intervals.data(&self.play))),
            None => wording::json(
                &self.play,
                self.table.as_ref().map(|table| table_wording::data(table, &self.play)),
            ),
        };
        json::with_notes(text, &self.notes(Language::English))
    }

    fn notes(&self, language: Language) -> Vec<String> {
        self.reading.notes.iter().map(|note| say(language, note)).collect()
    }
}
