//! The moves from one position, with their worth. The winning ones may be millions, so only the best are kept whole.

use num_bigint::BigInt;

use super::action::Action;
use super::position::Position;
use crate::base::budget::Lease;
use crate::base::error::Result;
use crate::heaps::game::{Outcome, Verdict};
use crate::heaps::rules::{Context, HeapGame, Move};

/// Of the moves that do not win, this many are kept to be shown.
pub(crate) const OTHERS_KEPT: usize = 24;

#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub action: Action,
    pub leaves: Position,
    /// For the opponent, who moves next.
    pub verdict: Verdict,
}

/// The moves from one position.
#[derive(Clone, Debug, Default)]
pub(crate) struct Choices {
    pub winning: WinningMoves,
    pub others: Vec<Choice>,
    /// How many more `others` there are.
    pub left_out: u64,
    pub some_unsettled: bool,
    pub some_overflow: bool,
    /// A huge position may have more winning moves than `winning` lists.
    pub too_many_win: bool,
}

impl Choices {
    /// Files a move by the verdict of the position that it leaves.
    pub(crate) fn add(
        &mut self,
        (game, state): (&HeapGame, &[i64]),
        made: &Move,
        verdict: Verdict,
        lease: &mut Lease,
    ) -> Result<()> {
        let choice = || Choice {
            action: Action::of(game, state, made),
            leaves: Position::of(game, made.next),
            verdict,
        };
        if verdict.outcome() == Some(Outcome::Loss) {
            return self.add_winning(choice(), lease);
        }
        self.add_other(choice);
        Ok(())
    }

    /// Keeps or counts a move that does not win.
    pub(crate) fn add_other(&mut self, choice: impl FnOnce() -> Choice) {
        if self.others.len() == OTHERS_KEPT {
            self.left_out += 1;
            return;
        }
        let choice = choice();
        if self.others.iter().all(|earlier| earlier.leaves != choice.leaves) {
            self.others.push(choice);
        }
    }

    pub(crate) fn add_winning(&mut self, choice: Choice, lease: &mut Lease) -> Result<()> {
        self.winning.add(choice);
        lease.resize(self.winning.bytes())
    }
}

/// A move in the list, and its share of the lists and the text made from it.
const BYTES_PER_MOVE: u64 = 136;
const BYTES_PER_HEAP: u64 = 40;
const BYTES_PER_CONTEXT: u64 = 200;

/// The heaps, and the rest of the position where there is any.
type Left = (Box<[BigInt]>, Option<Box<Context>>);

#[derive(Clone, Debug, Default)]
pub(crate) struct WinningMoves {
    left: Vec<Left>,
    best: Vec<Choice>,
    bytes: u64,
}

impl WinningMoves {
    pub(crate) fn add(&mut self, choice: Choice) {
        let (heaps, context) = (&choice.leaves.heaps, &choice.leaves.context);
        let context = (*context != Context::default()).then(|| Box::new(context.clone()));
        self.bytes += BYTES_PER_MOVE
            + heaps.iter().map(|heap| BYTES_PER_HEAP + heap.bits() / 64 * 64).sum::<u64>()
            + context.as_ref().map_or(0, |context| BYTES_PER_CONTEXT + 8 * context.memory.len() as u64);
        self.left.push((heaps[..].into(), context));
        self.best.push(choice);
        if self.best.len() > 4 * OTHERS_KEPT {
            self.keep_the_best();
        }
    }

    /// To be called after the last move is added.
    pub(crate) fn sort(&mut self) {
        self.left.sort_by(|one, other| one.0.cmp(&other.0));
        self.left.dedup();
        self.keep_the_best();
    }

    fn keep_the_best(&mut self) {
        self.best.sort_by(|one, other| one.leaves.heaps.cmp(&other.leaves.heaps));
        self.best.dedup_by(|one, other| one.leaves == other.leaves);
        self.best.sort_by_key(|choice| choice.verdict.preference());
        self.best.truncate(OTHERS_KEPT);
    }

    /// The heaps of each position that a winning move leaves, ascending.
    pub fn heaps(&self) -> impl ExactSizeIterator<Item = &[BigInt]> {
        self.left.iter().map(|(heaps, _)| &heaps[..])
    }

    /// The fastest wins; among equals, the smallest positions.
    pub fn best(&self) -> &[Choice] {
        &self.best
    }

    pub fn bytes(&self) -> u64 {
        self.bytes
    }
}
