//! `table`: the outcomes of many positions.

mod data;
mod picture;
pub(crate) mod positions;
pub(crate) mod view;
pub(crate) mod wording;

use std::rc::Rc;

use self::wording as text;
use super::game::Outcome;
use super::heap::Heap;
use super::rules::builder::Rules;
use crate::base::budget::{Budget, Meter};
use crate::base::error::Error;
use crate::document::Language;
use crate::document::answer::heap_answer;

/// What [`table`] is asked beyond the rules.
///
/// ```
/// let options = kamni::TableOptions::default();
/// let rules = "heaps: 4\ntake: 1, 2".parse()?;
/// let answer = kamni::table(&rules, &options, &Default::default())?;
/// assert!(answer.rows().all(|row| row.grundy.is_none()));
/// # Ok::<(), kamni::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct TableOptions {
    grundy: bool,
}

impl TableOptions {
    /// Adds each position's Grundy value. Rules to which Grundy values do not apply are then bad input.
    ///
    /// ```
    /// let options = kamni::TableOptions::default().grundy(true);
    /// let answer = kamni::table(&"heaps: 3\ntake: 1, 2".parse()?, &options, &Default::default())?;
    /// assert_eq!(answer.rows().filter_map(|row| row.grundy).collect::<Vec<_>>(), [0, 1, 2, 0]);
    /// # Ok::<(), kamni::Error>(())
    /// ```
    pub fn grundy(mut self, grundy: bool) -> Self {
        self.grundy = grundy;
        self
    }
}

/// The answer of [`table`].
///
/// ```
/// let rules = "heaps: 2\ntake: 1, 2".parse()?;
/// let answer = kamni::table(&rules, &Default::default(), &Default::default())?;
/// assert_eq!(answer.rows().count(), 3);
/// # Ok::<(), kamni::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct TableAnswer(pub(crate) positions::PositionTable);

/// One position of a [`table`].
///
/// ```
/// let rules = "heaps: 2\ntake: 1, 2".parse()?;
/// let answer = kamni::table(&rules, &Default::default(), &Default::default())?;
/// let row = answer.rows().last().unwrap();
/// assert_eq!((row.outcome, row.plies), (kamni::Outcome::Win, Some(1)));
/// # Ok::<(), kamni::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TableRow {
    /// The position.
    pub heaps: Vec<Heap>,
    /// For the player to move.
    pub outcome: Outcome,
    /// As in [`SolveAnswer::plies`](crate::SolveAnswer::plies).
    pub plies: Option<u64>,
    /// The positions that winning moves leave.
    pub winning_moves: Vec<Vec<Heap>>,
    /// False if moves that could not be settled may be missing from `winning_moves`.
    pub is_complete: bool,
    /// The Grundy value, if [`TableOptions::grundy`] asked for it.
    pub grundy: Option<u64>,
}

/// Solves each start in the unknowns' ranges or, with no unknown, each position that play can reach.
///
/// ```
/// let answer = kamni::table(&"heaps: 6\ntake: 1, 2".parse()?, &Default::default(), &Default::default())?;
/// let losing = answer.rows().filter(|row| row.outcome == kamni::Outcome::Loss);
/// assert_eq!(losing.map(|row| row.heaps).collect::<Vec<_>>(), [[0], [3], [6]]);
/// # Ok::<(), kamni::Error>(())
/// ```
///
/// # Errors
/// Bad input if a move is faulty; a limit if the budget runs out or a position cannot be settled.
pub fn table(rules: &Rules, options: &TableOptions, budget: &Budget) -> Result<TableAnswer, Error> {
    positions::table(&rules.0, options.grundy, &Rc::new(Meter::new(budget))).map(TableAnswer)
}

impl TableAnswer {
    /// In ascending order of heaps.
    ///
    /// ```
    /// let rules = "heaps: 2\ntake: 1, 2".parse()?;
    /// let answer = kamni::table(&rules, &Default::default(), &Default::default())?;
    /// assert_eq!(answer.rows().map(|row| row.heaps).collect::<Vec<_>>(), [[0], [1], [2]]);
    /// # Ok::<(), kamni::Error>(())
    /// ```
    pub fn rows(&self) -> impl Iterator<Item = TableRow> {
        self.0.rows.iter().map(|row| TableRow {
            heaps: Heap::list(&row.heaps),
            outcome: row.outcome,
            plies: row.verdict.plies(),
            winning_moves: row.winning.iter().map(|heaps| Heap::list(heaps)).collect(),
            is_complete: row.is_complete,
            grundy: row.grundy,
        })
    }

    /// The table as an SVG picture, a strip or a grid, with a legend. One too large to be legible is cropped,
    /// and says so.
    ///
    /// ```
    /// let answer = kamni::table(&"heaps: 6\ntake: 1, 2".parse()?, &Default::default(), &Default::default())?;
    /// assert!(answer.to_svg(kamni::Language::English).contains("<title>Winning and losing positions"));
    /// # Ok::<(), kamni::Error>(())
    /// ```
    pub fn to_svg(&self, language: Language) -> String {
        picture::to_svg(&self.0, language)
    }

    /// The table as comma-separated values, with a header.
    ///
    /// ```
    /// let rules = "heaps: 2\ntake: 1, 2".parse()?;
    /// let answer = kamni::table(&rules, &Default::default(), &Default::default())?;
    /// assert_eq!(answer.to_csv(kamni::Language::English).lines().count(), 4);
    /// # Ok::<(), kamni::Error>(())
    /// ```
    pub fn to_csv(&self, language: Language) -> String {
        data::to_csv(&self.0, language)
    }

    /// The same as Excel opens it with a double click: with a byte-order mark and, in Russian, semicolons.
    ///
    /// ```
    /// let answer = kamni::table(&"heaps: 2\ntake: 1, 2".parse()?, &Default::default(), &Default::default())?;
    /// assert!(answer.to_excel_csv(kamni::Language::Russian).contains(";исход;"));
    /// # Ok::<(), kamni::Error>(())
    /// ```
    pub fn to_excel_csv(&self, language: Language) -> String {
        data::to_excel_csv(&self.0, language)
    }
}

heap_answer!(TableAnswer, text::document, data::to_json);
