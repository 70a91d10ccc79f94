//! What is asked about a game, once checked.

use std::ops::RangeInclusive;

use super::expr::{Expr, Var};
use super::span::Span;
use crate::base::error::Result;
use crate::heaps::game::Player;

#[derive(Clone, Debug)]
pub(crate) struct Question {
    /// The problem's own name for it, such as `19` or `1а`.
    pub label: Option<String>,
    pub pick: Pick,
    pub what: Vec<Expr>,
    pub condition: Condition,
    pub is_descending: bool,
    /// The heaps of each start that `winner from` gives.
    pub starts: Vec<Vec<Expr>>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    All,
    Count,
    Sum,
    Product,
    Least(usize),
    Greatest(usize),
    /// `minmax`.
    Ends,
    /// Who wins. Such a question seeks no values, and its condition always holds.
    Winner,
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

impl Pick {
    /// Whether the answer is one number made of all the values that fit.
    pub fn is_tally(self) -> bool {
        matches!(self, Self::Count | Self::Sum | Self::Product)
    }

    /// Whether the answer can have several values, and so an order.
    pub fn is_list(self) -> bool {
        matches!(self, Self::All | Self::Ends | Self::Least(2..) | Self::Greatest(2..))
    }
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
    pub fn new(pick: Pick, what: Vec<Expr>, condition: Condition, span: &Span) -> Self {
        let span = span.clone();
        Self { label: None, pick, what, condition, is_descending: false, starts: Vec::new(), span }
    }

    /// Its label, or else its number. `index` counts from 0.
    pub fn name(&self, index: usize) -> String {
        self.label.clone().unwrap_or_else(|| (index + 1).to_string())
    }

    pub fn expressions(&self) -> Vec<&Expr> {
        let in_condition = self.condition.leaves().into_iter().filter_map(|leaf| match leaf {
            Condition::Plain(expr) | Condition::Term(_, _, expr) => Some(expr),
            _ => None,
        });
        self.what.iter().chain(in_condition).collect()
    }
}
