//! A question in words.

use super::conditions::Narrator;
use super::rules::sentence;
use crate::heaps::engine::position::Position;
use crate::heaps::game::Player;
use crate::heaps::rules::{Claim, Condition, Expr, Pick, Question, Winner, WinnerRule};

impl Narrator<'_> {
    pub fn question(&self, question: &Question) -> String {
        let sought = self.sought(question);
        match question.is_descending {
            true => sentence(&say!(self.language, "pick-descending", sought = sought)),
            false if question.pick == Pick::Winner => format!("{}?", sentence(&sought).trim_end_matches('.')),
            false => sentence(&sought),
        }
    }

    /// `the least value of S for which …`
    pub fn sought(&self, question: &Question) -> String {
        let language = self.language;
        let what =
            Position::text(&question.what.iter().map(|expr| self.formula(expr, &[])).collect::<Vec<_>>());
        let condition = self.claims(&question.condition);
        match question.pick {
            Pick::All => say!(language, "pick-all", what = what, condition = condition),
            Pick::Count => say!(language, "pick-count", what = what, condition = condition),
            Pick::Sum if self.is_exam => say!(language, "sheet-pick-sum", what = what, condition = condition),
            Pick::Sum => say!(language, "pick-sum", what = what, condition = condition),
            Pick::Product => say!(language, "pick-product", what = what, condition = condition),
            Pick::Winner if question.starts.is_empty() => say!(language, "pick-winner"),
            Pick::Winner => {
                let start = |heaps: &Vec<Expr>| {
                    Position::text(&heaps.iter().map(|heap| self.formula(heap, &[])).collect::<Vec<_>>())
                };
                let starts: Vec<_> = question.starts.iter().map(start).collect();
                say!(language, "pick-winner-from", n = starts.len(), starts = language.list_and(&starts))
            }
            Pick::Least(n) => say!(language, "pick-least", n = n, what = what, condition = condition),
            Pick::Greatest(n) => say!(language, "pick-greatest", n = n, what = what, condition = condition),
            Pick::Ends => say!(language, "pick-ends", what = what, condition = condition),
        }
    }

    fn claims(&self, condition: &Condition) -> String {
        let language = self.language;
        let part = |inner: &Condition| {
            let is_compound = matches!(inner, Condition::And(_) | Condition::Or(_) | Condition::Not(_));
            let text = self.claims(inner);
            if is_compound && std::mem::discriminant(inner) != std::mem::discriminant(condition) {
                format!("({text})")
            } else {
                text
            }
        };
        match condition {
            Condition::Plain(expr) => self.formula(expr, &[]),
            Condition::Draw => say!(language, "claim-draw"),
            Condition::Not(inner) => say!(language, "claim-not", claim = part(inner)),
            Condition::And(parts) => language.list_and(&parts.each_ref().map(part)),
            Condition::Or(parts) => language.list_or(&parts.each_ref().map(part)),
            Condition::Term(player, claim, turn) => self.term(*player, *claim, &self.amount(turn, &[])),
        }
    }

    pub fn term(&self, player: Player, claim: Claim, n: &str) -> String {
        let language = self.language;
        let (name, of, other_of) =
            (self.cast.name(player), self.cast.of(player), self.cast.of(player.other()));
        match claim {
            Claim::Wins => say!(language, "claim-wins", player = name, of = of),
            Claim::WinsIn | Claim::WinsWithin if n == "1" && player == Player::First => {
                say!(language, "claim-wins-at-once", player = name)
            }
            Claim::WinsIn | Claim::WinsWithin if n == "1" => {
                say!(language, "claim-wins-in-one", player = name, other_of = other_of)
            }
            Claim::WinsIn if self.is_exam => {
                say!(language, "sheet-wins-in", player = name, of = of, other_of = other_of, n = n)
            }
            Claim::CanWinIn if self.is_exam => {
                let claim = say!(
                    language,
                    "sheet-can-win-in",
                    player = name,
                    other = self.cast.name(player.other()),
                    n = n
                );
                let may_lose_by_moving = !matches!(self.rules.winner, WinnerRule::Always(Winner::Last));
                match may_lose_by_moving && (player, n) != (Player::First, "1") {
                    true => say!(language, "sheet-or-just-before", claim = claim, other_of = other_of),
                    false => claim,
                }
            }
            Claim::WinsWithin => {
                say!(language, "claim-wins-within", player = name, other_of = other_of, n = n)
            }
            Claim::WinsIn => say!(language, "claim-wins-in", player = name, other_of = other_of, n = n),
            Claim::CanWinIn | Claim::CanWinWithin if n == "1" && player == Player::First => {
                say!(language, "claim-wins-at-once", player = name)
            }
            Claim::CanWinIn => {
                let nth = say!(language, "own-move-number", n = n);
                say!(language, "claim-can-win-in", player = name, other_of = other_of, n = n, nth = nth)
            }
            Claim::CanWinWithin => {
                say!(language, "claim-can-win-within", player = name, other_of = other_of, n = n)
            }
        }
    }
}
