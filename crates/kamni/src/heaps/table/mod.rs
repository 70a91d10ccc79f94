//! `table`: the outcomes of many positions.

mod data;
pub(crate) mod long;
mod picture;
pub(crate) mod positions;
pub(crate) mod view;
pub(crate) mod wording;

use super::game::Outcome;
use super::heap::Heap;
use super::rules::builder::Rules;
use crate::base::budget::Budget;
use crate::base::error::Error;
use crate::document::Language;
use crate::document::answer::heap_answer;

/// What [`table`] is asked beyond the rules.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct TableOptions {
    pub(crate) grundy: bool,
}

impl TableOptions {
    /// Adds each position's Grundy value. Rules to which Grundy values do not apply are then bad input.
    pub fn grundy(mut self, grundy: bool) -> Self {
        self.grundy = grundy;
        self
    }
}

/// The answer of [`table`].
#[derive(Clone, Debug)]
pub struct TableAnswer(pub(crate) positions::PositionTable);

/// One position of a [`table`].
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
/// let options = kamni::TableOptions::default().grundy(true);
/// let table = kamni::table(&"heaps: 3\ntake: 1, 2".parse()?, &options, &kamni::Budget::default())?;
/// assert_eq!(table.rows().filter_map(|row| row.grundy).collect::<Vec<_>>(), [0, 1, 2, 0]);
/// # Ok::<(), kamni::Error>(())
/// ```
///
/// # Errors
/// Bad input if a move is faulty; a limit if the budget runs out or a position cannot be settled.
pub fn table(rules: &Rules, options: &TableOptions, budget: &Budget) -> Result<TableAnswer, Error> {
    let table = rules.within(budget, |rules, meter| match long::kept(rules, options.grundy, meter)? {
        Some(table) => Ok(table),
        None => positions::table(rules, options.grundy, meter),
    });
    table.map(TableAnswer)
}

impl Rules {
    /// [`table`] with the default options and budget.
    ///
    /// ```
    /// use kamni::{Language, Outcome, Rules};
    ///
    /// let table = "heaps: 6\ntake: 1, 2".parse::<Rules>()?.table()?;
    /// let losing = table.rows().filter(|row| row.outcome == Outcome::Loss);
    /// assert_eq!(losing.map(|row| row.heaps).collect::<Vec<_>>(), [[0], [3], [6]]);
    /// assert!(table.to_svg(Language::English).contains("<title>Winning and losing positions"));
    /// assert_eq!(table.to_csv(Language::English).lines().count(), 8);
    /// assert!(table.to_excel_csv(Language::Russian).contains(";исход;"));
    /// # Ok::<(), kamni::Error>(())
    /// ```
    pub fn table(&self) -> Result<TableAnswer, Error> {
        table(self, &TableOptions::default(), &Budget::default())
    }
}

impl TableAnswer {
    /// In ascending order of heaps.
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
    pub fn to_svg(&self, language: Language) -> String {
        picture::to_svg(&self.0, language)
    }

    /// The table as comma-separated values, with a header.
    pub fn to_csv(&self, language: Language) -> String {
        data::to_csv(&self.0, language)
    }

    /// The same as Excel opens it with a double click: with a byte-order mark and, in Russian, semicolons.
    pub fn to_excel_csv(&self, language: Language) -> String {
        data::to_excel_csv(&self.0, language)
    }
}

heap_answer!(TableAnswer, wording::document, data::to_json);
