//! What is asked about a game, once checked.

use std::ops::RangeInclusive;

use super::expr::{Expr, Var};
use super::span::Span;
use crate::base::error::Result;
use crate::heaps::game::Player;

#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub pick: Pick,
    pub what: Vec<Expr>,
    pub condition: Condition,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    All,
    Count,
    Sum,
    Least(usize),
    Greatest(usize),
    /// `minmax`.
    Ends,
}

#[derive(Clone, Debug)]
pub(crate) enum Condition {
    /// About the unknowns alone.
    Plain(Expr),
    /// The turn is 0 for `Claim::Wins`.
    Term(Player, Claim, Expr),
    Draw,
    Not(Box<Condition>),
    And(Box<[Condition; 2]>),
    Or(Box<[Condition; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    Wins,
    WinsWithin,
    WinsIn,
    CanWinIn,
    CanWinWithin,
}

/// What a variant of a template must meet.
#[derive(Clone, Debug)]
pub(crate) struct Requirement {
    pub counted: Counted,
    pub allowed: RangeInclusive<usize>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub(crate) enum Counted {
    /// The values in the answer to each of these questions.
    Answers(Vec<usize>),
    /// A `count` question of its own.
    Matches(Question),
}

impl Claim {
    pub fn has_turn(self) -> bool {
        self != Self::Wins
    }
}

impl Condition {
    /// Joins what `leaf` says of each plain condition and term, left to right. `None` is "not known".
    pub fn truth(&self, leaf: &mut impl FnMut(&Self) -> Result<Option<bool>>) -> Result<Option<bool>> {
        let (parts, decisive) = match self {
            Self::Not(inner) => return Ok(inner.truth(leaf)?.map(|holds| !holds)),
            Self::And(parts) => (parts, false),
            Self::Or(parts) => (parts, true),
            _ => return leaf(self),
        };
        let left = parts[0].truth(leaf)?;
        if left == Some(decisive) {
            return Ok(left);
        }
        Ok(parts[1].truth(leaf)?.filter(|&right| right == decisive || left.is_some()))
    }

    pub fn reads(&self, var: Var) -> bool {
        let reads = |leaf: &&Self| matches!(leaf, Self::Plain(expr) | Self::Term(_, _, expr) if expr.reads(&|read| read == var));
        self.leaves().iter().any(reads)
    }

    /// Whether a term says by which turn the game is won.
    pub fn counts_moves(&self) -> bool {
        self.leaves().iter().any(|leaf| matches!(leaf, Self::Term(_, claim, _) if claim.has_turn()))
    }

    /// The plain conditions and terms.
    pub fn leaves(&self) -> Vec<&Self> {
        match self {
            Self::Not(inner) => inner.leaves(),
            Self::And(parts) | Self::Or(parts) => parts.iter().flat_map(Self::leaves).collect(),
            _ => vec![self],
        }
    }
}

impl Question {
    pub fn expressions(&self) -> Vec<&Expr> {
        let in_condition = self.condition.leaves().into_iter().filter_map(|leaf| match leaf {
            Condition::Plain(expr) | Condition::Term(_, _, expr) => Some(expr),
            _ => None,
        });
        self.what.iter().chain(in_condition).collect()
    }
}
