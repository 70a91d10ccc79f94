//! The rules as they were understood, in plain words, so that a mistyped rule is caught by eye.

use super::conditions::Narrator;
use crate::document::{Document, Language, Section};
use crate::heaps::game::Player;
use crate::heaps::rules::{NoRepeat, Rules, Winner, WinnerRule};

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
        document.paragraph(opening.join(" "));
        document.list(self.moves());
        document.paragraph(self.closing().join(" "));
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
        Some(match sizes.as_slice() {
            [] => return None,
            [n] if self.is_exam => say!(self.language, "sheet-one-heap", n = n),
            [one, other] if self.is_exam => {
                say!(
                    self.language,
                    "sheet-two-heaps",
                    one = msg!("stones", n = one),
                    other = msg!("stones", n = other)
                )
            }
            [n] => say!(self.language, "rules-one-heap", n = n),
            [.., n] => say!(
                self.language,
                "rules-heaps",
                count = sizes.len(),
                sizes = self.language.list_and(&sizes),
                n = n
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
        sentences.extend(rules.allows_negative.then(|| say!(language, "rules-negative")));
        sentences.extend(rules.no_repeat.map(|whose| match whose {
            NoRepeat::Opponent => say!(language, "rules-no-repeat-opponent"),
            NoRepeat::Own => say!(language, "rules-no-repeat-own"),
        }));
        sentences.push(match &rules.end {
            Some(end) => say!(language, "rules-end", condition = self.condition(end, &[])),
            None => say!(language, "rules-end-no-move"),
        });
        sentences.push(sentence(&self.winner(&rules.winner)));
        sentences.extend(self.glossary());
        sentences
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
