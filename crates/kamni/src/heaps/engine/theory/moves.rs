//! The moves from heaps of any size, judged by a theorem that covers them.

use std::ops::ControlFlow;

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive, Zero};

use super::family::Family;
use super::sequence::Theory;
use super::theorem::TheoremKind;
use crate::base::budget::Lease;
use crate::base::error::Result;
use crate::heaps::engine::action::Action;
use crate::heaps::engine::choices::{Choice, Choices};
use crate::heaps::engine::position::Position;
use crate::heaps::game::{Length, Outcome, Verdict};
use crate::heaps::rules::{Context, HeapGame};

/// A heap with more splits has only those tried that stand for all the rest.
pub(super) const MOST_SPLITS: usize = 100_000;
/// In Nim, besides the moves that may win, takes up to this are shown.
const NIM_TAKES_SHOWN: usize = 3;

/// Receives what is left of a heap, and a way to name the move.
type Visit<'a> = &'a mut dyn FnMut(&[BigInt], &dyn Fn() -> Action);

impl Theory {
    /// For the player to move.
    pub fn verdict(&self, heaps: &[BigInt]) -> Verdict {
        let length = match &self.theorem.family {
            _ if heaps.iter().all(Zero::is_zero) => Length::Exactly(0),
            // With one take, every play is as long as any other.
            Family::Subtraction(takes) if takes.len() == 1 => {
                let moves: BigInt = heaps.iter().map(|heap| heap / takes[0]).sum();
                moves.try_into().map_or(Length::Unknown, Length::Exactly)
            }
            _ => Length::Unknown,
        };
        Verdict::decided(self.theorem.outcome(heaps), length)
    }

    /// The winning moves and a few others, and whether there is no move at all.
    pub fn choices(&self, heaps: &[BigInt]) -> Result<(Choices, bool)> {
        let (mut choices, total) = (Choices::default(), self.theorem.nim_sum(heaps));
        let (mut lease, mut fits) = (Lease::new(&self.meter), Ok(()));
        for (index, heap) in heaps.iter().enumerate() {
            if self.game.rules.splits() && index > 0 && heaps[index - 1] == *heap {
                continue;
            }
            let target = &total ^ self.theorem.value(heap);
            let mut wins_periodically = false;
            let is_whole = self.options(heap, &target, &mut |parts, action| {
                let choice = || self.choice(action(), replaced(&self.game, heaps, index, parts));
                let wins = match self.theorem.kind {
                    TheoremKind::MisereNim => choice().verdict.outcome() == Some(Outcome::Loss),
                    _ => self.theorem.nim_sum(parts) == target,
                };
                if wins && fits.is_ok() {
                    let preperiod = self.theorem.period.map_or(0, |period| period.preperiod);
                    wins_periodically |= parts.len() == 2 && parts[0] >= preperiod.into();
                    fits = choices.add_winning(choice(), &mut lease);
                } else {
                    choices.add_other(choice);
                }
            })?;
            choices.left_out += u64::from(!is_whole);
            choices.too_many_win |= !is_whole && wins_periodically;
        }
        fits?;
        choices.winning.sort();
        let is_over = choices.winning.best().is_empty() && choices.others.is_empty();
        Ok((choices, is_over))
    }

    fn choice(&self, action: Action, heaps: Vec<BigInt>) -> Choice {
        Choice {
            action,
            verdict: self.verdict(&heaps),
            leaves: Position { heaps, context: Context::default() },
        }
    }

