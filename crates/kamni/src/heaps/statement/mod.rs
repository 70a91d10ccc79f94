//! Reads a Russian problem as it is printed, and writes it as a `.game` text. Every clause gets a role, or reading stops.

mod formula;
mod grammar;
mod heading;
mod lexicon;
mod meaning;
mod parser;
mod phrase;
#[cfg(test)]
mod tests;
mod tokens;
mod understanding;

use std::ops::Range;
use std::rc::Rc;

use self::grammar::GRAMMAR;
use self::meaning::{Clause, Meaning, interpret};
use self::phrase::Phrase;
use self::tokens::{Kind, Token, tokenise};
pub(crate) use self::understanding::{Line, Passage, Role, Understanding};
use crate::base::error::{Error, Place, Result};
use crate::base::message::Message;
use crate::heaps::rules::source::{Source, key_of_line};

/// A long exam problem has about 3,000.
const MOST_CHARACTERS: usize = 20_000;
const LEAST_WORDS: usize = 8;
/// The combinations of its sentences' readings that a text may have.
const MOST_READINGS: usize = 256;

/// Whether the text is Russian prose, and not the lines of a game, however mistyped.
pub(crate) fn is_statement(text: &str) -> bool {
    let mut words = 0;
    for line in text.split(['\n', '\r']).map(|line| line.trim_start_matches('\u{feff}').trim_start()) {
        match key_of_line(line) {
            Some(true) => return false,
            None if !line.starts_with('#') => {
                let line = line.split(" #").next().unwrap_or(line);
                words += line
                    .split(|letter| !matches!(letter, 'А'..='я' | 'ё' | '\u{ad}'))
                    .filter(|word| word.len() > 2)
                    .count();
            }
            _ => {}
        }
    }
    words >= LEAST_WORDS
}

impl Source {
    pub fn add_game_or_statement(&mut self, origin: &str, text: &str) -> Result<()> {
        if !is_statement(text) {
            return self.add_text(origin, text);
        }
        let understanding = understand(origin, text);
        let game = understanding.game(text);
        self.notes.extend(understanding.notes);
        understanding.error.map_or_else(|| self.add_text("", &game), Err)
    }
}

pub(crate) fn understand(origin: &str, text: &str) -> Understanding {
    if text.chars().count() > MOST_CHARACTERS {
        let error = Some(Error::limit(msg!("statement-too-long", n = MOST_CHARACTERS)));
        return Understanding { error, ..Understanding::default() };
    }
    let tokens = tokenise(text, &GRAMMAR.lexicon);
    let (mut passages, mut readings, mut steps_left) = (Vec::new(), Vec::new(), parser::MOST_STEPS);
    let (heading, body) = tokens.split_at(heading::length(&tokens, text));
    let sentences = body.split_inclusive(|token| token.kind == Kind::Stop).map(|sentence| {
        let words = sentence.iter().rposition(|token| token.kind != Kind::Stop).map_or(0, |last| last + 1);
        (sentence, &sentence[..words])
    });
    let heading = (!heading.is_empty()).then(|| (heading, heading::label(heading)));
    for (sentence, words) in heading.into_iter().chain(sentences) {
        let range = sentence[0].range.start..sentence[sentence.len() - 1].range.end;
        let parsed = parser::parse(words, &mut steps_left);
        let unread = parsed.as_ref().err().map(|&furthest| unread(words, furthest));
        let parsed = parsed.unwrap_or_else(|_| vec![Vec::new()]);
        readings.push(Vec::from_iter(parsed.into_iter().map(|clauses| labelled(words, clauses))));
        passages.push(Passage { range, roles: Vec::new(), unread });
    }
    let (choice, mut meaning) = settle(&readings, &tokens);
    for ((passage, readings), chosen) in
        passages.iter_mut().zip(&readings).zip(choice).filter(|((passage, _), _)| passage.unread.is_none())
    {
        passage.roles = readings[chosen].iter().map(|clause| Role::of(clause.tag)).collect();
        passage.roles.dedup();
        passage.roles.extend(passage.roles.is_empty().then_some(Role::Boilerplate));
    }
    let corrected = tokens.iter().filter(|token| token.is_corrected);
    meaning
        .notes
        .extend(corrected.map(|token| msg!("statement-corrected", typed = &text[token.range.clone()])));
    let fault = match (passages.iter().find_map(|passage| passage.unread.clone()), meaning.fault) {
        (Some(range), _) => Some((msg!("statement-unread"), Some(range))),
        (None, Some(fault)) => {
            let range = fault.passage.map(|at| {
                passages[at].roles.clear();
                passages[at].unread = Some(passages[at].range.clone());
                passages[at].range.clone()
            });
            Some((fault.cause, range))
        }
        (None, None) => None,
    };
    let error = fault
        .map(|(cause, range)| refusal(cause, range.map(|range| place(origin, text, range)), &meaning.lines));
    Understanding { passages, lines: meaning.lines, notes: meaning.notes, error }
}

