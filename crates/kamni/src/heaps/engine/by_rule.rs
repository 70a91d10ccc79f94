//! The moves from a position, judged by the game's rule.

use std::ops::ControlFlow;

use super::choices::Choices;
use super::choose::Engine;
use crate::base::budget::Lease;
use crate::base::error::{ErrorKind, Result};
use crate::heaps::game::{Expansion, Length, Outcome, Verdict};
use crate::heaps::rules::Move;

/// Where going through the moves takes more steps than this, the rule names those that matter.
const MOST_TRIED: u64 = 20_000;
const MOST_WINNING_LISTED: usize = 100;
const OTHERS_LISTED: usize = 3;

/// Which moves were visited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seen {
    All(Expansion),
    AllWinning,
    SomeWinning,
}

/// These are for a state for which the gate has chosen the rule.
impl Engine {
    pub fn verdict_by_rule(&self, state: &[i64]) -> Verdict {
        let expansion = self
            .game
            .moves(state, &self.meter.capped(OTHERS_LISTED as u64 * 100), |_| ControlFlow::Break(()));
        let length = if matches!(expansion, Ok(Expansion::Over(_))) {
            Length::Exactly(0)
        } else {
            self.chosen_rule().length(state)
        };
        Verdict::decided(self.chosen_rule().outcome(state), length)
    }

    /// Visits moves, some maybe twice, with the verdicts of the positions that they leave: one that wins if any does,
    /// and else one at least if there is any.
    pub fn weigh_by_rule(&self, state: &[i64], visit: &mut dyn FnMut(&Move, Verdict)) -> Result<Seen> {
        let (game, rule) = (&self.game, self.chosen_rule());
        let mut weigh = |made: &Move| visit(made, self.verdict_by_rule(made.next));
        let is_few = match game.moves(state, &self.meter.capped(MOST_TRIED), |_| ControlFlow::Continue(())) {
            Err(error) if error.kind() != ErrorKind::Limit => return Err(error),
            tried => tried.is_ok(),
        };
        let mut count = 0;
        let first_moves = game.moves(state, &self.meter.capped(MOST_TRIED), |made| {
            weigh(made);
            count += 1;
            if is_few || count < OTHERS_LISTED { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        if is_few {
            return first_moves.map(Seen::All);
        }
        let (mut listed, mut is_all) = (Vec::new(), true);
        if rule.outcome(state) == Outcome::Win {
            (listed, is_all) = rule.moves(state, Outcome::Loss, MOST_WINNING_LISTED, &self.meter)?;
        } else if count == 0 {
            listed = rule.moves(state, Outcome::Win, OTHERS_LISTED, &self.meter)?.0;
        }
        if listed.is_empty() && count == 0 {
            return if is_all {
                Ok(Seen::All(Expansion::Over(rule.outcome(state))))
            } else {
                first_moves.map(Seen::All)
            };
        }
        listed.iter().try_for_each(|heaps| game.moves_to(state, heaps, &self.meter, &mut weigh))?;
        Ok(if is_all { Seen::AllWinning } else { Seen::SomeWinning })
    }

    /// The verdict, the moves, and whether play has stopped.
    pub fn choices_by_rule(&self, state: &[i64]) -> Result<(Verdict, Choices, bool)> {
        let (mut choices, mut lease, mut fits) = (Choices::default(), Lease::new(&self.meter), Ok(()));
        let seen = self.weigh_by_rule(state, &mut |made, verdict| {
            if fits.is_ok() {
                fits = choices.add((&self.game, state), made, verdict, &mut lease);
            }
        })?;
        fits?;
        choices.winning.sort();
        choices.left_out += u64::from(!matches!(seen, Seen::All(_)));
        choices.some_overflow = seen == Seen::All(Expansion::Overflowing);
        choices.too_many_win = seen == Seen::SomeWinning;
        let is_over = matches!(seen, Seen::All(Expansion::Over(_)));
        let length = if is_over { Length::Exactly(0) } else { self.chosen_rule().length(state) };
        Ok((Verdict::decided(self.chosen_rule().outcome(state), length), choices, is_over))
    }
}
