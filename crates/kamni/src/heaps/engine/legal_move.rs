//! A move that play can go on from, and the perfect player's choice among such moves.

use std::cmp::Ordering;
use std::ops::ControlFlow;

use num_bigint::BigInt;

use super::action::Action;
use super::by_rule::Seen;
use super::choose::{Engine, Method, Want};
use super::position::{Position, big_heaps};
use super::theory::TheoremKind;
use crate::base::error::Result;
use crate::heaps::game::{Expansion, Outcome, State, Verdict, total};
use crate::heaps::rules::{Effect, HeapGame, Move, MoveItem, Values, Var};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LegalMove {
    pub action: Action,
    pub leaves: Position,
    pub(crate) state: State,
}

impl LegalMove {
    pub(crate) fn of(game: &HeapGame, state: &[i64], made: &Move) -> Self {
        Self {
            action: Action::of(game, state, made),
            leaves: Position::of(game, made.next),
            state: State::from_slice(made.next),
        }
    }
}

/// The smaller part, if `made` splits a heap in an octal game. Its item's next move makes that part 1 larger.
fn smaller_part(game: &HeapGame, made: &Move) -> Option<i64> {
    game.rules.octal.as_ref().and(made.values.first().copied())
}

/// 1 or -1, if the size that the item leaves changes by so much from one value of its range to the next.
fn size_step(item: &MoveItem) -> Option<i128> {
    let (Effect::AnyHeap(result), [each]) = (&item.effect, &item.loops[..]) else { return None };
    let step = i128::from(result.slope(Var::Loop(0))?);
    (matches!(each.values, Values::Range(..)) && step.abs() == 1).then_some(if item.is_take {
        -step
    } else {
        step
    })
}

/// In a range such as `take: 1..x`, passes over the moves after `made` until one leaves its heap, or the smaller
/// part of an octal split, at one of `sizes`.
fn skip_to(game: &HeapGame, made: &Move, sizes: impl IntoIterator<Item = i128>) {
    let (size, step) = match smaller_part(game, made) {
        Some(part) => (part, 1),
        None if made.values_left == 0 || game.rules.splits() => return,
        None => {
            let Some(step) = size_step(&game.rules.moves[made.item]) else { return };
            (game.heaps(made.next)[made.heap], step)
        }
    };
    let moves_between =
        sizes.into_iter().filter_map(|wanted| u64::try_from((wanted - i128::from(size)) * step - 1).ok());
    made.skipped.set(moves_between.fold(made.values_left, u64::min));
}

/// As [`Engine::verdict_with_moves`], but by a theorem, without lengths, where a search would be slow. It may
/// leave out moves that [`BestMove`] would not choose.
pub(crate) fn weigh_moves(
    engine: &mut Engine,
    state: &[i64],
    mut visit: impl FnMut(&HeapGame, &Move, Verdict),
) -> Result<(Verdict, Expansion)> {
    engine.by_best_method(&big_heaps(state), Want::Length, |engine, method| match method {
        Method::Rule => {
            let seen =
                engine.weigh_by_rule(state, &mut |made, verdict| visit(&engine.game, made, verdict))?;
            Ok((
                engine.verdict_by_rule(state),
                if let Seen::All(expansion) = seen { expansion } else { Expansion::Moves },
            ))
        }
        Method::Theorem => weigh_by_theorem(engine, state, &mut visit),
        Method::Search => engine.weigh_each_move(state, |engine, made, verdict| {
            visit(&engine.game, made, verdict);
            if engine.known(state).outcome() == Some(Outcome::Win) {
                engine.skip_moves_that_miss(state, made);
            }
        }),
    })
}

fn weigh_by_theorem(
    engine: &Engine,
    state: &[i64],
    visit: &mut impl FnMut(&HeapGame, &Move, Verdict),
) -> Result<(Verdict, Expansion)> {
    let (theory, heaps) = (engine.chosen_theory(), big_heaps(engine.game.heaps(state)));
    let nim_sum =
        i64::try_from(theory.theorem.nim_sum(&heaps)).expect("no value has more bits than its heap");
    let expansion = engine.game.moves(state, &engine.meter, |made| {
        let heap = engine.game.heaps(state)[made.heap];
        if matches!(theory.theorem.kind, TheoremKind::Nim | TheoremKind::MisereNim) {
            skip_to(&engine.game, made, [heap - 1, heap ^ nim_sum, 1, 0].map(i128::from));
        } else if let Some(part) = smaller_part(&engine.game, made) {
            // Of one item's splits, the best is the first or else the first that wins.
            let stones =
                i128::from(heap) + total(engine.game.heaps(made.next)) - total(engine.game.heaps(state));
            let target = theory.theorem.value(&heap.into()) ^ BigInt::from(nim_sum);
            let winning = (part == 1 && nim_sum != 0).then(|| theory.theorem.first_split(stones, &target));
            skip_to(&engine.game, made, winning.flatten());
        }
        visit(&engine.game, made, theory.verdict(&big_heaps(engine.game.heaps(made.next))));
        ControlFlow::Continue(())
    })?;
    Ok((theory.verdict(&heaps), expansion))
}

/// The fastest win, else a draw, else the slowest loss; among equals, the smallest position.
#[derive(Default)]
pub(crate) struct BestMove(Option<(LegalMove, Verdict)>);

impl BestMove {
    /// `verdict` is that of the position that `made` leaves.
    pub fn consider(&mut self, game: &HeapGame, state: &[i64], made: &Move, verdict: Verdict) {
        let is_better = self.0.as_ref().is_none_or(|(best, best_verdict)| {
            let by_size = game.heaps(made.next).cmp(game.heaps(&best.state));
            // A theorem gives no lengths, and its games shrink: the loser's best guess is to take least.
            let stalls = verdict.outcome() == Some(Outcome::Win) && verdict.plies().is_none();
            let by_total = if stalls {
                total(game.heaps(&best.state)).cmp(&total(game.heaps(made.next)))
            } else {
                Ordering::Equal
            };
            verdict.preference().cmp(&best_verdict.preference()).then(by_total).then(by_size).is_lt()
        });
        if is_better {
            self.0 = Some((LegalMove::of(game, state, made), verdict));
        }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.0.as_ref().map(|(_, verdict)| *verdict)
    }

    pub fn into_move(self) -> Option<LegalMove> {
        self.0.map(|(step, _)| step)
    }
}
