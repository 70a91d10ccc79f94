//! A move that play can go on from, and the perfect player's choice among such moves.

use std::cmp::Ordering;
use std::ops::ControlFlow;

use super::judge::{Judge, widen};
use super::theory::{TheoremKind, size_step};
use super::{Action, Position};
use crate::error::Result;
use crate::game::{Expansion, Outcome, State, Verdict};
use crate::rules::{HeapGame, Move};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LegalMove {
    pub action: Action,
    pub leaves: Position,
    pub(super) state: State,
}

impl LegalMove {
    pub(super) fn of(game: &HeapGame, state: &[i64], made: &Move) -> Self {
        Self {
            action: Action::of(game, state, made),
            leaves: Position::of(game, made.next),
            state: State::from_slice(made.next),
        }
    }
}

/// In a range such as `take: 1..x`, passes over the moves after `made` until one leaves its heap at one of `sizes`.
pub(super) fn skip_to(game: &HeapGame, made: &Move, sizes: impl IntoIterator<Item = i128>) {
    let is_in_range = made.values_left > 0 && !game.rules.splits();
    let Some(step) = is_in_range.then(|| size_step(&game.rules.moves[made.item])).flatten() else { return };
    let size = i128::from(game.heaps(made.next)[made.heap]);
    let moves_between = sizes.into_iter().filter_map(|wanted| u64::try_from((wanted - size) * step - 1).ok());
    made.skipped.set(moves_between.fold(made.values_left, u64::min));
}

/// As [`Judge::verdict_with_moves`], but by a theorem, without lengths, where a search would be slow. It may then
/// leave out moves that [`BestMove`] would not choose.
pub(super) fn weigh_moves(
    judge: &mut Judge,
    state: &[i64],
    mut visit: impl FnMut(&HeapGame, &Move, Verdict),
) -> Result<(Verdict, Expansion)> {
    let heaps = widen(judge.game.heaps(state));
    let is_slow = !judge.known(state).is_final()
        && judge.theory.as_ref().is_some_and(|theory| !theory.is_search_quick(&judge.game, &heaps));
    let is_settled = is_slow && judge.outcome_by_theory(&heaps)?.is_some();
    let Some(theory) = judge.theory.as_ref().filter(|_| is_settled) else {
        return judge.verdict_with_moves(state, visit);
    };
    let nim_sum = judge.game.heaps(state).iter().fold(0, |sum, heap| sum ^ heap);
    let expansion = judge.game.moves(state, &judge.meter, |made| {
        if matches!(theory.theorem.kind, TheoremKind::Nim | TheoremKind::MisereNim) {
            let heap = judge.game.heaps(state)[made.heap];
            skip_to(&judge.game, made, [heap - 1, heap ^ nim_sum, 1, 0].map(i128::from));
        }
        visit(&judge.game, made, theory.verdict(&widen(judge.game.heaps(made.next))));
        ControlFlow::Continue(())
    })?;
    Ok((theory.verdict(&heaps), expansion))
}

/// The fastest win, else a draw, else the slowest loss; among equals, the smallest position.
#[derive(Default)]
pub(super) struct BestMove(Option<(LegalMove, Verdict)>);

impl BestMove {
    /// `verdict` is that of the position that `made` leaves.
    pub fn consider(&mut self, game: &HeapGame, state: &[i64], made: &Move, verdict: Verdict) {
        let is_better = self.0.as_ref().is_none_or(|(best, best_verdict)| {
            let by_size = game.heaps(made.next).cmp(game.heaps(&best.state));
            // A theorem gives no lengths, and its games shrink: the loser's best guess is to take least.
            let stalls = verdict.outcome() == Some(Outcome::Win) && verdict.plies().is_none();
            let total = |state| game.heaps(state).iter().map(|&heap| i128::from(heap)).sum::<i128>();
            let by_total = if stalls { total(&best.state).cmp(&total(made.next)) } else { Ordering::Equal };
            verdict.appeal().cmp(&best_verdict.appeal()).then(by_total).then(by_size).is_lt()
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
