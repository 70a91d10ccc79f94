//! The winner's strategy as the simplest rule that is true. A rule is kept only once the checker has tried
//! it against every reply, or it is proved.

mod by_rule;
mod by_search;
mod by_theorem;
mod survey;
#[cfg(test)]
mod tests;
mod wording;

use num_bigint::BigInt;

pub(super) use self::by_rule::with_proved_rule;
pub(super) use self::by_search::find_strategy;
pub(super) use self::by_theorem::proved_strategy;
use crate::base::message::Message;
use crate::heaps::engine::position::Position;
use crate::heaps::engine::theory::Reach;
use crate::heaps::rules::Expr;

/// A longer list of residues or positions is no longer a rule that one can keep in mind.
const MOST_RESIDUES: usize = 8;
const MOST_POSITIONS: usize = 12;

#[derive(Clone, Debug)]
pub(crate) struct Strategy {
    pub rule: Rule,
    /// What the first move leaves, where the winner makes it.
    pub opening: Option<Vec<BigInt>>,
    /// The rule holds until a move wins at once, and that move is made instead.
    pub finishes: bool,
    pub losing: Option<Losing>,
    /// The rule as `--strategy` takes it.
    pub written: Option<String>,
    pub ground: Ground,
}

/// Why a rule is true, and so how much may be said for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    /// It was tried against every reply from this start.
    Check,
    Theorem(Reach),
}

/// Exactly these positions lose, as is proved.
#[derive(Clone, Debug)]
pub(crate) enum Losing {
    Residues(Residues),
    /// Of the positions that can be played.
    Condition(Expr),
    /// A named theorem's.
    Statement(Message),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    /// Each reply and the move before it change the heap by this much together.
    Complement(i64),
    /// Leave such a number of stones in all.
    Residues(Residues),
    /// Leave the heaps in equal pairs.
    Mirror,
    NimSum {
        is_misere: bool,
    },
    Grundy,
    Positions(Vec<Vec<i64>>),
    /// Leave what the game's proved rule calls losing.
    LeaveLosing,
}

/// Numbers from `from` on with one of `remainders`, and the `smaller` ones before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Residues {
    pub modulus: i64,
    pub remainders: Vec<i64>,
    pub from: i64,
    pub smaller: Vec<i64>,
}

impl Residues {
    fn everywhere(modulus: i64, remainders: Vec<i64>) -> Self {
        Self { modulus, remainders, from: i64::MIN, smaller: Vec::new() }
    }

    /// Whether the two hold the same heaps.
    pub fn is_like(&self, other: &Self) -> bool {
        let from_zero = |residues: &Self| Self { from: residues.from.max(0), ..residues.clone() };
        from_zero(self) == from_zero(other)
    }

    fn contains(&self, number: i128) -> bool {
        if number < self.from.into() {
            return self.smaller.iter().any(|&smaller| i128::from(smaller) == number);
        }
        self.remainders.contains(&(number.rem_euclid(self.modulus.into()) as i64))
    }

    /// Makes whichever of the `changes` to one heap leaves such a number.
    fn written(&self, changes: &[i64], counted: &str) -> String {
        let (modulus, is_take) = (self.modulus, changes.iter().all(|&change| change < 0));
        match self.remainders[..] {
            [0] if is_take && changes.iter().all(|change| -change < modulus) => {
                format!("take {counted} % {modulus}")
            }
            [only] if is_take && changes.iter().all(|change| -change < modulus) => {
                format!("take ({counted} - {only}) % {modulus}")
            }
            _ => {
                let amounts: Vec<_> =
                    changes.iter().map(|&change| if is_take { -change } else { change }).collect();
                let (head, sign) = if is_take { ("take k", '-') } else { ("x + k", '+') };
                format!(
                    "{head} for k in {} if ({counted} {sign} k) % {modulus} in {}",
                    bracketed(&amounts),
                    bracketed(&self.remainders)
                )
            }
        }
    }
}

impl Strategy {
    fn new(rule: Rule, opening: Option<Vec<BigInt>>, written: Option<String>) -> Self {
        Self { rule, opening, finishes: false, losing: None, written, ground: Ground::Check }
    }
}

fn bracketed(numbers: &[i64]) -> String {
    if let [only] = numbers { format!("({only})") } else { Position::text(numbers) }
}

/// `take 3 - prev`, after an `opening` change if there is one.
fn written_complement(total: i64, opening: Option<BigInt>) -> String {
    match (total < 0, opening) {
        (true, None) => format!("take {} - prev", -total),
        (true, Some(change)) => format!("take {} if prev == 0, {} - prev", -change, -total),
        (false, None) => format!("x + {total} - prev"),
        (false, Some(change)) => format!("x + {change} if prev == 0, x + {total} - prev"),
    }
}
