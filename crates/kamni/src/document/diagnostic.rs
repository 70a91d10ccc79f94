//! An error in words: the cause, the line with its place marked, and the hint.

use std::fmt;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::{Language, html, say, terminal_safe};
use crate::base::error::{Diagnostic, Error, ErrorKind, Place};
use crate::base::message::Message;

/// Characters shown on each side of a fault in a long line.
const CONTEXT: usize = 60;
/// A quoted piece of the input can make a sentence of any length.
const LONGEST_SENTENCE: usize = 600;

impl Error {
    /// The whole message as the program prints it: the cause, the line with its place marked, and a
    /// hint.
    ///
    /// ```
    /// let error = "heaps: 5\nmove: 3".parse::<kamni::Rules>().unwrap_err();
    /// assert!(error.render(kamni::Language::Russian).starts_with("ошибка"));
    /// ```
    pub fn render(&self, language: Language) -> String {
        let title = match self.kind() {
            ErrorKind::Limit => say!(language, "label-limit"),
            _ => say!(language, "label-error"),
        };
        let sentence = |message| sentence(message, language);
        let mut text = format!("{title}: {}", sentence(&self.0.cause));
        if let Some(place) = &self.0.place {
            text += &format!("\n --> {}\n{}", whereabouts(place, language), marked_line(place));
        }
        if let Some(hint) = &self.0.hint {
            text += &format!("\n{}: {}", say!(language, "label-hint"), sentence(hint));
        }
        text.extend(self.0.listing.iter().map(|line| format!("\n  {}", terminal_safe(line))));
        text
    }
}

/// An error for a screen that marks the place in the user's own text.
#[derive(Debug)]
pub struct ErrorParts {
    /// As HTML.
    pub cause: String,
    /// As HTML.
    pub hint: Option<String>,
    /// The lines that the hint introduces.
    pub listing: Vec<String>,
    /// The file, line and column in words.
    pub whereabouts: Option<String>,
    /// From 1.
    pub line: Option<u64>,
    /// The line's text before the fault, at it and after it.
    pub excerpt: Option<[String; 3]>,
}

/// Takes an error apart.
pub fn error_parts(error: &Error, language: Language) -> ErrorParts {
    let Diagnostic { cause, hint, place, listing, .. } = &*error.0;
    let html = |message| html::inline(&sentence(message, language));
    let excerpt = |Place { text, range, .. }: &Place| {
        [&text[..range.start], &text[range.clone()], &text[range.end..]].map(str::to_owned)
    };
    ErrorParts {
        cause: html(cause),
        hint: hint.as_ref().map(html),
        listing: listing.clone(),
        whereabouts: place.as_ref().map(|place| whereabouts(place, language)),
        line: place.as_ref().and_then(|place| place.line),
        excerpt: place.as_ref().map(excerpt),
    }
}

fn sentence(message: &Message, language: Language) -> String {
    clip_middle(&terminal_safe(&say(language, message)), LONGEST_SENTENCE)
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(Language::English))
    }
}

impl std::error::Error for Error {}

fn whereabouts(place: &Place, language: Language) -> String {
    if place.is_cell {
        return terminal_safe(&place.origin).to_string();
    }
    let column = place.column();
    let position = match place.line {
        Some(line) => say!(language, "place-line", line = line, column = column),
        None => say!(language, "place-column", column = column),
    };
    if place.origin.is_empty() { position } else { format!("{}, {position}", terminal_safe(&place.origin)) }
}

fn marked_line(place: &Place) -> String {
    let before: Vec<char> = place.text[..place.range.start].chars().rev().take(CONTEXT + 1).collect();
    let mut line = String::from(if before.len() > CONTEXT || place.columns_before > 0 { "…" } else { "" });
    line += &terminal_safe(&before.iter().take(CONTEXT).rev().collect::<String>());
    let start = line.len();
    line += &clip_middle(&terminal_safe(&place.text[place.range.clone()]), CONTEXT);
    let end = line.len();
    let mut after = place.text[place.range.end..].chars();
    line += &terminal_safe(&after.by_ref().take(CONTEXT).collect::<String>());
    line += if after.next().is_some() { "…" } else { "" };

    let snippet = Snippet::source(line.as_str())
        .line_start(place.line.map_or(1, |line| line as usize))
        .annotation(AnnotationKind::Primary.span(start..end));
    let group = annotate_snippets::Group::with_level(Level::ERROR).element(snippet);
    Renderer::plain().term_width(8 * CONTEXT).render(&[group])
}

fn clip_middle(text: &str, most: usize) -> String {
    let length = text.chars().count();
    if length <= most {
        return text.to_owned();
    }
    text.chars().take(most / 2).chain(['…']).chain(text.chars().skip(length - most / 2)).collect()
}
