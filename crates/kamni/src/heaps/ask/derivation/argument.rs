//! The steps of a derivation, in no language yet.

use super::algebra::Cases;
use super::set::Set;
use super::sorting::Stage;
use crate::heaps::rules::Context;

const BYTES_PER_ROW: u64 = 1000;

/// How the values that meet one question's condition are found.
#[derive(Clone, Debug)]
pub(crate) struct Derivation {
    pub(super) letter: String,
    /// The index of the unknown that `letter` names.
    pub(crate) unknown: usize,
    /// Only those that no earlier question has needed.
    pub(super) lemmas: Vec<Lemma>,
    /// In place of lemmas, where the positions are sorted out one by one.
    pub(super) stages: Vec<Stage>,
    /// The levels that the question asks about, if it asks nothing else.
    pub(super) levels: Vec<u64>,
    pub(super) fits: Set,
    pub(super) can_overshoot: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Topic {
    /// The starts that best play decides in this many plies: won if that is odd, and lost if it is even.
    Level(u64),
    /// The starts from which some play ends in a win on this ply.
    Lucky(u64),
}

#[derive(Clone, Debug)]
pub(super) struct Lemma {
    pub topic: Topic,
    /// The values still in question.
    pub among: Set,
    pub rows: Vec<Row>,
    /// Some moves have no row, since they change nothing.
    pub has_idle_moves: bool,
    pub found: Set,
}

/// A position with the unknown in it.
#[derive(Clone, Debug)]
pub(super) struct Place {
    pub heaps: String,
    pub context: Context,
}

/// What one move, or a few in a row, demands of the unknown.
#[derive(Clone, Debug)]
pub(super) struct Row {
    pub path: Vec<Place>,
    /// Where the last move is allowed, unless that is everywhere.
    pub allowed: Option<Set>,
    pub reason: Reason,
    pub fits: Set,
}

#[derive(Clone, Debug)]
pub(super) enum Reason {
    /// The move ends the game.
    Ends(Inequality),
    /// The move leaves a start with this term for the unknown, which must lie in a set found earlier.
    Known(String, Set),
    /// The opponent then wins in one move.
    Opens(Inequality),
    /// The next move can win, and play has not ended before it if the second condition holds.
    Finishes(Inequality, Cases),
    /// The opponent must not win in one move, and each of these replies must let the mover do so.
    Traps(Inequality, Vec<Row>),
    /// The opponent then wins in one move, or else sets a trap.
    Loses(Inequality, Vec<Row>),
}

#[derive(Clone, Debug)]
pub(super) struct Inequality {
    /// Empty if it never holds.
    pub cases: Cases,
    pub solution: Set,
    /// What the winning move leaves, if one move serves for every value.
    pub finish: Option<String>,
    /// Where the moves that were left out win. Given with several heaps, since there the strongest move is not plain to see.
    pub others: Option<Set>,
}

impl Lemma {
    /// The rows within rows too.
    pub fn all_rows(&self) -> Vec<&Row> {
        let (mut all, mut waiting) = (Vec::new(), Vec::from_iter(&self.rows));
        while let Some(row) = waiting.pop() {
            if let Reason::Traps(_, inner) | Reason::Loses(_, inner) = &row.reason {
                waiting.extend(inner);
            }
            all.push(row);
        }
        all
    }

    /// Whether one strongest move and one weakest reply settle each row.
    pub fn is_monotone(&self) -> bool {
        self.all_rows().iter().all(|row| match &row.reason {
            Reason::Ends(_) | Reason::Known(..) => true,
            Reason::Traps(at_once, replies) => at_once.cases.len() <= 1 && replies.len() <= 1,
            Reason::Opens(at_once) | Reason::Finishes(at_once, _) | Reason::Loses(at_once, _) => {
                at_once.cases.len() <= 1
            }
        })
    }
}

impl Derivation {
    pub(super) fn rows(&self) -> usize {
        self.lemmas.iter().map(|lemma| lemma.all_rows().len()).sum()
    }

    pub(crate) fn has_inequalities(&self) -> bool {
        !self.lemmas.is_empty()
    }

    pub(super) fn cost(&self) -> usize {
        self.stages.iter().map(Stage::cost).sum()
    }

    pub(crate) fn bytes(&self) -> u64 {
        BYTES_PER_ROW * (self.rows() + self.cost()) as u64
    }
}
