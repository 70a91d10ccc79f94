//! Splitting games whose length no move changes: each move adds a heap and keeps the stones, and every heap of two
//! stones or more can be split.

use std::collections::BTreeSet;

use kamni_prover::{Arena, Game, Op, Term};
use num_bigint::BigUint;

use super::Listed;
use super::automatic::attempt;
use super::translate::translate;
use crate::base::budget::Meter;
use crate::base::error::Result;
use crate::heaps::game::{Outcome, State};
use crate::heaps::rules::{Effect, Expr, Feature, HeapGame, Var};

const SUPPORTED: &[Feature] = &[Feature::Split, Feature::Guard, Feature::Loop, Feature::Misere];

#[derive(Debug)]
pub(crate) struct Counting {
    pub is_misere: bool,
    /// A move leads from `(heap, 0)` to the heap's two parts.
    splits: Arena,
}

pub(super) fn moves_left(heaps: &[i64]) -> u128 {
    heaps.iter().map(|&heap| u128::from(heap.unsigned_abs().saturating_sub(1))).sum()
}

impl Counting {
    pub(super) fn find(game: &HeapGame, meter: &Meter) -> Result<Option<Self>> {
        let Some(splits) = splits_of_one_heap(game) else { return Ok(None) };
        let found = attempt(meter, |effort| {
            let splits = Arena::new(splits, effort)?;
            let large = splits.set(&(Term::Var(0).with(Op::Ge, 2) & Term::Var(1).with(Op::Eq, 0)), effort)?;
            let stuck = large.without(&splits.predecessors(&splits.domain, effort)?, effort)?;
            let is_misere = game.features.has(Feature::Misere);
            Ok((splits.is_exact() && stuck.is_empty()).then_some(Self { is_misere, splits }))
        });
        Ok(found?.ok().flatten())
    }

    pub(super) fn outcome(&self, heaps: &[i64]) -> Outcome {
        if (moves_left(heaps) % 2 == 1) == self.is_misere { Outcome::Loss } else { Outcome::Win }
    }

    /// Every move leaves the same outcome.
    pub(super) fn moves(
        &self,
        heaps: &[i64],
        outcome: Outcome,
        most: usize,
        meter: &Meter,
    ) -> Result<Listed> {
        let (mut left, mut is_all) = (BTreeSet::new(), true);
        for (index, heap) in heaps.iter().enumerate().filter(|_| self.outcome(heaps) != outcome) {
            if left.len() > most {
                break;
            }
            let parts = attempt(meter, |effort| {
                let parts = self.splits.successors(&[heap.unsigned_abs().into(), BigUint::ZERO], effort)?;
                parts.members(2, (i64::BITS - heap.leading_zeros()) as usize, 2 * most + 1, effort)
            });
            let parts = parts?.map_err(super::unlisted)?;
            is_all &= parts.len() <= 2 * most;
            for parts in parts {
                let mut next: State = heaps[..index].iter().chain(&heaps[index + 1..]).copied().collect();
                next.extend(parts.iter().map(|part| i64::try_from(part).expect("a part is below its heap")));
                next.sort_unstable();
                left.insert(next);
            }
        }
        is_all &= left.len() <= most;
        Ok((left.into_iter().take(most).collect(), is_all))
    }
}

/// The game of [`Counting::splits`], which claims that each split keeps the stones.
fn splits_of_one_heap(game: &HeapGame) -> Option<Game> {
    let mut rules = game.rules.clone();
    if !game.features.are_within(SUPPORTED) || rules.octal.is_some() {
        return None;
    }
    rules.start = vec![Expr::Const(0); 2];
    for item in &mut rules.moves {
        let (Effect::Split(parts), false) = (&item.effect, item.is_take) else { return None };
        item.effect = Effect::EveryHeap(parts.to_vec());
        item.expressions_mut()
            .into_iter()
            .for_each(|expr| expr.replace(&|var| var == Var::Own, Var::Heap(0)));
    }
    let mut splits = translate(&rules.bind(&[]))?;
    splits.end = Term::Var(1).with(Op::Ne, 0);
    for made in &mut splits.moves {
        let [left, right] = [0, 1].map(|part| made.next[part].clone());
        let are_at_least = |least: i64| left.clone().with(Op::Ge, least) & right.clone().with(Op::Ge, least);
        let keeps_stones = (left.clone() + right.clone()).with(Op::Eq, Term::Var(0));
        made.assumed = made.assumed.clone() & (made.guard.clone() & are_at_least(0)).implies(keeps_stones);
        // With an empty part the heaps stay as they were, which is no move.
        made.guard = made.guard.clone() & are_at_least(1);
    }
    Some(splits)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::heaps::engine::rule::tests::checked_rule;
    use crate::heaps::testing::{meter, rules, solve};

    const ANY_SPLIT: &str = "move: split(k, x-k) for k in 1..x-1";

    #[test]
    fn counts_agree_with_the_search() {
        for text in [
            ANY_SPLIT,
            "move: split(x//2, (x+1)//2) if x > 1\nwinner: other",
            "move: split(x-k, k) for k in 1..x//2",
        ] {
            assert!(checked_rule(text, (0..30).map(|n| vec![n / 6 + 1, n % 6 + 1])).is_some(), "{text}");
        }
    }

    #[test]
    fn games_of_varying_length_are_not_counted() {
        for rest in [" if 2*k != x", " if x != 10**6", ", split(1, x-2) if x == 10**6", ", -1"] {
            let game = rules(&format!("{ANY_SPLIT}{rest}")).bind(&[]);
            assert!(Counting::find(&game, &meter()).unwrap().is_none(), "{rest}");
        }
    }

    #[test]
    fn a_huge_start_has_its_length_and_first_moves() {
        let solution = solve(&rules(&format!("heaps: 10**6, 10**9, 10\n{ANY_SPLIT}")), "", &meter()).unwrap();
        assert_eq!((solution.outcome, solution.verdict.plies()), (Outcome::Win, Some(1_001_000_007)));
        assert!(!solution.is_complete() && !solution.winning_heaps().is_empty());
    }
}
