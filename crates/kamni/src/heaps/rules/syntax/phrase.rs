//! Everyday phrases, which the parser takes only where the language's own words would not fit.

use super::parser::Parser;
use super::token::{Kind, Symbol};
use super::tree::{Node, Syntax};
use super::words::{fold, spells};
use crate::base::error::Result;
use crate::heaps::rules::expr::Op;

const CARDINALS: [&str; 6] = [
    "one|один|одно",
    "two|два|две|двух",
    "three|три|трех",
    "four|четыре|четырех",
    "five|пять|пяти",
    "six|шесть|шести",
];
const ORDINALS: [&str; 6] = [
    "first|первым|первого|первом",
    "second|вторым|второго|втором",
    "third|третьим|третьего|третьем",
    "fourth|четвертым|четвертого|четвертом",
    "fifth|пятым|пятого|пятом",
    "sixth|шестым|шестого|шестом",
];

impl Parser {
    /// Takes the first of `phrases` that comes next, whatever commas stand before its words. In a phrase, `a|b` is
    /// either word, `stem*` has any ending, and `word?` may be missing.
    pub fn eat_phrase(&mut self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| {
            let eat = |parser: &mut Self| {
                let mut words = phrase.split(' ');
                words
                    .all(|word| parser.eat_one(word.trim_end_matches('?')) || word.ends_with('?'))
                    .then_some(())
            };
            self.attempt(eat).is_some()
        })
    }

    fn eat_one(&mut self, choices: &str) -> bool {
        let comma = usize::from(self.peek().kind == Kind::Symbol(Symbol::Comma));
        let typed = self.ahead(comma).span.text();
        let (choices, folded) = (Vec::from_iter(choices.split('|')), fold(typed));
        let mut stems = choices.iter().filter_map(|choice| choice.strip_suffix('*'));
        let found = stems.any(|stem| folded.starts_with(stem)) || spells(typed, &choices);
        self.at += if found { comma + 1 } else { 0 };
        found
    }

    /// Goes back to where it was if `read` finds nothing.
    pub(super) fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let before = self.at;
        read(self).or_else(|| {
            self.at = before;
            None
        })
    }

    /// `two`.
    pub(super) fn cardinal(&mut self) -> Option<usize> {
        CARDINALS.iter().position(|words| self.eat_one(words)).map(|at| at + 1)
    }

    /// `second`, `2nd`, `2-м`.
    pub(super) fn ordinal(&mut self) -> Option<usize> {
        let in_digits = |parser: &mut Self| {
            let number = parser.advance().span.text().parse().ok()?;
            parser.eat(Symbol::Operator(Op::Sub));
            parser.eat_one("st|nd|rd|th|м|ым|им|го|ого").then_some(number)
        };
        ORDINALS
            .iter()
            .position(|words| self.eat_one(words))
            .map(|at| at + 1)
            .or_else(|| self.attempt(in_digits))
    }

    /// A number that the words just read stand for.
    pub(super) fn implied(&self, number: usize) -> Result<Syntax> {
        Syntax::new(Node::Number(number.into()), self.tokens[self.at.saturating_sub(1)].span.clone())
    }

    /// Arithmetic, or a number in words.
    pub(super) fn amount(&mut self) -> Result<Syntax> {
        match self.cardinal() {
            Some(number) => self.implied(number),
            None => self.arithmetic(),
        }
    }

    /// `from 1 to 3`, if that comes next.
    pub(super) fn bounds_in_words(&mut self) -> Result<Option<(Syntax, Syntax)>> {
        let before = self.at;
        // A counter may be called `from`.
        if self.eat_one("from|от")
            && let Ok(low) = self.arithmetic()
            && self.eat_one("to|до")
        {
            return Ok(Some((low, self.arithmetic()?)));
        }
        self.at = before;
        Ok(None)
    }
}
