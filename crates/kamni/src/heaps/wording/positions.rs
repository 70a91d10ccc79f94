//! Positions, moves and verdicts in the few words of a table's cell.

use num_bigint::BigInt;
use num_traits::Signed;

use super::conditions::Narrator;
use super::spelling::spelt;
use crate::heaps::engine::action::Action;
use crate::heaps::engine::position::Position;
use crate::heaps::game::{Length, Player, Verdict, winner_name};
use crate::heaps::rules::model::MoveItem;
use crate::heaps::rules::syntax::words::Word;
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
            Action::Each(actions) => {
                Position::text(&Vec::from_iter(actions.iter().map(|one| self.action(one))))
            }
            // It has no arrow of its own, since `→` and a position often follow.
            Action::Split(heap, parts) => {
                let taken = heap - parts.iter().sum::<BigInt>();
                let whole = if taken.is_positive() { format!("{heap}−{taken}") } else { heap.to_string() };
                let parts: Vec<_> = parts.iter().map(BigInt::to_string).collect();
                format!("{whole} = {}", if parts.is_empty() { "0".to_owned() } else { parts.join("+") })
            }
        }
    }

    /// «Выигрывает Ваня (второй игрок).», or «Выигрывает второй игрок.» where that is all his name.
    pub fn announce(&self, winner: Player) -> String {
        let (player, side) = (self.cast.name(winner), winner_name(Some(winner)));
        let word = if winner == Player::First { Word::First } else { Word::Second };
        match player.split(' ').next().and_then(Word::read) == Some(word) {
            true => say!(self.language, "side-wins", side = side),
            false => say!(self.language, "answer-wins", player = player, side = side),
        }
    }

    /// Who wins and in how many more moves of their own, from a position at which `to_move` is to move.
    pub fn verdict(&self, verdict: Verdict, to_move: Player) -> String {
        self.verdict_counted(verdict, to_move, None)
    }

    /// «Ваня выигрывает своим пятым ходом», where the players have made `plies` moves between them already.
    pub fn verdict_after(&self, plies: usize, verdict: Verdict, to_move: Player) -> String {
        self.verdict_counted(verdict, to_move, Some(plies as u64))
    }

    fn verdict_counted(&self, verdict: Verdict, to_move: Player, made: Option<u64>) -> String {
        let language = self.language;
        let Some(winner) = verdict.outcome().and_then(|outcome| outcome.winner(to_move)) else {
            return match verdict {
                Verdict::Draw => say!(language, "verdict-draw"),
                _ => say!(language, "verdict-unsettled"),
            };
        };
        let (player, other) = (self.cast.name(winner), self.cast.name(winner.other()));
        match verdict.length() {
            Some(Length::Exactly(0)) => say!(language, "verdict-over", player = player),
            Some(Length::Exactly(plies)) => {
                let last = if (plies % 2 == 1) == (winner == to_move) { "winner" } else { "loser" };
                let n = (plies + made.unwrap_or(0)).div_ceil(2);
                match made {
                    Some(_) => {
                        let nth = msg!("own-move-number", n = n);
                        say!(
                            language,
                            "verdict-wins-on",
                            last = last,
                            player = player,
                            other = other,
                            nth = nth
                        )
                    }
                    None => {
                        say!(language, "verdict-wins", last = last, player = player, other = other, n = n)
                    }
                }
            }
            Some(Length::AtMost(n)) => say!(language, "verdict-wins-at-most", player = player, n = n),
            _ => say!(language, "verdict-wins-untimed", player = player),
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
        let text = |item: usize| match &self.rules.moves[item] {
            MoveItem { effect: Effect::Pass, .. } => self.action(&Action::Pass),
            other => spelt(other.span.text(), language),
        };
        let mut parts: Vec<_> = context
            .turn
            .map(|turn| say!(language, "context-turn", of = self.cast.of(turn)))
            .into_iter()
            .collect();
        parts.extend(context.prev.map(|prev| spelt(&format!("prev = {prev}"), language)));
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
