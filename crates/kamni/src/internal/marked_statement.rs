//! A statement as a screen shows it: each sentence with what was understood from it.

use crate::base::error::Error;
use crate::document::{Language, say};
use crate::heaps::read::text_of;
use crate::heaps::statement::{Passage, Role, is_statement, understand};

/// A pasted text, and what was understood from it.
#[derive(Debug, Default)]
pub struct MarkedStatement {
    /// All of it, decoded.
    pub text: String,
    /// Otherwise the fields below are empty.
    pub is_statement: bool,
    /// In the text's order.
    pub sentences: Vec<MarkedSentence>,
    /// The lines of the rules, without comments. After an error they are incomplete.
    pub rules: String,
    /// Warnings about the statement.
    pub notes: Vec<String>,
    /// Why the rules cannot be trusted.
    pub error: Option<Error>,
}

/// One sentence of a [`MarkedStatement`].
#[derive(Debug)]
pub struct MarkedSentence {
    /// Its text before the words that were not understood, those words, and the rest.
    pub parts: [String; 3],
    /// What it speaks of, in words. Empty if it was not understood.
    pub roles: Vec<String>,
    /// The lines of the rules that came from it.
    pub lines: Vec<String>,
}

/// Reads as much of a statement as can be read.
///
/// # Errors
/// Only if the text is too long.
pub fn mark_statement(bytes: &[u8], language: Language) -> Result<MarkedStatement, Error> {
    let text = text_of(bytes)?;
    if !is_statement(&text) {
        return Ok(MarkedStatement { text, ..MarkedStatement::default() });
    }
    let understanding = understand("", &text);
    let mut sentences = Vec::from_iter(understanding.passages.iter().map(|passage| MarkedSentence {
        parts: parts(passage, &text),
        roles: passage.roles.iter().map(|role| name(role, language)).collect(),
        lines: Vec::new(),
    }));
    let mut rules = String::new();
    for line in &understanding.lines {
        rules.extend([&line.text, "\n"]);
        line.passages.iter().for_each(|&source| sentences[source].lines.push(line.text.clone()));
    }
    let notes = understanding.notes.iter().map(|note| say(language, note)).collect();
    Ok(MarkedStatement { text, is_statement: true, sentences, rules, notes, error: understanding.error })
}

fn parts(Passage { range, roles, unread, .. }: &Passage, text: &str) -> [String; 3] {
    let unread = unread.clone().unwrap_or(if roles.is_empty() { range.start } else { range.end }..range.end);
    let start = unread.start.clamp(range.start, range.end);
    let end = unread.end.clamp(start, range.end);
    [range.start..start, start..end, end..range.end].map(|part| text[part].to_owned())
}

fn name(role: &Role, language: Language) -> String {
    match role {
        Role::Players => say!(language, "sentence-players"),
        Role::Start => say!(language, "sentence-start"),
        Role::Moves => say!(language, "sentence-moves"),
        Role::Restriction => say!(language, "sentence-restriction"),
        Role::End => say!(language, "sentence-end"),
        Role::Winner => say!(language, "sentence-winner"),
        Role::Example => say!(language, "sentence-example"),
        Role::Question => say!(language, "sentence-question"),
        Role::Boilerplate => say!(language, "sentence-boilerplate"),
    }
}
