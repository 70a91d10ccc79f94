//! Puts the clauses of a statement together as the lines of a game. What does not fit the rest is a fault, never a guess.

mod claims;
mod ending;
mod examples;
mod glossary;
mod items;
mod moves;
mod players;
mod questions;
mod ranges;
mod restrictions;
mod starts;
mod state;

use std::rc::Rc;

use super::phrase::Phrase;
use super::tokens::Token;
use super::understanding::Line;
use crate::base::message::Message;
use crate::heaps::rules::{Case, Rules, Source, Thing, check};

/// The order of the keys in the text.
const KEYS: [&str; 14] = [
    "players",
    "thing",
    "heaps",
    "range",
    "memory",
    "move",
    "take",
    "octal",
    "negative",
    "no-repeat",
    "limit",
    "end",
    "winner",
    "ask",
];

const RULES: [&str; 11] =
    ["first", "moves", "more", "rounding", "only", "repeat", "limit", "end", "win", "verdict", "otherwise"];

#[derive(Clone)]
pub(super) struct Clause {
    pub phrase: Rc<Phrase>,
    pub passage: usize,
}

pub(super) struct Fault {
    pub cause: Message,
    pub passage: Option<usize>,
}

pub(super) struct Meaning {
    pub lines: Vec<Line>,
    pub notes: Vec<Message>,
    pub fault: Option<Fault>,
}

type Read<T = ()> = Result<T, Fault>;

/// The game so far.
#[derive(Default)]
struct Draft<'a> {
    clauses: &'a [Clause],
    lines: Vec<Line>,
    notes: Vec<Message>,
    names: Vec<String>,
    heap_count: usize,
    /// 1 if every move adds, −1 if every move takes, and otherwise 0.
    direction: i64,
    end: Option<state::State>,
    /// Whether the last move wins, unless that depends on where it leads.
    last_wins: Option<bool>,
}

/// Lines that are the same as `checked` are not checked again: most readings of a text give the same ones.
pub(super) fn interpret(clauses: &[Clause], tokens: &[Token], checked: &[String]) -> Meaning {
    // Each task of a paper may repeat the rules word for word.
    let is_repeated = |at: usize| {
        RULES.contains(&clauses[at].phrase.tag)
            && clauses[..at].iter().any(|earlier| earlier.phrase == clauses[at].phrase)
    };
    let clauses =
        &Vec::from_iter((0..clauses.len()).filter(|&at| !is_repeated(at)).map(|at| clauses[at].clone()));
    let mut draft = Draft { clauses, heap_count: 1, ..Draft::default() };
    // Each part is read even after a fault, so that as little as possible is left to be typed by hand.
    let parts = [
        draft.players(),
        draft.thing(tokens),
        draft.count_heaps(),
        draft.check_one_game(tokens),
        draft.glossary(),
        draft.moves(),
        draft.restrictions(),
        draft.ending(),
        draft.questions(),
    ];
    draft.lines.sort_by_key(|line| KEYS.iter().position(|key| line.text.split(':').next() == Some(key)));
    let mut read = parts.into_iter().collect::<Read>();
    if !draft.lines.iter().map(|line| &line.text).eq(checked) {
        read = read.and_then(|()| draft.check_examples()).and_then(|()| draft.rules(&[]).map(drop));
    }
    Meaning { lines: draft.lines, notes: draft.notes, fault: read.err() }
}

impl Clause {
    fn fault(&self, cause: Message) -> Fault {
        Fault { cause, passage: Some(self.passage) }
    }

    /// Its words are known, but do not make a rule that the language has.
    fn unclear(&self) -> Fault {
        self.fault(msg!("statement-unclear"))
    }

    fn conflict(&self) -> Fault {
        self.fault(msg!("statement-conflict"))
    }
}

fn missing(cause: Message) -> Fault {
    Fault { cause, passage: None }
}

impl<'a> Draft<'a> {
    fn tagged(&self, tags: &'static [&str]) -> impl Iterator<Item = &'a Clause> + use<'a> {
        self.clauses.iter().filter(|clause| tags.contains(&clause.phrase.tag))
    }

    fn mentions(&self, tag: &'static str) -> impl Iterator<Item = &'a Phrase> + use<'a> {
        self.clauses.iter().flat_map(move |clause| clause.phrase.find(tag))
    }