    /// The move from `heaps` that leaves `left`, if there is one.
    pub fn move_to(&self, heaps: &[BigInt], left: &[BigInt]) -> Result<Option<Choice>> {
        let (mut gone, mut parts) = (Vec::new(), Vec::new());
        if self.game.rules.splits() {
            parts = left.to_vec();
            for heap in heaps {
                match parts.iter().position(|part| part == heap) {
                    Some(at) => drop(parts.remove(at)),
                    None => gone.push(heap),
                }
            }
        } else if heaps.len() == left.len() {
            (gone, parts) = heaps.iter().zip(left.iter().cloned()).filter(|(old, new)| *old != new).unzip();
        }
        let ([heap], false) = (&gone[..], parts.iter().any(Signed::is_negative)) else { return Ok(None) };
        let taken = *heap - parts.iter().sum::<BigInt>();
        let is_legal = match &self.theorem.family {
            Family::Nim => taken.is_positive(),
            Family::Subtraction(takes) => taken.to_usize().is_some_and(|take| takes.contains(&take)),
            Family::Octal(digits) => {
                let digit = taken.to_usize().and_then(|take| digits.get(take));
                parts.len() <= 2 && digit.is_some_and(|digit| digit >> parts.len() & 1 == 1)
            }
            Family::General => {
                let mut found = None;
                self.options(heap, &BigInt::ZERO, &mut |option, action| {
                    if found.is_none() && option == parts {
                        found = Some(action());
                    }
                })?;
                return Ok(found.map(|action| self.choice(action, left.to_vec())));
            }
        };
        Ok(is_legal.then(|| self.choice(action(heap, &parts), left.to_vec())))
    }

    /// Visits moves from one heap: all, or else enough that one leaves the value `target` if any does.
    /// True if it visited all.
    fn options(&self, heap: &BigInt, target: &BigInt, visit: Visit) -> Result<bool> {
        let mut leave = |parts: &[BigInt]| {
            visit(parts, &|| action(heap, parts));
            self.meter.spend(u64::from(self.theorem.family != Family::Nim))
        };
        match &self.theorem.family {
            Family::Nim => {
                let shown = (1..=NIM_TAKES_SHOWN).map(|take| heap - take);
                let mut sizes: Vec<_> = shown.chain([target.clone(), 1.into(), BigInt::ZERO]).collect();
                sizes.retain(|size| !size.is_negative() && size < heap);
                sizes.sort_by(|one, other| other.cmp(one));
                sizes.dedup();
                let is_whole = *heap == sizes.len().into();
                sizes.into_iter().try_for_each(|size| leave(&[size]))?;
                Ok(is_whole)
            }
            Family::Subtraction(takes) => {
                let mut sizes = takes.iter().map(|take| heap - take).take_while(|size| !size.is_negative());
                sizes.try_for_each(|size| leave(&[size])).map(|()| true)
            }
            Family::Octal(digits) => self.octal_options(digits, heap, &mut leave),
            Family::General => {
                let state = [heap.to_i64().expect("a heap without a period is covered only by a list")];
                self.game.moves(&state, &self.meter, |made| {
                    let parts: Vec<_> = made.next.iter().map(|&part| part.into()).collect();
                    visit(&parts, &|| Action::of(&self.game, &state, made));
                    ControlFlow::Continue(())
                })?;
                Ok(true)
            }
        }
    }

    fn octal_options(
        &self,
        digits: &[u8],
        heap: &BigInt,
        leave: &mut dyn FnMut(&[BigInt]) -> Result<()>,
    ) -> Result<bool> {
        let mut is_whole = true;
        for (take, digit) in digits.iter().enumerate() {
            let rest = heap - take;
            if rest.is_zero() && digit & 1 != 0 {
                leave(&[])?;
            }
            if rest.is_positive() && digit & 2 != 0 {
                leave(std::slice::from_ref(&rest))?;
            }
            if rest.is_positive() && digit & 4 != 0 {
                let splits = (&rest / 2_u8).to_usize().unwrap_or(usize::MAX);
                let period = self.theorem.period.filter(|_| splits > MOST_SPLITS);
                let tried = period.map_or(splits, |period| splits.min(period.preperiod + period.length));
                is_whole &= tried == splits;
                (1..=tried).try_for_each(|smaller| leave(&[smaller.into(), &rest - smaller]))?;
            }
        }
        Ok(is_whole)
    }
}

fn action(heap: &BigInt, parts: &[BigInt]) -> Action {
    match parts {
        [_, _] => Action::Split(heap.clone(), parts.to_vec()),
        _ => Action::Change(parts.iter().sum::<BigInt>() - heap),
    }
}

fn replaced(game: &HeapGame, heaps: &[BigInt], index: usize, parts: &[BigInt]) -> Vec<BigInt> {
    let mut left = [&heaps[..index], parts, &heaps[index + 1..]].concat();
    if game.rules.splits() {
        left.sort();
    }
    left
}
