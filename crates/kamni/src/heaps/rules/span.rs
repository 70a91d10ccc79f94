//! Where in the user's text a piece of the rules came from.

use std::ops::Range;
use std::sync::Arc;

use crate::base::error::{Error, Place};
use crate::base::message::Message;

#[derive(Debug)]
struct Line {
    origin: String,
    number: Option<u64>,
    text: String,
}

/// A stretch of one line of a game file, or of one flag's value.
#[derive(Clone, Debug)]
pub(crate) struct Span {
    line: Arc<Line>,
    range: Range<usize>,
}

impl Span {
    pub fn whole_line(origin: &str, number: Option<u64>, text: &str) -> Self {
        let line = Line { origin: origin.to_owned(), number, text: text.to_owned() };
        Self { line: Arc::new(line), range: 0..text.len() }
    }

    pub fn text(&self) -> &str {
        &self.line.text[self.range.clone()]
    }

    /// The part at `range` of this span's own text.
    pub fn part(&self, range: Range<usize>) -> Self {
        Self {
            line: Arc::clone(&self.line),
            range: self.range.start + range.start..self.range.start + range.end,
        }
    }

    pub fn trimmed(&self) -> Self {
        let text = self.text();
        let start = text.len() - text.trim_start().len();
        self.part(start..start + text.trim().len())
    }

    /// The name in `(a)`.
    pub fn unbracketed(&self) -> Self {
        let is_wrapping = |c: char| c.is_whitespace() || c == '(' || c == ')';
        let start = self.text().len() - self.text().trim_start_matches(is_wrapping).len();
        self.part(start..start + self.text().trim_matches(is_wrapping).len())
    }

    /// The runs of letters.
    pub fn words(&self) -> impl Iterator<Item = Self> {
        let text = self.text();
        text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(move |word| {
            let start = word.as_ptr().addr() - text.as_ptr().addr();
            self.part(start..start + word.len())
        })
    }

    /// From this span's start to `last`'s end.
    pub fn through(&self, last: &Self) -> Self {
        Self { line: Arc::clone(&self.line), range: self.range.start..last.range.end.max(self.range.end) }
    }

    /// Where this span lies in the text of `whole`.
    pub fn within(&self, whole: &Self) -> Range<usize> {
        self.range.start - whole.range.start..self.range.end - whole.range.start
    }

    pub fn touches(&self, next: &Self) -> bool {
        self.range.end == next.range.start
    }

    pub fn place(&self) -> Place {
        let Line { origin, number, text } = &*self.line;
        Place {
            origin: origin.clone(),
            line: *number,
            text: text.clone(),
            is_cell: false,
            columns_before: 0,
            range: self.range.clone(),
        }
    }

    pub fn error(&self, cause: Message) -> Error {
        Error::bad_input(cause).at(self.place())
    }

    pub fn limit(&self, cause: Message) -> Error {
        Error::limit(cause).at(self.place())
    }
}
