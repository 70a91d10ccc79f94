//! Why an answer is wrong, in words.

use super::facts::{Fact, Line};
use super::objection::Objection;
use crate::heaps::ask;
use crate::heaps::game::Player;
use crate::heaps::rules::{Claim, Pick, Question};
use crate::heaps::wording::conditions::Narrator;
use crate::heaps::wording::rules::sentence;

/// A longer list of values would not be read.
const LONGEST_TALLY: usize = 200;

impl Narrator<'_> {
    /// A problem that asks who wins has no question.
    pub fn objections(&self, objections: &[Objection], question: Option<&Question>) -> Vec<String> {
        let language = self.language;
        let pick = match question.map(|question| question.pick) {
            Some(Pick::Least(_)) => "least",
            Some(Pick::Greatest(_)) => "greatest",
            Some(Pick::Sum) => "sum",
            Some(Pick::Product) => "product",
            _ => "other",
        };
        let told = |facts: &[Fact]| facts.iter().map(|fact| self.fact(fact)).collect::<Vec<_>>().join("; ");
        let words = |objection: &Objection| match objection {
            Objection::OutOfRange(start) => say!(language, "objection-out-of-range", start = start),
            Objection::Ended(start) => say!(language, "objection-ended", start = start),
            Objection::Fails(start, facts) => {
                say!(language, "objection-fails", start = start, facts = told(facts))
            }
            Objection::NoSuchValue(value) => say!(language, "objection-no-such-value", value = value),
            Objection::NotExtreme(value) => {
                say!(language, "objection-not-extreme", value = value, pick = pick)
            }
            Objection::Missed(start, facts) => {
                say!(language, "objection-missed", start = start, facts = told(facts))
            }
            Objection::Tally(reply) if reply.values.is_empty() => say!(language, "objection-none-fit"),
            Objection::Tally(reply) => {
                let mut shown = reply.clone();
                shown.values.truncate(LONGEST_TALLY);
                let values = ask::abridged::values(&shown)
                    + if reply.values.len() > LONGEST_TALLY { ", …" } else { "" };
                say!(language, "objection-tally", values = values, pick = pick)
            }
            Objection::TruthFrom(start, facts) => {
                say!(language, "objection-from", start = start, facts = told(facts))
            }
            Objection::Truth(facts) => sentence(&told(facts)),
        };
        objections.iter().map(words).collect()
    }

    fn fact(&self, fact: &Fact) -> String {
        let (language, cast) = (self.language, &self.cast);
        let (claim, evidence) = match fact {
            Fact::Draw => (say!(language, "claim-draw"), None),
            Fact::Plain { test, holds: true } => (self.formula(test, &[]), None),
            Fact::Plain { test, .. } => (say!(language, "claim-not", claim = self.formula(test, &[])), None),
            Fact::Possible { player, claim, turn, holds, game } => {
                let (name, timing) =
                    (cast.name(*player), if *claim == Claim::CanWinIn { "on" } else { "by" });
                let moves = (0..)
                    .zip(game)
                    .map(|(ply, step)| format!("{} {}", cast.name(Player::after(ply)), self.step(step)));
                let claim = match holds {
                    true => say!(language, "fact-possible", player = name, n = turn, timing = timing),
                    false => say!(language, "fact-impossible", player = name, n = turn, timing = timing),
                };
                (claim, (!game.is_empty()).then(|| moves.collect::<Vec<_>>().join(", ")))
            }
            Fact::Forced { player, turn, holds, is_too_soon, lines, has_more_lines } => {
                let (name, of) = (cast.name(*player), cast.of(*player));
                let claim = match (turn, holds) {
                    (None, true) => say!(language, "claim-wins", player = name, of = of),
                    (None, false) => say!(language, "fact-no-strategy", player = name, of = of),
                    (Some(n), true) if *is_too_soon => say!(language, "fact-too-soon", player = name, n = n),
                    (Some(n), true) => say!(language, "fact-forced", player = name, n = n),
                    (Some(n), false) => say!(language, "fact-not-forced", player = name, n = n),
                };
                let is_one_move = *holds == (*player == Player::First);
                let lines = lines.iter().map(|line| self.line(line, is_one_move));
                let lines: Vec<_> =
                    lines.chain(has_more_lines.then(|| say!(language, "fact-and-so-on"))).collect();
                (claim, (!lines.is_empty()).then(|| lines.join("; ")))
            }
        };
        [claim].into_iter().chain(evidence).collect::<Vec<_>>().join(": ")
    }

    fn line(&self, Line { steps, ends_game }: &Line, is_one_move: bool) -> String {
        let (language, made) = (self.language, self.step(&steps[0]));
        let ends = if *ends_game { "yes" } else { "no" };
        match steps.get(1) {
            Some(reply) => {
                let player = self.cast.name(Player::Second);
                say!(
                    language,
                    "fact-reply",
                    made = made,
                    player = player,
                    reply = self.step(reply),
                    ends = ends
                )
            }
            None if is_one_move => {
                say!(language, "fact-move", player = self.cast.name(Player::First), made = made, ends = ends)
            }
            None => say!(language, "fact-losing-move", made = made, of = self.cast.of(Player::First)),
        }
    }
}
