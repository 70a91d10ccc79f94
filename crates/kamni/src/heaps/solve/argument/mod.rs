//! Why the winner wins, as a person would prove it: a reply to every move, which is always legal, until play ends.
//! An argument is offered only where the form of the rules, or a check of every case, makes each of its steps true.

mod bands;
mod classics;
mod complement;
mod line;
mod replies;
mod residues;
mod sequence;
mod steps;
#[cfg(test)]
mod tests;
mod unbounded_takes;
mod wording;

use std::rc::Rc;

use num_bigint::BigInt;

pub(super) use self::replies::by_replies;
use super::nim_sums::NimSums;
use super::solution::Solution;
use crate::base::budget::Meter;
use crate::base::error::Result;
use crate::heaps::engine::action::Action;
use crate::heaps::engine::theory::{Theorem, normal_form};
use crate::heaps::game::Outcome;
use crate::heaps::rules::HeapGame;

/// Looking for an argument must cost little beside solving the game.
const MOST_STEPS: u64 = 4_000_000;

#[derive(Clone, Debug)]
pub(crate) struct Argument {
    pub kind: Kind,
    /// The first move, where the winner makes it.
    pub opening: Option<Opening>,
    /// Where the argument rests on them.
    nim_sums: NimSums,
}

#[derive(Clone, Debug)]
pub(crate) struct Opening {
    pub action: Option<Action>,
    pub leaves: Vec<BigInt>,
}

#[derive(Clone, Debug)]
pub(crate) enum Kind {
    Complement(complement::Complement),
    Residues(residues::ResidueTable),
    UnboundedTakes(unbounded_takes::UnboundedTakes),
    Sequence(sequence::Sequence),
    Bands(bands::Bands),
    Classic(classics::Classic),
    Replies(Vec<replies::Replies>),
}

/// What the finders of arguments work from.
struct Problem<'a> {
    /// In its plainest spelling.
    game: &'a HeapGame,
    start: &'a [BigInt],
    solution: &'a Solution,
    meter: &'a Rc<Meter>,
}

/// The simplest argument that needs no list of cases. `solution` is for the true start, and has a winner.
pub(super) fn find_argument(solution: &Solution, meter: &Meter) -> Result<Option<Argument>> {
    let (written, meter) = (solution.rules.bind(&[]), Rc::new(meter.capped(MOST_STEPS)));
    let game = match normal_form(&written, &meter) {
        (game, None) => game,
        (_, Some(_)) => written,
    };
    let problem = Problem { game: &game, start: &solution.position.heaps, solution, meter: &meter };
    let theorem = match &solution.theorem {
        Some(theorem) => Some(theorem.clone()),
        None if problem.start.len() > 1 || game.rules.splits() => Theorem::of(&game, problem.start, &meter)?,
        None => None,
    };
    let finders: [&dyn Fn() -> Result<Option<Argument>>; 8] = [
        &|| classics::by_rules(&problem),
        &|| Ok(theorem.as_ref().and_then(|theorem| classics::by_symmetry(&problem, theorem))),
        &|| complement::find(&problem),
        &|| Ok(residues::find(&problem)),
        &|| unbounded_takes::find(&problem),
        &|| sequence::find(&problem),
        &|| Ok(bands::find(&problem)),
        &|| Ok(theorem.as_ref().and_then(|theorem| classics::by_values(&problem, theorem))),
    ];
    let found = finders.iter().find_map(|finder| finder().transpose()).transpose()?;
    let found = found.or_else(|| classics::by_mirror(&problem));
    let agrees = |argument: &Argument| argument.opening.is_some() == (solution.outcome == Outcome::Win);
    debug_assert!(found.as_ref().is_none_or(agrees), "{found:?} names the wrong winner");
    Ok(found.filter(agrees))
}

impl Argument {
    fn new(kind: Kind, opening: Option<Opening>) -> Self {
        Self { kind, opening, nim_sums: Vec::new() }
    }

    /// A reason is better than a list of replies, unless it is a longer list itself.
    pub(super) fn simpler(found: Option<Self>, replies: Option<Self>) -> Option<Self> {
        match (found.as_ref().map(|found| &found.kind), replies.as_ref().map(|replies| &replies.kind)) {
            (Some(Kind::Bands(bands)), Some(Kind::Replies(table)))
                if table.iter().map(|replies| replies.answers.len()).sum::<usize>() <= bands.rows.len() =>
            {
                replies
            }
            _ => found.or(replies),
        }
    }

    /// Whether it is itself the reasoning from the end of play.
    pub fn works_back(&self) -> bool {
        matches!(self.kind, Kind::Bands(_))
    }
}

impl Problem<'_> {
    /// The winning move that leaves `heaps`.
    fn opening_to(&self, heaps: &[BigInt]) -> Opening {
        let choice = self.solution.choices.winning.best().iter().find(|choice| choice.leaves.heaps == heaps);
        Opening { action: choice.map(|choice| choice.action.clone()), leaves: heaps.to_vec() }
    }

    /// For an argument whose special positions are exactly the losing ones, so that any winning move opens it.
    fn opened_anyhow(&self, kind: Kind) -> Argument {
        Argument::new(kind, self.solution.winning_heaps().first().map(|heaps| self.opening_to(heaps)))
    }

    /// The move that changes the only heap by `change`, unless that is nothing.
    fn opening_by(&self, change: impl Into<BigInt>) -> Option<Opening> {
        let change = change.into();
        let leaves = vec![&self.start[0] + &change];
        (change != BigInt::ZERO).then_some(Opening { action: Some(Action::Change(change)), leaves })
    }
}