    fn line(&mut self, key: &str, value: &str, sources: impl IntoIterator<Item = &'a Clause>) {
        let mut passages: Vec<_> = sources.into_iter().map(|clause| clause.passage).collect();
        passages.sort_unstable();
        passages.dedup();
        self.lines.push(Line { text: format!("{key}: {value}"), passages });
    }

    /// The rules with these keys' lines replaced, or left out where the new value is empty.
    fn rules(&self, changes: &[(&str, &str)]) -> Read<Rules> {
        let kept = self
            .lines
            .iter()
            .filter(|line| !changes.iter().any(|(key, _)| line.text.split(':').next() == Some(key)));
        let kept: Vec<_> = kept.collect();
        let added = changes
            .iter()
            .filter(|(_, value)| !value.is_empty())
            .map(|(key, value)| format!("{key}: {value}"));
        let text = Vec::from_iter(kept.iter().map(|line| line.text.clone()).chain(added)).join("\n");
        let mut source = Source::default();
        source.add_text("", &text).and_then(|()| check(&source)).map_err(|error| {
            let line = error.0.place.as_ref().and_then(|place| kept.get(place.line? as usize - 1));
            Fault {
                cause: msg!("statement-no-game", cause = error.0.cause),
                passage: line.and_then(|line| line.passages.first().copied()),
            }
        })
    }

    /// A rule that comes between two questions, or under a letter of its own, makes a second game.
    fn check_one_game(&self, tokens: &[Token]) -> Read {
        let asks = |clause: &Clause| matches!(clause.phrase.tag, "ask" | "winner");
        for (at, clause) in
            self.clauses.iter().enumerate().filter(|(_, clause)| RULES.contains(&clause.phrase.tag))
        {
            let (before, after) = self.clauses.split_at(at);
            let has_a_letter = before.last().is_some_and(|label| {
                label.phrase.tag == "label" && label.phrase.text().starts_with(char::is_alphabetic)
            });
            if before.iter().any(asks) && after.iter().any(asks) || has_a_letter {
                return Err(clause.fault(msg!("statement-second-game")));
            }
        }
        // Stones that go from a bag to a box are not one heap.
        let mut holders: Vec<_> = tokens.iter().filter(|token| token.classes.contains(&"куча")).collect();
        holders.dedup_by_key(|token| String::from_iter(token.text.chars().take(3)));
        match holders[..] {
            [one, other, ..] if self.heap_count == 1 => {
                Err(missing(msg!("statement-two-holders", one = &one.text, other = &other.text)))
            }
            _ => Ok(()),
        }
    }

    fn thing(&mut self, tokens: &[Token]) -> Read {
        let noun = |thing: &'static Thing| {
            thing.russian.as_ref().map_or("", |forms| &forms[Case::Nominative as usize])
        };
        let things = || tokens.iter().filter_map(|token| token.thing);
        let mut nouns: Vec<_> = things().filter(|&thing| thing != Thing::item()).map(noun).collect();
        nouns.extend(things().next().filter(|_| nouns.is_empty()).map(noun));
        // A diminutive is the same thing: камень, камешек.
        nouns.dedup_by_key(|noun| String::from_iter(noun.chars().take(3)));
        // A word taken for the heaps' noun may be a unit, such as percent, unless the start is counted in it.
        let is_unlisted = |token: &&Token| token.thing.is_some() && Thing::known(&token.text).is_none();
        if let Some(token) = tokens.iter().find(is_unlisted) {
            if self.mentions("counted").next().is_none() {
                return Err(missing(msg!("statement-unlisted-unit", word = &token.text)));
            }
            self.notes.push(msg!("statement-unlisted-thing", word = &token.text));
        }
        let is_number = self.mentions("plane").next().is_some()
            || nouns.is_empty() && !tokens.iter().any(|token| token.classes.contains(&"куча"));
        match nouns[..] {
            [one, other, ..] => return Err(missing(msg!("statement-two-things", one = one, other = other))),
            _ if is_number => self.line("thing", "число", []),
            [noun] if noun != "камень" => self.line("thing", noun, []),
            _ => {}
        }
        Ok(())
    }
}
