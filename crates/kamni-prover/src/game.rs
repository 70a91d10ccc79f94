//! A game as the prover is given it. A position is a tuple of natural numbers, and both players have the same moves.

use crate::term::Term;

/// The rules. Play stops where `end` holds or there is no move.
#[derive(Clone, Debug)]
pub struct Game {
    /// The length of a position.
    pub coordinates: usize,
    /// The positions that exist. A move to any other is illegal.
    pub domain: Term,
    /// Where play stops though moves might be left.
    pub end: Term,
    /// Where the player to move has won if play stops.
    pub stop_wins: Term,
    /// Where that player has lost. Elsewhere it is a draw.
    pub stop_loses: Term,
    /// The kinds of move.
    pub moves: Vec<Move>,
}

/// A kind of move.
#[derive(Clone, Debug)]
pub struct Move {
    /// The least and the greatest value of each parameter, which may read the earlier ones.
    pub ranges: Vec<[Term; 2]>,
    /// Where the move is allowed.
    pub guard: Term,
    /// The position that it leaves. A negative coordinate makes the move illegal.
    pub next: Vec<Term>,
    /// What the caller relies on for every value of the parameters. It is proved, or else nothing is.
    pub assumed: Term,
}

impl Move {
    pub(crate) fn terms(&self) -> impl Iterator<Item = &Term> {
        self.ranges.iter().flatten().chain(&self.next).chain([&self.guard, &self.assumed])
    }

    /// With each term changed.
    pub fn map(&self, mut change: impl FnMut(&Term) -> Term) -> Self {
        Self {
            ranges: self.ranges.iter().map(|range| range.each_ref().map(&mut change)).collect(),
            next: self.next.iter().map(&mut change).collect(),
            guard: change(&self.guard),
            assumed: change(&self.assumed),
        }
    }
}
