//! A question's condition as calls of the program's functions.

use crate::heaps::game::Player;
use crate::heaps::rules::{Claim, Condition, Expr};

/// Python allows 1000 frames, and a move takes up to three.
pub(super) const DEEPEST: u64 = 250;

/// All but the last are about the player who would make the `m`-th ply from here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Function {
    /// That player can force a win by then.
    Forced,
    /// In some play, that player wins just then.
    PossibleThen,
    /// In some play, that player wins by then.
    Possible,
    /// The player to move wins, however late.
    Wins,
}

pub(super) enum Test<'a> {
    Plain(&'a Expr),
    /// With its `m`.
    Call(Function, u64),
    Not(Box<Self>),
    All(Vec<Self>),
    Any(Vec<Self>),
}

impl<'a> Test<'a> {
    /// `None` if the condition asks for a draw, or for a turn that is not a plain positive number.
    pub fn of(condition: &'a Condition, has_dead_ends: bool) -> Option<Self> {
        let part = |inner| Self::of(inner, has_dead_ends);
        let not = |test| Self::Not(Box::new(test));
        Some(match condition {
            Condition::Plain(expr) => Self::Plain(expr),
            Condition::Draw => return None,
            Condition::Not(inner) => not(part(inner)?),
            Condition::And(parts) => Self::All(
                [part(&parts[0])?, part(&parts[1])?].into_iter().flat_map(Self::conjuncts).collect(),
            ),
            Condition::Or(parts) => Self::Any(vec![part(&parts[0])?, part(&parts[1])?]),
            Condition::Term(Player::First, Claim::Wins, _) => Self::Call(Function::Wins, 0),
            Condition::Term(Player::Second, Claim::Wins, _) => not(Self::Call(Function::Wins, 0)),
            Condition::Term(player, claim, turn) => {
                let plies = player.ply_of_turn(u64::try_from(turn.as_const()?).ok()?)?;
                let forced = |plies| Self::Call(Function::Forced, plies);
                // Only a start with no move is won in no plies.
                let sooner = plies.checked_sub(2).filter(|&sooner| sooner > 0 || has_dead_ends);
                match (claim, sooner) {
                    (Claim::CanWinIn, _) => Self::Call(Function::PossibleThen, plies),
                    (Claim::CanWinWithin, _) => Self::Call(Function::Possible, plies),
                    (Claim::WinsIn, Some(sooner)) => Self::All(vec![not(forced(sooner)), forced(plies)]),
                    _ => forced(plies),
                }
            }
        })
    }

    fn conjuncts(self) -> Vec<Self> {
        if let Self::All(parts) = self { parts } else { vec![self] }
    }

    /// The parts that must all hold: those about the unknowns alone, which may rule a start out, and the rest.
    pub fn parted(self) -> [Vec<Self>; 2] {
        let (plain, played) = self.conjuncts().into_iter().partition(|part| part.functions().is_empty());
        [plain, played]
    }

    pub fn functions(&self) -> Vec<Function> {
        match self {
            Self::Plain(_) => Vec::new(),
            Self::Call(function, _) => vec![*function],
            Self::Not(inner) => inner.functions(),
            Self::All(parts) | Self::Any(parts) => parts.iter().flat_map(Self::functions).collect(),
        }
    }
}
