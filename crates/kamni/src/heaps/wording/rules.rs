//! The rules as they were understood, in plain words, so that a mistyped rule is caught by eye.

use super::cast::Case;
use super::conditions::Narrator;
use super::moves::bare_amount;
use crate::document::{Document, Language, Section};
use crate::heaps::game::Player;
use crate::heaps::rules::{NoRepeat, Op, Rules, Winner, WinnerRule};

pub(crate) fn restated(rules: &Rules, language: Language) -> Document {
    Narrator::new(rules, language).restate(0..rules.unknowns.len())
}

impl Narrator<'_> {
    /// A document that opens with the rules. `unknowns` are those to be introduced.
    pub fn restate(&self, unknowns: impl Iterator<Item = usize>) -> Document {
        let mut document = Document::default();
        let (first, second) = (self.cast.name(Player::First), self.cast.name(Player::Second));
        let mut opening = self.setting(unknowns);
        opening.push(say!(self.language, "rules-turns", first = first, second = second));
        document.section(Section::Rules, say!(self.language, "heading-rules"));
        let moves = self.moves();
        if let [only] = moves.as_slice() {
            opening.push(say!(self.language, "rules-one-move", move = only));
        } else {
            opening.push(say!(self.language, "rules-moves"));
            document.paragraph(std::mem::take(&mut opening).join(" "));
            document.list(moves);
        }
        document.paragraph([opening, self.closing()].concat().join(" "));
        document
    }

    /// The sentences about the start.
    pub fn setting(&self, unknowns: impl Iterator<Item = usize>) -> Vec<String> {
        let (language, rules) = (self.language, self.rules);
        let mut sentences: Vec<_> =
            self.start().into_iter().chain(unknowns.map(|index| self.unknown(index))).collect();
        if !rules.fixed.is_empty() {
            let values: Vec<_> =
                rules.fixed.iter().map(|(name, value)| format!("{name} = {value}")).collect();
            sentences.push(say!(language, "rules-fixed", values = values.join(", ")));
        }
        for counter in &rules.memory {
            let value = self.formula(&counter.initial, &[]);
            sentences.push(say!(language, "rules-counter", name = &counter.name, value = value));
        }
        sentences
    }

    fn start(&self) -> Option<String> {
        let sizes: Vec<_> = self.rules.start.iter().map(|heap| self.amount(heap, &[])).collect();
        let (language, count, list) = (self.language, sizes.len(), self.language.list_and(&sizes));
        let things = |n: &str| self.cast.things(n, Case::Nominative);
        Some(match sizes.as_slice() {
            [] => return None,
            _ if self.cast.is_number() => say!(language, "rules-numbers", count = count, sizes = list),
            [n] if self.is_exam => say!(language, "sheet-one-heap", things = things(n)),
            [n] => say!(language, "rules-one-heap", things = things(n)),
            [n, rest @ ..] if rest.iter().all(|other| other == n) => {
                let each = match n.as_str() {
                    "1" => {
                        let (gender, thing) = (self.cast.thing_gender(), self.cast.thing(Case::Dative));
                        say!(language, "one-thing-each", gender = gender, thing = thing)
                    }
                    _ => self.cast.things_each(n),
                };
                say!(language, "rules-equal-heaps", heaps = msg!("heap-count", count = count), each = each)
            }
            [one, other] => say!(language, "rules-two-heaps", one = things(one), other = things(other)),
            _ => say!(
                language,
                "rules-heaps",
                heaps = msg!("heap-count", count = count),
                things = things(&list)
            ),
        })
    }

    fn unknown(&self, index: usize) -> String {
        let unknown = &self.rules.unknowns[index];
        let values = self.values(&unknown.name, &unknown.values, &[]);
        match &unknown.condition {
            Some(condition) => say!(
                self.language,
                "rules-unknown-if",
                values = values,
                condition = self.formula(condition, &[])
            ),
            None => say!(self.language, "rules-unknown", values = values),
        }
    }

    /// The sentences about what is forbidden, the end and the winner.
    pub fn closing(&self) -> Vec<String> {
        let (language, rules) = (self.language, self.rules);
        let mut sentences = Vec::new();
        sentences.extend(
            rules
                .limit
                .as_ref()
                .map(|limit| say!(language, "rules-limit", condition = self.condition(limit, &[]))),
        );
        sentences.extend(
            rules.allows_negative.then(|| say!(language, "rules-negative", quantity = self.cast.quantity())),
        );
        sentences.extend(rules.no_repeat.map(|whose| match whose {
            NoRepeat::Opponent => say!(language, "rules-no-repeat-opponent"),
            NoRepeat::Own => say!(language, "rules-no-repeat-own"),
        }));
        match (&rules.end, &rules.winner) {
            (None, WinnerRule::Always(Winner::Last)) => sentences.push(say!(language, "rules-stuck-loses")),
            (end, winner) => {
                sentences.push(match end {
                    Some(end) => {
                        let stuck = if self.may_get_stuck() { "may" } else { "never" };
                        say!(language, "rules-end", condition = self.condition(end, &[]), stuck = stuck)
                    }
                    None => say!(language, "rules-end-no-move"),
                });
                sentences.push(sentence(&self.winner(winner)));
            }
        }
        sentences.extend(self.glossary());
        sentences
    }

    /// A player who may always add is never left without a move.
    fn may_get_stuck(&self) -> bool {
        let adds = |item| matches!(bare_amount(item), Some((Op::Add, _)));
        self.rules.limit.is_some() || self.rules.no_repeat.is_some() || !self.rules.moves.iter().any(adds)
    }

    fn winner(&self, rule: &WinnerRule) -> String {
        let language = self.language;
        match rule {
            WinnerRule::Always(Winner::Last) => say!(language, "winner-last"),
            WinnerRule::Always(Winner::Other) => say!(language, "winner-other"),
            WinnerRule::Always(Winner::Player(player)) => {
                say!(language, "winner-player", player = self.cast.name(*player))
            }
            WinnerRule::Always(Winner::Draw) => say!(language, "winner-draw"),
            WinnerRule::Choice(condition, cases) => {
                let [then, otherwise] = cases.each_ref().map(|case| self.winner(case));
                let then =
                    if matches!(cases[0], WinnerRule::Choice(..)) { format!("({then})") } else { then };
                say!(
                    language,
                    "winner-choice",
                    condition = self.condition(condition, &[]),
                    then = then,
                    otherwise = otherwise
                )
            }
        }
    }
}

/// `clause` with a capital and a full stop.
pub(crate) fn sentence(clause: &str) -> String {
    let mut letters = clause.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}
