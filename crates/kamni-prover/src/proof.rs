//! The proof of a guess. A set is exactly the losing positions if each finished position is on the right side, no move
//! leads from the set into it, some move enters it from every other position, and play ends.

use num_bigint::BigUint;

use crate::arena::Arena;
use crate::automaton::Automaton;
use crate::effort::{Effort, Result, Stop};
use crate::term::{Op, Term};
use crate::termination::Rank;

/// Of moves that are not linear, remainders by no more than this are kept.
const LARGEST_MODULUS: i64 = 60;

/// The losing positions of a game, proved.
#[derive(Clone, Debug)]
pub struct Proved {
    losing: Automaton,
    /// Where the proof stops short of the whole domain.
    bound: Option<u64>,
}

/// A small position at which a guess breaks. In a game that is not [exact](Arena::is_exact), it may only seem to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    /// Its coordinates.
    pub position: Vec<BigUint>,
    /// The condition that fails there.
    pub kind: FlawKind,
}

/// The conditions of a proof, as they fail.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FlawKind {
    /// There is no move, and the rules do not give the outcome that the guess does.
    WrongAtStop,
    /// A move leads from the set to this position in it.
    MoveStays(Vec<BigUint>),
    /// The position is outside the set, and no move enters it.
    NoMoveEnters,
}

impl Proved {
    /// The positions that the player to move loses, finished ones too. That player wins the others.
    pub fn losing(&self) -> &Automaton {
        &self.losing
    }

    /// The greatest number for which a game of one coordinate is proved, unless it is for all.
    pub fn bound(&self) -> Option<u64> {
        self.bound
    }
}

/// The positions at which each condition fails.
pub(crate) struct Failures {
    pub losing: Automaton,
    pub at_stop: Automaton,
    pub staying: Automaton,
    pub not_entering: Automaton,
}

impl Arena {
    /// Proves that of the playable positions exactly those at which `guess` holds lose, or finds where that breaks.
    pub fn prove(&self, guess: &Term, effort: &Effort) -> Result<std::result::Result<Proved, Flaw>> {
        let (count, modulus) = (self.game.coordinates, modulus(guess));
        let failures = self.failures(&self.set(guess, effort)?, modulus, effort)?;
        let Some(position) = failures.all(effort)?.smallest(count, effort)? else {
            // The conditions prove nothing unless play ends.
            self.ranks(effort)?;
            return Ok(Ok(Proved { losing: failures.losing, bound: None }));
        };
        let kind = if failures.at_stop.contains(&position) {
            FlawKind::WrongAtStop
        } else if failures.staying.contains(&position) {
            let moves = [self.moves.clone(), self.possible_moves(modulus, effort)?].concat();
            let staying = self.left_by(&position, &moves, effort)?.and(&failures.losing, effort)?;
            FlawKind::MoveStays(staying.smallest(count, effort)?.expect("the position has such a move"))
        } else {
            FlawKind::NoMoveEnters
        };
        Ok(Err(Flaw { position, kind }))
    }

    /// As [`Self::prove`], where `ranks` are this game's. With a `bound`, only for a single coordinate up to it.
    pub(crate) fn prove_set(
        &self,
        (guess, modulus): (&Automaton, i64),
        bound: Option<u64>,
        ranks: &[Rank],
        effort: &Effort,
    ) -> Result<Option<Proved>> {
        let failures = self.failures(guess, modulus, effort)?;
        let mut failing = failures.all(effort)?;
        if let Some(bound) = bound {
            // Play that starts within the bound must stay there.
            if self.game.coordinates != 1 || ranks.iter().any(|rank| rank.grows) {
                return Ok(None);
            }
            let bound = i64::try_from(bound).map_err(|_| Stop::TooLarge)?;
            failing = failing.and(&self.set(&Term::Var(0).with(Op::Le, bound), effort)?, effort)?;
        }
        Ok(failing.is_empty().then_some(Proved { losing: failures.losing, bound }))
    }

    /// The positions at which `end` holds and the player to move has lost.
    pub(crate) fn lost_at_end(&self, effort: &Effort) -> Result<Automaton> {
        let finished = self.domain.without(&self.playable, effort)?;
        let lost = finished.without(&self.stop_wins, effort)?;
        if lost.without(&self.stop_loses, effort)?.is_empty() { Ok(lost) } else { Err(Stop::MayNotEnd) }
    }

    pub(crate) fn failures(&self, guess: &Automaton, modulus: i64, effort: &Effort) -> Result<Failures> {
        let in_play = guess.and(&self.playable, effort)?;
        let (losing, others) =
            (in_play.or(&self.lost_at_end(effort)?, effort)?, self.playable.without(guess, effort)?);
        let possible = self.possible_moves(modulus, effort)?;
        let both = |set: &Automaton| {
            let surely = self.leading_into(set, &self.moves, effort)?;
            let possibly = self.leading_into(set, &possible, effort)?.or(&surely, effort)?;
            Ok((surely, possibly))
        };
        let ((enters, may_enter), (moves, may_move)) = (both(&losing)?, both(&self.domain)?);
        let wrongly_lost = in_play.without(&moves, effort)?.without(&self.stop_loses, effort)?;
        let wrongly_won = others.without(&may_move, effort)?.without(&self.stop_wins, effort)?;
        Ok(Failures {
            at_stop: wrongly_lost.or(&wrongly_won, effort)?,
            staying: in_play.and(&may_enter, effort)?,
            not_entering: others.and(&may_move, effort)?.without(&enters, effort)?,
            losing,
        })
    }
}

impl Failures {
    pub fn all(&self, effort: &Effort) -> Result<Automaton> {
        self.at_stop.or(&self.staying, effort)?.or(&self.not_entering, effort)
    }
}

/// A common multiple of the guess's moduli, as far as that stays small.
pub(crate) fn modulus(guess: &Term) -> i64 {
    let mut common = 1;
    guess.walk(&mut |term| {
        if let Term::Binary(Op::Mod, parts) = term
            && let Term::Number(modulus @ 1..=LARGEST_MODULUS) = parts[1]
        {
            common = Some(num_integer::lcm(common, modulus))
                .filter(|&lcm| lcm <= LARGEST_MODULUS)
                .unwrap_or(common);
        }
    });
    common
}