/// The bullets that open a question are its label.
fn labelled(words: &[Token], clauses: Vec<Rc<Phrase>>) -> Vec<Rc<Phrase>> {
    let opens_a_question = |bullet: &&Token| match clauses.first().map(|clause| clause.tag) {
        Some("ask" | "winner") => true,
        Some("moves" | "start") => bullet.text.starts_with(char::is_alphabetic),
        tag => tag == Some("known") && bullet.text.parse().is_ok_and(|number: u32| number >= 19),
    };
    let bullets = words.iter().take_while(|token| token.kind == Kind::Bullet).filter(opens_a_question);
    let label = |bullet: &Token| {
        Phrase::tagged("label", vec![Phrase::tagged("name", vec![Phrase::word(&bullet.text)])])
    };
    bullets.map(label).chain(clauses.iter().cloned()).collect()
}

/// The strange words if there are any, and otherwise all from where the grammar gave up.
fn unread(tokens: &[Token], furthest: usize) -> Range<usize> {
    let is_strange = |token: &&Token| token.kind == Kind::Unknown;
    let rest =
        if tokens[furthest..].iter().all(|token| token.is_filler) { tokens } else { &tokens[furthest..] };
    let first = rest.iter().find(is_strange).or(rest.iter().find(|token| !token.is_filler)).or(rest.first());
    let last = rest.iter().rfind(is_strange).or(rest.last());
    first.zip(last).map_or(0..0, |(first, last)| first.range.start..last.range.end)
}

/// The one meaning of the text, with the reading of each sentence that gives it. Two meanings are a fault.
fn settle(readings: &[Vec<Vec<Rc<Phrase>>>], tokens: &[Token]) -> (Vec<usize>, Meaning) {
    let count = readings
        .iter()
        .try_fold(1_usize, |count, sentence| count.checked_mul(sentence.len()))
        .filter(|&count| count <= MOST_READINGS);
    let mut checked = Vec::new();
    let mut meanings = (0..count.unwrap_or(1)).map(|mut number| {
        let mut choice = Vec::new();
        for sentence in readings {
            choice.push(number % sentence.len());
            number /= sentence.len();
        }
        let chosen = (0..).zip(readings.iter().zip(&choice));
        let clauses = chosen.flat_map(|(passage, (sentence, &at))| {
            sentence[at].iter().map(move |phrase| Clause { phrase: phrase.clone(), passage })
        });
        let meaning = interpret(&Vec::from_iter(clauses), tokens, &checked);
        if meaning.fault.is_none() {
            checked = meaning.lines.iter().map(|line| line.text.clone()).collect();
        }
        (choice, meaning)
    });
    let mut best = meanings.next().expect("every sentence has a reading, if only an empty one");
    let mut doubtful =
        count.is_none().then(|| (0..readings.len()).max_by_key(|&at| readings[at].len())).flatten();
    for other in meanings.filter(|(_, meaning)| meaning.fault.is_none()) {
        if best.1.fault.is_some() {
            best = other;
        } else if !best.1.lines.iter().map(|line| &line.text).eq(other.1.lines.iter().map(|line| &line.text))
        {
            doubtful = doubtful.or(best.0.iter().zip(&other.0).position(|(one, other)| one != other));
        }
    }
    if doubtful.is_some() {
        best.1.fault = Some(meaning::Fault { cause: msg!("statement-ambiguous"), passage: doubtful });
    }
    best
}

/// The first line of `range`.
fn place(origin: &str, text: &str, range: Range<usize>) -> Place {
    let start = text[..range.start].rfind(['\n', '\r']).map_or(0, |at| at + 1);
    let line = text[start..].split(['\n', '\r']).next().unwrap_or_default();
    Place {
        origin: origin.to_owned(),
        line: Some(text[..start].replace("\r\n", "\n").matches(['\n', '\r']).count() as u64 + 1),
        text: line.to_owned(),
        columns_before: 0,
        is_cell: false,
        range: range.start - start..line.len().min(range.end - start),
    }
}

fn refusal(cause: Message, place: Option<Place>, lines: &[Line]) -> Error {
    let error = Error::bad_input(cause);
    let error = place.into_iter().fold(error, Error::at);
    match lines {
        [] => error.hint(msg!("statement-hint-nothing")),
        _ => error
            .hint(msg!("statement-hint-so-far"))
            .listing(lines.iter().map(|line| line.text.clone()).collect()),
    }
}
