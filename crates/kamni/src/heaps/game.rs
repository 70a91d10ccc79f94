//! What a solver needs from a game, and what it says of a position.

use std::ops::ControlFlow;

use serde::Serialize;
use smallvec::SmallVec;

use crate::base::budget::Meter;
use crate::base::error::Result;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Player {
    /// The player who moves first.
    First,
    /// The player who moves second.
    Second,
}

impl Player {
    pub(crate) fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// Who is to move once `plies` moves have been made.
    pub(crate) fn after(plies: usize) -> Self {
        if plies.is_multiple_of(2) { Self::First } else { Self::Second }
    }

    /// The ply on which this player makes their `turn`-th move, if they have made one by then.
    pub(crate) fn ply_of_turn(self, turn: u64) -> Option<u64> {
        turn.saturating_mul(2).checked_sub(u64::from(self == Self::First))
    }

    /// The first of this player's turns that is not before `ply`. This is how exam keys count.
    pub(crate) fn turn_of_ply(self, ply: u64) -> u64 {
        (ply + u64::from(self == Self::First)).div_ceil(2)
    }
}

/// How a position turns out, with best play, for the player who is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// That player can force a win.
    Win,
    /// The opponent can force a win.
    Loss,
    /// Neither can.
    Draw,
}

impl Outcome {
    pub(crate) fn winner(self, to_move: Player) -> Option<Player> {
        match self {
            Self::Win => Some(to_move),
            Self::Loss => Some(to_move.other()),
            Self::Draw => None,
        }
    }
}

/// The plies that a won game lasts, the winner hurrying and the loser holding out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Length {
    Exactly(u64),
    /// A faster win may lie beyond the horizon.
    AtMost(u64),
    /// A theorem gave the outcome, and says nothing of the length.
    Unknown,
}

impl Length {
    pub fn bound(self) -> u64 {
        match self {
            Self::Exactly(plies) | Self::AtMost(plies) => plies,
            Self::Unknown => u64::MAX,
        }
    }
}

/// What is known of a position, for the player who is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Win(Length),
    Loss(Length),
    Draw,
    /// The answer depends on positions beyond the horizon.
    Unsettled,
}

impl Verdict {
    pub fn decided(outcome: Outcome, length: Length) -> Self {
        match outcome {
            Outcome::Win => Self::Win(length),
            Outcome::Loss => Self::Loss(length),
            Outcome::Draw => Self::Draw,
        }
    }

    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Win(_) => Some(Outcome::Win),
            Self::Loss(_) => Some(Outcome::Loss),
            Self::Draw => Some(Outcome::Draw),
            Self::Unsettled => None,
        }
    }

    pub fn length(self) -> Option<Length> {
        match self {
            Self::Win(length) | Self::Loss(length) => Some(length),
            Self::Draw | Self::Unsettled => None,
        }
    }

    /// The game's length, where it is known exactly.
    pub fn plies(self) -> Option<u64> {
        match self.length()? {
            Length::Exactly(plies) => Some(plies),
            _ => None,
        }
    }

    /// Whether a longer search could add nothing.
    pub fn is_final(self) -> bool {
        self == Self::Draw || self.plies().is_some()
    }

    /// Orders the positions that a player might leave, the best for that player first.
    pub fn preference(self) -> (u8, u64) {
        match self {
            Self::Loss(length) => (0, length.bound()),
            Self::Draw => (1, 0),
            Self::Unsettled => (2, 0),
            Self::Win(length) => (3, u64::MAX - length.bound()),
        }
    }
}

/// A position with all that its future depends on. Only the game knows what the words mean.
pub(crate) type State = SmallVec<[i64; 4]>;

/// What looking at a position's moves has shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expansion {
    /// Play stops here.
    Over(Outcome),
    /// Play goes on, by the moves that were visited.
    Moves,
    /// As `Moves`, but some move leaves the 64-bit range and was not visited.
    Overflowing,
    /// Whether or how play stops here depends on a number past the 64-bit range.
    Unknown,
}

/// What the rules alone tell of the play from a position.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Forecast {
    /// About how many positions play can reach at the most, where they are known to run out.
    pub most_positions: Option<u64>,
    /// Heaps only move away from where they were, so play can pass the last place to stop.
    pub may_escape: bool,
}

/// So many positions at the least.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Population {
    pub positions: u64,
    /// The words that their states have beyond those of the start, in all.
    pub extra_words: u64,
}

pub(crate) trait Game {
    /// Visits the state after each legal move, until `visit` breaks.
    fn expand(
        &self,
        state: &[i64],
        meter: &Meter,
        visit: impl FnMut(&[i64]) -> ControlFlow<()>,
    ) -> Result<Expansion>;

    fn forecast(&self, state: &[i64]) -> Forecast;

    /// Whether the heaps can grow for ever from `state`, play stopping nowhere above it. Where the forecast
    /// says `may_escape`, no play from there stops.
    fn can_climb(&self, state: &[i64]) -> bool;

    /// Whether every play from `state` surely passes through more than `count` different positions.
    fn outlasts(&self, state: &[i64], count: u64) -> bool;

    /// How many positions a search by breadth meets, at the least, before one at which play stops.
    fn fewest_searched(&self, _state: &[i64], _meter: &Meter) -> Result<Population> {
        Ok(Population::default())
    }
}

pub(crate) fn total(heaps: &[i64]) -> i128 {
    heaps.iter().map(|&heap| i128::from(heap)).sum()
}

/// The winner as JSON and the messages name it.
pub(crate) fn winner_name(winner: Option<Player>) -> &'static str {
    match winner {
        Some(Player::First) => "first",
        Some(Player::Second) => "second",
        None => "draw",
    }
}
