//! Positions, moves and verdicts in the few words of a table's cell.

use num_bigint::BigInt;
use num_traits::Signed;

use super::conditions::Narrator;
use crate::heaps::engine::action::Action;
use crate::heaps::engine::position::Position;
use crate::heaps::game::{Length, Player, Verdict};
use crate::heaps::rules::{Context, Effect, Var};

impl Narrator<'_> {
    pub fn action(&self, action: &Action) -> String {
        let signed = |change: &BigInt| match change {
            _ if change.is_negative() => format!("−{}", change.abs()),
            _ if change.is_positive() => format!("+{change}"),
            _ => "0".to_owned(),
        };
        match action {
            Action::Pass => say!(self.language, "action-pass"),
            Action::Change(change) => signed(change),
            Action::Times(factor) => format!("×{factor}"),
            Action::Divide(divisor) => format!("÷{divisor}"),
            Action::Changes(changes) => Position::text(&changes.iter().map(signed).collect::<Vec<_>>()),
            Action::Split(heap, parts) => format!("{heap} → {}", Position::text(parts)),
        }
    }

    /// As `action`, but with no arrow of its own, to stand before `→` and a position.
    pub fn brief_action(&self, action: &Action) -> String {
        let Action::Split(heap, parts) = action else { return self.action(action) };
        let taken = heap - parts.iter().sum::<BigInt>();
        let whole = if taken.is_positive() { format!("{heap}−{taken}") } else { heap.to_string() };
        let parts: Vec<_> = parts.iter().map(BigInt::to_string).collect();
        format!("{whole} = {}", if parts.is_empty() { "0".to_owned() } else { parts.join("+") })
    }

    /// Who wins and how soon, from a position at which `to_move` is to move.
    pub fn verdict(&self, verdict: Verdict, to_move: Player) -> String {
        let language = self.language;
        let winner = verdict
            .outcome()
            .and_then(|outcome| outcome.winner(to_move))
            .map(|winner| self.cast.name(winner));
        match (winner, verdict.length()) {
            (Some(player), Some(Length::Exactly(0))) => say!(language, "verdict-over", player = player),
            (Some(player), Some(Length::Exactly(n))) => {
                say!(language, "verdict-wins", player = player, n = n)
            }
            (Some(player), Some(Length::AtMost(n))) => {
                say!(language, "verdict-wins-at-most", player = player, n = n)
            }
            (Some(player), Some(Length::Unknown)) => say!(language, "verdict-wins-untimed", player = player),
            _ if verdict == Verdict::Draw => say!(language, "verdict-draw"),
            _ => say!(language, "verdict-unsettled"),
        }
    }

    /// The heaps, and whatever else the position holds.
    pub fn position(&self, position: &Position) -> String {
        match self.context(&position.context) {
            context if context.is_empty() => Position::text(&position.heaps),
            context => format!("{} [{context}]", Position::text(&position.heaps)),
        }
    }

    /// All that a position holds besides its heaps.
    pub fn context(&self, context: &Context) -> String {
        let language = self.language;
        let text = |item: usize| self.rules.moves[item].span.text().to_owned();
        let mut parts: Vec<_> = context
            .turn
            .map(|turn| say!(language, "context-turn", of = self.cast.of(turn)))
            .into_iter()
            .collect();
        parts.extend(context.prev.map(|prev| format!("prev = {prev}")));
        parts.extend(
            self.rules
                .memory
                .iter()
                .zip(&context.memory)
                .map(|(counter, value)| format!("{} = {value}", counter.name)),
        );
        for (whose, (barred, used_up)) in
            ["mover", "opponent"].into_iter().zip(context.barred.iter().zip(&context.used_up))
        {
            if let Some((item, values)) = barred {
                let made = &self.rules.moves[*item];
                let named =
                    made.loops.iter().zip(values).map(|(each, value)| format!("{} = {value}", each.name));
                let shown = match (&made.effect, values.as_slice()) {
                    (Effect::AnyHeap(amount), [value]) if made.is_take && amount.is(Var::Loop(0)) => {
                        format!("−{value}")
                    }
                    _ => [text(*item)].into_iter().chain(named).collect::<Vec<_>>().join(", "),
                };
                parts.push(say!(language, "context-barred", whose = whose, move = shown));
            }
            if !used_up.is_empty() {
                let moves: Vec<_> = used_up.iter().copied().map(text).collect();
                parts.push(say!(language, "context-used", whose = whose, moves = moves.join(", ")));
            }
        }
        parts.join("; ")
    }
}

/// Up to `most` items, and an ellipsis if there are more.
pub(crate) fn some_of(items: impl Iterator<Item = String>, most: usize) -> String {
    let shown = items
        .take(most + 1)
        .enumerate()
        .map(|(index, item)| if index < most { item } else { "…".to_owned() });
    shown.collect::<Vec<_>>().join(", ")
}
