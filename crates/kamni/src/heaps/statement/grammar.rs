//! The notation of `grammar.txt`, which its first lines explain.

use std::iter::Peekable;
use std::sync::LazyLock;

use foldhash::HashMap;

use super::lexicon::{Class, Lexicon};

pub(super) static GRAMMAR: LazyLock<Grammar> =
    LazyLock::new(|| Grammar::new(include_str!("grammar.txt"), include_str!("words.txt")));

pub(super) struct Grammar {
    pub lexicon: Lexicon,
    /// The first is a whole clause.
    pub rules: Vec<Pattern>,
}

pub(super) enum Pattern {
    Token(Terminal),
    Rule(usize),
    Emit(&'static str),
    Tag(&'static str, Box<Pattern>),
    Sequence(Vec<Pattern>),
    Either(Vec<Pattern>),
    Optional(Box<Pattern>),
    Repeated(Box<Pattern>),
    AnyOrder(Vec<Pattern>),
    /// Nothing is passed over before the next token.
    Tight,
    /// Whether the last word must end so, or must not.
    Ending(&'static str, bool),
    /// An expression of the rules language, given in brackets.
    Formula,
    /// Makes this reading lose to one without it.
    Unlikely,
}

#[derive(Clone, Copy)]
pub(super) enum Terminal {
    Class(Class),
    /// A sign, a letter or a number, exactly so.
    Text(&'static str),
    Number,
    Ordinal,
    Letter,
    Name,
    Thing,
    Bullet,
}

struct Notation<'a, I: Iterator> {
    words: Peekable<I>,
    names: &'a HashMap<&'static str, usize>,
    lexicon: &'a mut Lexicon,
}

impl Grammar {
    fn new(rules: &'static str, words: &'static str) -> Self {
        let mut bodies: Vec<(&str, Vec<&str>)> = Vec::new();
        for line in rules.lines().filter(|line| !line.starts_with('#')) {
            let body = match line.split_once(" = ").filter(|_| !line.starts_with(' ')) {
                Some((name, body)) => {
                    bodies.push((name, Vec::new()));
                    body
                }
                None => line,
            };
            bodies.last_mut().into_iter().for_each(|(_, words)| words.extend(symbols(body)));
        }
        let (names, mut lexicon) =
            (bodies.iter().map(|(name, _)| *name).zip(0..).collect(), Lexicon::new(words));
        let rules = bodies.into_iter().map(|(name, words)| {
            let mut notation =
                Notation { words: words.into_iter().peekable(), names: &names, lexicon: &mut lexicon };
            let pattern = notation.either();
            assert!(notation.words.next().is_none(), "a stray bracket in {name}");
            pattern
        });
        Self { rules: rules.collect(), lexicon }
    }
}

fn joined(mut parts: Vec<Pattern>, join: fn(Vec<Pattern>) -> Pattern) -> Pattern {
    if parts.len() == 1 { parts.remove(0) } else { join(parts) }
}

fn symbols(mut line: &'static str) -> impl Iterator<Item = &'static str> {
    std::iter::from_fn(move || {
        line = line.trim_start();
        let length = match line.chars().next()? {
            quote @ ('"' | '\'') => line[1..].find(quote).expect("a closing quote") + 2,
            first if first.is_alphanumeric() => {
                line.find(|c: char| !c.is_alphanumeric() && !"_-".contains(c)).unwrap_or(line.len())
            }
            _ => 1,
        };
        let symbol;
        (symbol, line) = line.split_at(length);
        Some(symbol)
    })
}

impl<I: Iterator<Item = &'static str>> Notation<'_, I> {
    fn either(&mut self) -> Pattern {
        let mut options = vec![joined(self.parts(), Pattern::Sequence)];
        while self.words.next_if_eq(&"|").is_some() {
            options.push(joined(self.parts(), Pattern::Sequence));
        }
        joined(options, Pattern::Either)
    }

    fn parts(&mut self) -> Vec<Pattern> {
        let mut parts = Vec::new();
        while let Some(word) = self.words.next_if(|word| !matches!(*word, "|" | ")" | "}")) {
            let part = self.part(word);
            parts.push(match self.words.next_if(|word| matches!(*word, "?" | "*" | "+")) {
                Some("?") => Pattern::Optional(part.into()),
                Some("*") => Pattern::Optional(Pattern::Repeated(part.into()).into()),
                Some(_) => Pattern::Repeated(part.into()),
                None => part,
            });
        }
        parts
    }

    fn closed(&mut self, pattern: Pattern, bracket: &str) -> Pattern {
        assert_eq!(self.words.next(), Some(bracket), "an unclosed bracket");
        pattern
    }

    fn part(&mut self, word: &'static str) -> Pattern {
        if self.words.next_if_eq(&":").is_some() {
            let tagged = self.words.next().expect("something to tag");
            return Pattern::Tag(word, self.part(tagged).into());
        }
        Pattern::Token(match word {
            "(" => {
                let inner = self.either();
                return self.closed(inner, ")");
            }
            "{" => {
                let inner = Pattern::AnyOrder(self.parts());
                return self.closed(inner, "}");
            }
            "!" => return Pattern::Tight,
            "~" | "^" => return Pattern::Ending(self.words.next().expect("an ending"), word == "~"),
            "FORMULA" => return Pattern::Formula,
            "UNLIKELY" => return Pattern::Unlikely,
            "NUMBER" => Terminal::Number,
            "ORDINAL" => Terminal::Ordinal,
            "LETTER" => Terminal::Letter,
            "NAME" => Terminal::Name,
            "THING" => Terminal::Thing,
            "BULLET" => Terminal::Bullet,
            _ if word.starts_with('\'') => return Pattern::Emit(word.trim_matches('\'')),
            _ if word.starts_with('"') || word.parse::<u64>().is_ok() => {
                Terminal::Text(word.trim_matches('"'))
            }
            _ if word.is_ascii() => {
                return Pattern::Rule(*self.names.get(word).unwrap_or_else(|| panic!("no rule {word}")));
            }
            _ => {
                self.lexicon.mention(word);
                Terminal::Class(word)
            }
        })
    }
}
