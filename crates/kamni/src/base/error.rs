//! Why there is no answer: a cause, the place in the user's input, and a hint.

use std::ops::Range;

use super::message::Message;

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Why there is no answer. `Display` is English; [`Error::render`] speaks either language.
///
/// ```
/// let error = "heaps: 5\nmove: 3".parse::<kamni::Rules>().unwrap_err();
/// assert!(error.to_string().contains("line 2, column 7"));
/// assert_eq!(error.kind(), kamni::ErrorKind::BadInput);
/// ```
#[derive(Clone, Debug)]
pub struct Error(pub(crate) Box<Diagnostic>);

/// The broad cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is wrong or ambiguous. The program exits with status 2.
    BadInput,
    /// A stated limit was reached. The program exits with status 3.
    Limit,
    /// The progress callback asked to stop.
    Cancelled,
}

#[derive(Clone, Debug)]
pub(crate) struct Diagnostic {
    pub kind: ErrorKind,
    pub cause: Message,
    pub hint: Option<Message>,
    pub place: Option<Place>,
    /// Lines that follow the hint as they are.
    pub listing: Vec<String>,
}

/// A stretch of one line of the user's input.
#[derive(Clone, Debug)]
pub(crate) struct Place {
    /// A file's name or a flag; empty where the input has no name.
    pub origin: String,
    /// From 1. A flag has none.
    pub line: Option<u64>,
    /// The line, or the part of it around the fault.
    pub text: String,
    /// How many characters of the line come before `text`.
    pub columns_before: u64,
    /// Whether `origin` is the address of a workbook's cell, which says all.
    pub is_cell: bool,
    /// The faulty bytes of `text`.
    pub range: Range<usize>,
}

impl Place {
    /// From 1, in characters.
    pub fn column(&self) -> u64 {
        self.columns_before + self.text[..self.range.start].chars().count() as u64 + 1
    }
}

/// Where in the input an [`Error`] lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Location {
    /// From 1. In a workbook it is the row. A typed list of one line, or an option's value, has none.
    pub line: Option<u64>,
    /// From 1, in characters. A workbook's cell has none.
    pub column: Option<u64>,
}

impl Error {
    fn new(kind: ErrorKind, cause: Message) -> Self {
        Self(Box::new(Diagnostic { kind, cause, hint: None, place: None, listing: Vec::new() }))
    }

    pub(crate) fn bad_input(cause: Message) -> Self {
        Self::new(ErrorKind::BadInput, cause)
    }

    pub(crate) fn limit(cause: Message) -> Self {
        Self::new(ErrorKind::Limit, cause)
    }

    pub(crate) fn cancelled() -> Self {
        Self::new(ErrorKind::Cancelled, msg!("cancelled"))
    }

    pub(crate) fn hint(mut self, hint: Message) -> Self {
        self.0.hint = Some(hint);
        self
    }

    /// As `hint`, unless there is one already.
    pub(crate) fn or_hint(self, hint: Message) -> Self {
        if self.0.hint.is_some() { self } else { self.hint(hint) }
    }

    /// As `at`, unless there is a place already.
    pub(crate) fn or_at(self, place: Place) -> Self {
        if self.0.place.is_some() { self } else { self.at(place) }
    }

    pub(crate) fn listing(mut self, lines: Vec<String>) -> Self {
        self.0.listing = lines;
        self
    }

    pub(crate) fn at(mut self, place: Place) -> Self {
        self.0.place = Some(place);
        self
    }

    /// Whether the input was bad, a limit was reached, or the work was cancelled.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Where the fault starts, if it lies in one place of the input.
    ///
    /// ```
    /// let error = "heaps: 5\nmove: 3".parse::<kamni::Rules>().unwrap_err();
    /// assert_eq!(error.location().map(|at| (at.line, at.column)), Some((Some(2), Some(7))));
    /// ```
    pub fn location(&self) -> Option<Location> {
        let place = self.0.place.as_ref()?;
        Some(Location { line: place.line, column: (!place.is_cell).then(|| place.column()) })
    }
}

/// `None` for work that met a limit, or a fault of the rules at a position that play may never reach.
pub(crate) fn if_settled<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::Cancelled => Err(error),
        result => Ok(result.ok()),
    }
}
